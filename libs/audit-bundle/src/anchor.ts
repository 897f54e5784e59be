import type { AuditKeys } from "@unitares/contracts";
import { isVerifierKey, signersOf } from "@unitares/merkle";
import { parseJson } from "./manifest.ts";
import { type LogCheckpoint, readCheckpoint, readSuccession } from "./statements.ts";
import { BundleError, readDocument } from "./text-files.ts";

/** Checkpoints that somebody kept, out of the operator's reach. */
export interface Anchor {
  readonly checkpoints: readonly LogCheckpoint[];
  readonly keys: readonly string[];
}

const ORIGIN = /^unitares\/\S+$/gm;
/** Mail and editors turn the dash before a signature into all sorts of things. */
const NOTE = /^(unitares\/\S+)\n+(\d+)\n+(\S+)\n+((?:\S{1,3} [^\s+]+[ \n][\w+/]{91}=\n+)+)/gm;
const SIGNATURE = /\S{1,3} (\S+)\s(\S+)\n+/g;
const KEY = /(?<![\w./-])[\w./-]{1,100}\+[0-9a-f]{8}\+[A-Za-z0-9+/]{44}/g;

/** Reads an anchor file, a collection of them, or checkpoints as plain signed notes. */
export async function readAnchor(path: string): Promise<Anchor> {
  return parseAnchor(await readDocument(path), path);
}

export function parseAnchor(document: string, path: string): Anchor {
  const lines = `${unwrap(document, path)}\n`;
  const checkpoints = lines
    .matchAll(NOTE)
    .flatMap(([, origin, size, root, signatures = ""]) => {
      const note = `${origin}\n${size}\n${root}\n\n${signatures.replace(SIGNATURE, "— $1 $2\n")}`;
      const checkpoint = readCheckpoint(note);
      return checkpoint ? [checkpoint] : [];
    })
    .toArray();
  const origins = lines.match(ORIGIN)?.length ?? 0;
  if (origins === 0) throw new BundleError(`${path} is not an anchor: it holds no checkpoint.`);
  const keys = keysIn(lines);
  const isSigned = ({ note }: LogCheckpoint) => !keys[0] || signersOf(note, keys).length > 0;
  if (checkpoints.length < origins || !checkpoints.every(isSigned)) {
    throw new BundleError(`${path} is damaged: a checkpoint in it is not as it was signed.`);
  }
  return { checkpoints, keys };
}

/** The keys behind an anchor. Plain notes hold none, but show which of some candidates signed them. */
export function anchorSigners(anchor: Anchor, { keys, successions }: AuditKeys): string[] {
  if (anchor.keys.length > 0) return [...anchor.keys];
  const former = successions.flatMap((note) => readSuccession(note)?.older ?? []);
  return anchor.checkpoints.flatMap(({ note }) => signersOf(note, [...keys, ...former]));
}

/** Takes a verifier key, or the path of a file that holds some. */
export async function readKeys(given: string): Promise<string[]> {
  if (isVerifierKey(given.trim())) return [given.trim()];
  if (/\+[0-9a-f]{8}\+/.test(given)) throw new BundleError(`${given} is a mistyped key.`);
  const keys = keysIn(unwrap(await readDocument(given), given));
  if (keys.length === 0) throw new BundleError(`${given} holds no public key.`);
  return keys;
}

function keysIn(text: string): string[] {
  return [...new Set(text.match(KEY))].filter(isVerifierKey);
}

/** Takes off a mail's quoting. Of JSON, or of several documents in a row, it gives the strings. */
function unwrap(document: string, path: string): string {
  const text = document
    .split(/\r\n?|\n/)
    .map((line) => line.replace(/^[>\s]+/, "").trimEnd())
    .join("\n");
  const start = text.search(/^(?:\[\s*)?\{\s*"/m);
  if (start < 0) return text;
  const end = Math.max(text.lastIndexOf("}"), text.lastIndexOf("]")) + 1;
  // Prose may follow the JSON, but a checkpoint there would be silently lost.
  const json = text.slice(start, text.includes("unitares/", end) || end <= start ? undefined : end);
  const strings = [text.slice(0, start)];
  const pending = [parseJson(`[${json.replace(/\}(?=\n+\{)/g, "},")}]`, path)];
  for (const value of pending) {
    if (typeof value === "string") strings.push(value);
    else if (value instanceof Object) for (const each of Object.values(value)) pending.push(each);
  }
  return strings.join("\n");
}
