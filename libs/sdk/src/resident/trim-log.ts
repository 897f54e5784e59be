import { closeSync, fstatSync, ftruncateSync, openSync, readSync, writeSync } from "node:fs";
import { hasCode } from "./files.ts";

const CHUNK_BYTES = 1 << 16;
const NEWLINE = 0x0a;

/**
 * Keeps a log's last lines. It works in place, because whoever appends to the log holds it open,
 * and synchronously, so that this process cannot log in the middle.
 */
export function trimLog(path: string, maxLines: number): void {
  let file: number;
  try {
    file = openSync(path, "r+");
  } catch (error) {
    if (hasCode(error, "ENOENT")) return;
    throw error;
  }
  try {
    const chunk = Buffer.alloc(CHUNK_BYTES);
    const start = startOfLastLines(file, maxLines, chunk);
    if (start === 0) return;
    let kept = 0;
    for (;;) {
      const length = readSync(file, chunk, 0, CHUNK_BYTES, start + kept);
      if (length === 0) break;
      kept += writeSync(file, chunk, 0, length, kept);
    }
    ftruncateSync(file, kept);
  } finally {
    closeSync(file);
  }
}

function startOfLastLines(file: number, lines: number, chunk: Buffer): number {
  let seen = 0;
  // The file's last byte belongs to the last line, whether or not it is a newline.
  for (let end = fstatSync(file).size - 1; end > 0; end -= CHUNK_BYTES) {
    const from = Math.max(end - CHUNK_BYTES, 0);
    for (let at = readSync(file, chunk, 0, end - from, from) - 1; at >= 0; at--) {
      if (chunk[at] === NEWLINE && ++seen === lines) return from + at + 1;
    }
  }
  return 0;
}
