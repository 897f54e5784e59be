import type { ExportSummary } from "@unitares/contracts";
import {
  type Checkpoint,
  noteText,
  parseCheckpoint,
  type Signer,
  signersOf,
  signNote,
} from "@unitares/merkle";

// An audit key signs three kinds of note. Their first lines keep one from passing for another.

export const KEY_NAME = "unitares-audit";

export const originOf = (log: string, partition: number) => `unitares/${log}/${partition}`;

export interface LogCheckpoint extends Checkpoint {
  readonly log: string;
  readonly partition: number;
  readonly note: string;
}

export function readCheckpoint(note: string): LogCheckpoint | undefined {
  const checkpoint = parseCheckpoint(note);
  const [, log, partition] = /^unitares\/([\w-]+)\/(\d{1,3})$/.exec(checkpoint?.origin ?? "") ?? [];
  if (!checkpoint || !log) return undefined;
  return { ...checkpoint, log, partition: Number(partition), note };
}

/** What an export holds, so that nobody can take part of it away or put an older part in. */
export function sealText(summary: ExportSummary): string {
  const { log, partitions, release, record, selection, trees } = summary;
  const { agent = null, fleet = false, since = null, until = null } = selection;
  const lines = [
    [log, partitions, release, record],
    [agent, fleet, since, until],
    ...trees.map((tree) => [noteText(tree.checkpoint), tree.events, tree.picked ?? null]),
  ];
  return `unitares export\n${lines.map((line) => `${JSON.stringify(line)}\n`).join("")}`;
}

export function signSuccession(older: Signer, newer: string): string {
  return signNote(`unitares key succession\n${older.key}\n${newer}\n`, [older]);
}

/** The two keys of a succession, if the older one did sign it. */
export function readSuccession(note: string): { older: string; newer: string } | undefined {
  const [, older, newer] = /^unitares key succession\n(\S+)\n(\S+)\n$/.exec(noteText(note)) ?? [];
  return older && newer && signersOf(note, [older]).length > 0 ? { older, newer } : undefined;
}

/** Some keys, and every key that they have handed over to. */
export function withSuccessors(keys: readonly string[], notes: readonly string[]): string[] {
  const successions = notes.flatMap((note) => readSuccession(note) ?? []);
  const reached = new Set(keys);
  for (const key of reached) {
    for (const { older, newer } of successions) if (older === key) reached.add(newer);
  }
  return [...reached];
}
