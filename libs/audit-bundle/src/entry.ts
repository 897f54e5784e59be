import type { Offset, Position } from "@unitares/contracts";
import { type Hash, isHash, type Subtree } from "@unitares/merkle";

/** What a line holds besides its leaf. None of it is hashed: all of it is checked against the root. */
export interface Evidence {
  /** The leaf's index in its partition's tree. */
  readonly leaf: number;
  readonly hash: Hash;
  /** In a partial export, the subtrees that lie between the line before and this one. */
  readonly omitted?: readonly Subtree[];
  /** A consistency proof, from the tree that ends with this leaf to the bundle's checkpoint. */
  readonly proof?: readonly Hash[];
}

/** One line of an events file. */
export interface Entry extends Evidence, Position {
  /** The text that `hash` should be the hash of. */
  readonly hashed: string;
  /** How many events its commit has. */
  readonly of: number;
  readonly time: string;
  readonly writer: string;
  readonly through: Offset | undefined;
  /** An event, an event that is not JSON, or a whole message that is not a commit. */
  readonly form: "event" | "text" | "message";
  readonly bytes: string;
}

const HASH = String.raw`"[\w+/]{43}="`;
const listOf = (item: string) => String.raw`\[${item}(?:,${item}){0,127}\]`;
const COUNT = String.raw`(0|[1-9]\d{0,14})`;
const EVIDENCE =
  String.raw`^\{"leaf":${COUNT},"hash":"([^"]{44})",` +
  `(?:"omitted":(${listOf(String.raw`\[(?:[1-4]\d|\d),${HASH}\]`)}),)?(?:"proof":(${listOf(HASH)}),)?`;
const STAMP =
  String.raw`"id":"e-${COUNT}-${COUNT}-${COUNT}","of":${COUNT},"time":"([\dTZ:.-]{24})",` +
  String.raw`"writer":("(?:[^"\\]|\\.){1,4096}"),(?:"through":\[(\d{1,15}),(\d{1,15})\],)?`;
const LINE = new RegExp(`${EVIDENCE}(${STAMP})"(event|text|message)":`);
const EVENT_FIELD = new RegExp(String.raw`^\{${STAMP}"event":`);

/** Bytes that are not JSON go in as a string, so that `jq` reads every line as it was meant. */
export function formatEntry(hashed: string, { leaf, hash, omitted, proof }: Evidence): string {
  const evidence = JSON.stringify({
    leaf,
    hash,
    omitted: omitted?.length ? omitted : undefined,
    proof: proof?.length ? proof : undefined,
  });
  const head = EVENT_FIELD.exec(hashed)?.[0];
  const bytes = head && hashed.slice(head.length, -1);
  const rest =
    head && bytes !== undefined && !isPlainJson(bytes)
      ? `${head.slice(1, -'"event":'.length)}"text":${JSON.stringify(bytes)}}`
      : hashed.slice(1);
  return `${evidence.slice(0, -1)},${rest}\n`;
}

/** Gives nothing for a line that `formatEntry` could not have written. */
export function parseEntry(line: string): Entry | undefined {
  const found = LINE.exec(line);
  if (!found || !line.endsWith("}")) return undefined;
  const [head, leaf, hash = "", omittedText, proof, stamp, partition, sequence, index] = found;
  const form = found[14] as Entry["form"];
  const value = line.slice(head.length, -1);
  const bytes = form === "event" ? value : readString(value);
  const writer = readString(found[11] as string);
  const omitted = omittedText ? (JSON.parse(omittedText) as Subtree[]) : undefined;
  if (bytes === undefined || writer === undefined) return undefined;
  if (omitted?.some(([, root]) => !isHash(root))) return undefined;
  return {
    leaf: Number(leaf),
    hash,
    omitted,
    proof: proof ? (JSON.parse(proof) as Hash[]) : undefined,
    hashed: form === "message" ? `{${stamp}"message":${value}}` : `{${stamp}"event":${bytes}}`,
    partition: Number(partition),
    sequence: Number(sequence),
    index: Number(index),
    of: Number(found[9]),
    time: found[10] as string,
    writer,
    through: found[12] ? [Number(found[12]), Number(found[13])] : undefined,
    form,
    bytes,
  };
}

/** Whether an event's bytes can stand in a line as they are. */
export function isPlainJson(bytes: string): boolean {
  return bytes.startsWith("{") && !bytes.includes("\r") && readJson(bytes) !== undefined;
}

function readString(json: string): string | undefined {
  const value = /^"[\w-]+"$/.test(json) ? json.slice(1, -1) : readJson(json);
  return typeof value === "string" && value.isWellFormed() ? value : undefined;
}

function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
