import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Selection } from "@unitares/contracts";
import type { Commit, StoredCommit } from "@unitares/event-log";
import { type Entry, parseEntry } from "./entry.ts";
import { frame } from "./leaf.ts";
import { eventsFile, MANIFEST_FILE, type Manifest, readManifest } from "./manifest.ts";
import { BundleError, readLines } from "./text-files.ts";

export const selectsAll = ({ agent, since, until }: Selection) =>
  agent === undefined && since === undefined && until === undefined;

/** An export on disk. Reading it proves nothing: `verifyBundle` does that. */
export class Bundle {
  readonly directory: string;
  readonly manifest: Manifest;

  constructor(directory: string, manifest: Manifest) {
    this.directory = directory;
    this.manifest = manifest;
  }

  /** False for the export of one agent or of a span of time. */
  get isWhole(): boolean {
    return selectsAll(this.manifest.selection);
  }

  get events(): number {
    return this.manifest.trees.reduce((sum, tree) => sum + tree.events, 0);
  }

  /** A partition's events file, which may have been gzipped. */
  pathOf(partition: number): string {
    const plain = join(this.directory, eventsFile(partition));
    return !existsSync(plain) && existsSync(`${plain}.gz`) ? `${plain}.gz` : plain;
  }

  async *entries(partition: number): AsyncGenerator<Entry[]> {
    const path = this.pathOf(partition);
    let number = 0;
    for await (const lines of readLines(path)) {
      yield lines.flatMap((line) => {
        number++;
        const entry = line ? parseEntry(line) : [];
        if (entry) return entry;
        throw new BundleError(`${path}, line ${number}, is not an exported event.`);
      });
    }
  }

  /** The partition's commits, byte for byte as the log held them. */
  async *commits(partition: number): AsyncGenerator<Commit[]> {
    if (!this.isWhole) throw new BundleError(`${this.directory} holds only part of the log.`);
    // It brings the NATS client with it, which verifying has no use for.
    const { Commit } = await import("@unitares/event-log");
    let open: Entry[] = [];
    for await (const entries of this.entries(partition)) {
      const commits: Commit[] = [];
      for (const entry of entries) {
        if (open[0] && open[0].sequence !== entry.sequence) {
          commits.push(new Commit(storedFrom(open)));
          open = [];
        }
        open.push(entry);
      }
      if (commits.length > 0) yield commits;
    }
    if (open.length > 0) yield [new Commit(storedFrom(open))];
  }
}

function storedFrom(entries: readonly Entry[]): StoredCommit {
  const { partition, sequence, time, writer, through, form, bytes } = entries[0] as Entry;
  const lines = entries.map((entry) => entry.bytes);
  const text = form === "message" ? bytes : frame(lines, through);
  return { partition, sequence, timestamp: Date.parse(time), writer, text };
}

/** Takes the bundle's directory, its manifest, or the folder that an archive of it was unpacked into. */
export async function openBundle(path: string): Promise<Bundle> {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) throw new BundleError(`${path} does not exist.`);
  if (!found.isDirectory() && basename(path) !== MANIFEST_FILE) {
    throw new BundleError(
      `${path} is a file. Give the bundle's directory, unpacking it if need be.`,
    );
  }
  const given = found.isDirectory() ? path : dirname(path);
  const isBundle = (directory: string) => existsSync(join(directory, MANIFEST_FILE));
  const inside = isBundle(given) ? [given] : readdirSync(given).map((name) => join(given, name));
  const [directory, another] = inside.filter(isBundle);
  if (another)
    throw new BundleError(`${given} holds several bundles. Give one, such as ${another}.`);
  if (!directory) {
    throw new BundleError(`${given} has no ${MANIFEST_FILE}. It is not a finished export.`);
  }
  return new Bundle(directory, await readManifest(join(directory, MANIFEST_FILE)));
}
