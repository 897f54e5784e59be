import { mkdir, open, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { VERSION } from "@unitares/contracts";
import type { Commit } from "@unitares/event-log";
import {
  Frontier,
  hashLeaf,
  type Signer,
  signCheckpoint,
  signerFrom,
  signNote,
} from "@unitares/merkle";
import { formatEntry } from "./entry.ts";
import { leavesOf } from "./leaf.ts";
import { BUNDLE_FORMAT, eventsFile, MANIFEST_FILE, type Manifest } from "./manifest.ts";
import { KEY_NAME, originOf, sealText } from "./statements.ts";
import { asciiJson } from "./text-files.ts";

type Commits = Iterable<Commit> | AsyncIterable<Commit>;

export interface BundleSource {
  readonly log: string;
  readonly partitions: readonly Commits[];
  /** By default, a key that is made for this bundle and thrown away. */
  readonly signers?: readonly Signer[];
  readonly successions?: readonly string[];
}

/** A whole, validly signed bundle of any commits, with no server: for simulations, tests and benchmarks. */
export async function writeBundle(directory: string, source: BundleSource): Promise<Manifest> {
  const { log, partitions, successions = [] } = source;
  const { signers = [signerFrom(KEY_NAME, crypto.getRandomValues(new Uint8Array(32)))] } = source;
  await mkdir(directory, { recursive: true });
  const trees = [];
  for (const [partition, commits] of partitions.entries()) {
    const { end: size, root } = await writeEvents(join(directory, eventsFile(partition)), commits);
    const checkpoint = signCheckpoint({ origin: originOf(log, partition), size, root }, signers);
    trees.push({ partition, checkpoint, events: size, omitted: [], links: [] });
  }
  const about = { log, partitions: trees.length, release: VERSION, record: "", selection: {} };
  const manifest: Manifest = {
    format: BUNDLE_FORMAT,
    ...about,
    keys: signers.map(({ key }) => key),
    successions: [...successions],
    trees,
    seal: signNote(sealText({ ...about, trees }), signers),
  };
  await writeFile(join(directory, MANIFEST_FILE), asciiJson(manifest));
  return manifest;
}

async function writeEvents(path: string, commits: Commits): Promise<Frontier> {
  await using file = await open(path, "w");
  const frontier = new Frontier();
  let text = "";
  for await (const commit of commits) {
    for (const hashed of leavesOf(commit)) {
      const hash = hashLeaf(hashed);
      text += formatEntry(hashed, { leaf: frontier.end, hash });
      frontier.append(hash);
    }
    if (text.length < 1024 * 1024) continue;
    await file.appendFile(text);
    text = "";
  }
  await file.appendFile(text);
  return frontier;
}
