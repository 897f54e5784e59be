import { MASKED_WORD } from "@unitares/contracts";

/** Stands, inside a word, for text that only running the command would reveal. */
export const UNKNOWN = "\0";

export const isUnresolved = (text: string) => text.includes(UNKNOWN) || text.includes(MASKED_WORD);

/** What is known of a command's input or output, or of a file that it wrote. */
export interface Stream {
  readonly text: string;
  /** A listing is paths, as globs: any choice of its lines is still covered by it. */
  readonly kind?: "listing" | "download" | "environment";
}

export const OPAQUE: Stream = { text: UNKNOWN };
export const EMPTY: Stream = { text: "" };
export const DOWNLOAD: Stream = { text: UNKNOWN, kind: "download" };
export const ENVIRONMENT: Stream = { text: UNKNOWN, kind: "environment" };

export function listing(paths: readonly string[]): Stream {
  return { text: paths.map((path) => `${path}\n`).join(""), kind: "listing" };
}

export function joined(streams: readonly Stream[]): Stream {
  const kind = streams.find((stream) => stream.kind)?.kind;
  return { text: streams.map(({ text }) => text).join(""), kind };
}

/** Splits at white space. The tables are written as such lists. */
export const words = (list: string) => list.split(/\s+/).filter(Boolean);

export const isGlob = (text: string) => /[*?[]/.test(text);

/** Whether a glob could match a name. A bracket counts as any character, and nothing backtracks far. */
export function globMatches(glob: string, name: string): boolean {
  if (!isGlob(glob)) return glob === name;
  if (name.startsWith(".") && !/^[.[]/.test(glob)) return false;
  const pattern = glob.replace(/\[\[:\w+:\]\]|\[.[^\]]{0,64}\]/g, "?");
  let [at, star, resume] = [0, -1, 0];
  for (let index = 0; index < name.length; ) {
    if (pattern[at] === "*") [star, resume] = [at++, index];
    else if (pattern[at] === "?" || pattern[at] === name[index]) [at, index] = [at + 1, index + 1];
    else if (star < 0) return false;
    else [at, index] = [star + 1, ++resume];
  }
  return /^\**$/.test(pattern.slice(at));
}
