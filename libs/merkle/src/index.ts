export { type Checkpoint, parseCheckpoint, signCheckpoint } from "./checkpoint.ts";
export { Frontier, rootOf, type Subtree } from "./frontier.ts";
export { type Hash, hashLeaf, isHash } from "./hash.ts";
export { isVerifierKey, noteText, type Signer, signerFrom, signersOf, signNote } from "./note.ts";
export * from "./proofs.ts";
