import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

/** A file cannot be read as what it should be. The message names the file and the cause. */
export class BundleError extends Error {}

/** A message of 1 MiB, were every byte of it escaped, is still shorter. */
const MAX_LINE = 8 * 1024 * 1024;
const MAX_DOCUMENT = 64 * 1024 * 1024;

export async function readDocument(path: string): Promise<string> {
  let document = "";
  for await (const text of textOf(path)) {
    document += text;
    if (document.length > MAX_DOCUMENT) throw new BundleError(`${path} is over 64 MiB.`);
  }
  return document;
}

/** The lines of a file, a batch at a time. Space around a line is dropped, and blank lines are kept. */
export function readLines(path: string): AsyncGenerator<string[]> {
  return splitLines(textOf(path), path);
}

/** `readline` would also end a line at U+2028, which JSON strings may hold. */
export async function* splitLines(
  texts: AsyncIterable<string>,
  name: string,
): AsyncGenerator<string[]> {
  let unfinished = "";
  for await (const text of texts) {
    const joined = unfinished + text;
    // A carriage return at the very end may be half of a CRLF.
    const lines = joined.split(joined.includes("\r") ? /\r\n|\r(?!$)|\n/ : "\n");
    unfinished = lines.pop() ?? "";
    yield lines.map((line) => line.trim());
    if (unfinished.length > MAX_LINE) throw new BundleError(`${name} has a line over 8 MiB.`);
  }
  yield [unfinished.trim()];
}

async function* textOf(path: string): AsyncGenerator<string> {
  const file = createReadStream(path, { highWaterMark: 128 * 1024 });
  const chunks = path.endsWith(".gz") ? pipeline(file, createGunzip(), () => {}) : file;
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  try {
    for await (const chunk of chunks as AsyncIterable<Buffer>) {
      decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? "utf-8");
      yield decoder.decode(chunk, { stream: true });
    }
  } catch (cause) {
    throw new BundleError(`${path} cannot be read.`, { cause });
  }
  yield decoder?.decode() ?? "";
}

/** JSON in ASCII alone, which survives mail and every Windows code page. */
export function asciiJson(value: unknown): string {
  const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value, null, 2).replace(/[\u0080-\uffff]/g, escaped)}\n`;
}
