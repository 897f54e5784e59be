import { crc32 } from "node:zlib";

/*
 * A fingerprint lets the deciders recognise a repeated step without the log holding its text. It
 * is a checksum of the exact text, then a MinHash sketch of its words. The sketch ignores case,
 * order, punctuation and numbers, and a word or two more changes little of it.
 */
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const CHECKSUM_LENGTH = 5;
const SKETCH_LENGTH = 16;
const ALIKE_FROM = 11;
const SKETCHED_CHARACTERS = 2000;

/** Hexadecimal ids, which are skipped; a character of a script without spaces; or a word. */
const TOKEN =
  /\b(?=[a-f]*\d)[\da-f]{4,}\b|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{M}]+/gu;

/** Above every hash, and still a small integer. */
const UNSET = 2 ** 30;

/** Undefined when the text has no words, and so names no step. */
export function stepFingerprint(text: string): string | undefined {
  const least = new Array<number>(SKETCH_LENGTH).fill(UNSET);
  for (const token of text.slice(0, SKETCHED_CHARACTERS).toLowerCase().match(TOKEN) ?? []) {
    const hash = hashOfWord(token);
    if (hash === undefined) continue;
    for (let slot = 0; slot < SKETCH_LENGTH; slot++) {
      least[slot] = Math.min(least[slot] ?? 0, scramble((hash + Math.imul(slot, 0x9e3779b9)) | 0));
    }
  }
  if (least[0] === UNSET) return undefined;
  return least.reduce((digits, hash) => digits + DIGITS[hash & 63], checksum(text));
}

/** FNV-1a. Only an id has a digit in it, and an id has no hash. */
function hashOfWord(token: string): number | undefined {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < token.length; at++) {
    const code = token.charCodeAt(at);
    if (code <= 0x39) return undefined;
    hash = Math.imul(hash ^ code, 0x01000193);
  }
  return hash;
}

/** Tells tools apart without recording their names. Of a command line it takes the program. */
export function toolChecksum(tool: string): string {
  return checksum(tool.trim().split(" ", 1)[0] ?? "");
}

export function checksum(text: string): string {
  const sum = crc32(text);
  let digits = "";
  for (let at = 0; at < CHECKSUM_LENGTH; at++) digits += DIGITS[(sum >>> (6 * at)) & 63];
  return digits;
}

/** Whether two steps share about two thirds of their words, or more. */
export function areAlike(first: string, second: string): boolean {
  let matches = 0;
  for (let at = CHECKSUM_LENGTH; at < first.length; at++) {
    if (first.charCodeAt(at) === second.charCodeAt(at)) matches++;
  }
  return matches >= ALIKE_FROM;
}

/** MurmurHash3's finaliser. */
function scramble(value: number): number {
  let hash = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 2;
}
