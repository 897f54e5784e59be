import { hash } from "node:crypto";

/** A SHA-256 digest in base64, as checkpoints write it. Strings hash faster than buffers, too. */
export type Hash = string;

export const EMPTY_ROOT: Hash = hash("sha256", "", "base64");

/** Only the canonical spelling, so that equal digests are equal strings. */
export function isHash(text: string): boolean {
  return /^[A-Za-z0-9+/]{42}[AEIMQUYcgkosw048]=$/.test(text);
}

export function hashLeaf(data: string | Uint8Array): Hash {
  const prefixed = typeof data === "string" ? `\0${data}` : Buffer.concat([Buffer.of(0), data]);
  return hash("sha256", prefixed, "base64");
}

const node = Buffer.alloc(65, 1);

export function hashChildren(left: Hash, right: Hash): Hash {
  if (node.write(left, 1, 32, "base64") + node.write(right, 33, 32, "base64") !== 64) {
    throw new RangeError("A tree node needs two SHA-256 digests");
  }
  return hash("sha256", node, "base64");
}
