import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Commit } from "@unitares/event-log";
import { signerFrom } from "@unitares/merkle";
import { temporaryDirectory } from "@unitares/testing";
import { parseAnchor } from "../anchor.ts";
import { openBundle } from "../bundle.ts";
import { frame } from "../leaf.ts";
import { KEY_NAME } from "../statements.ts";
import { asciiJson } from "../text-files.ts";
import { type VerifyOptions, verifyBundle } from "../verify.ts";
import { type BundleSource, writeBundle } from "../write-bundle.ts";

export const signerNumber = (number: number) =>
  signerFrom(KEY_NAME, new Uint8Array(32).fill(number));

export function commitOf(sequence: number, text: string, partition = 0): Commit {
  const timestamp = Date.UTC(2030, 0, 1) + 1000 * sequence;
  return new Commit({ partition, sequence, timestamp, writer: "policy", text });
}

/** Commits of three events each, so that line 1 holds `e-0-1-0` and line 8 `e-0-3-1`. */
export function history(commits: number, partition = 0): Commit[] {
  return Array.from({ length: commits }, (_, before) => {
    const lines = [0, 1, 2].map((index) =>
      JSON.stringify({
        type: "Noted",
        v: 1,
        key: "a",
        data: { risk: index, text: "naïve\u2028☃" },
      }),
    );
    return commitOf(before + 1, frame(lines, [before, 0]), partition);
  });
}

export async function sampleBundle(partitions = [history(5)], more: Partial<BundleSource> = {}) {
  const directory = temporaryDirectory();
  const source = { log: "sample", partitions, signers: [signerNumber(1)], ...more };
  const manifest = await writeBundle(directory, source);
  const checkpoints = manifest.trees.map((tree) => tree.checkpoint);
  const anchorText = asciiJson({ format: 1, keys: manifest.keys, checkpoints });
  const edit = (file: string, change: (text: string) => string | Uint8Array) => {
    const path = join(directory, file);
    const changed = change(readFileSync(path, "utf8"));
    // Some file systems sync a file that is overwritten, which would slow the fuzzing.
    rmSync(path);
    writeFileSync(path, changed);
  };
  return {
    directory,
    manifest,
    anchorText,
    anchor: parseAnchor(anchorText, "anchor"),
    edit,
    editLines: (change: (lines: string[]) => string[]) =>
      edit("events-0.jsonl", (text) => `${change(text.trimEnd().split("\n")).join("\n")}\n`),
    verify: async (options?: VerifyOptions) => verifyBundle(await openBundle(directory), options),
  };
}
