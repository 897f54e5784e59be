import { isHash } from "./hash.ts";
import { noteText, type Signer, signNote } from "./note.ts";
import type { TreeHead } from "./proofs.ts";

/** https://c2sp.org/tlog-checkpoint */
export interface Checkpoint extends TreeHead {
  readonly origin: string;
}

export function signCheckpoint({ origin, size, root }: Checkpoint, signers: readonly Signer[]) {
  return signNote(`${origin}\n${size}\n${root}\n`, signers);
}

/** What a note claims. `signersOf` says who stands behind it. */
export function parseCheckpoint(note: string): Checkpoint | undefined {
  const [origin, size = "", root = ""] = noteText(note).split("\n");
  if (!origin || !/^(?:0|[1-9]\d{0,14})$/.test(size) || !isHash(root)) return undefined;
  return { origin, size: Number(size), root };
}
