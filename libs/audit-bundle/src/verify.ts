import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { noteText, signersOf } from "@unitares/merkle";
import { type Anchor, anchorSigners } from "./anchor.ts";
import type { Bundle } from "./bundle.ts";
import { Fault, type Location } from "./fault.ts";
import { MANIFEST_FILE, type Manifest } from "./manifest.ts";
import { type LogCheckpoint, readCheckpoint, sealText, withSuccessors } from "./statements.ts";
import { TreeCheck } from "./tree-check.ts";

export interface VerifyOptions {
  readonly anchors?: readonly Anchor[];
  /** Public keys that the auditor trusts. Without any, those that signed the anchors are trusted. */
  readonly keys?: readonly string[];
  readonly onProgress?: (done: number, total: number) => void;
}

export interface Verification {
  readonly ok: boolean;
  readonly log: string;
  /** How many events were read and found good. */
  readonly events: number;
  readonly fault?: Location & { readonly message: string };
  readonly established: readonly string[];
  /** What a pass does not show, given what the auditor brought. */
  readonly unestablished: readonly string[];
}

const inManifest = { file: MANIFEST_FILE };

/** Needs no server, reads each file once, and holds only a logarithmic part of each tree. */
export async function verifyBundle(
  bundle: Bundle,
  { anchors = [], keys = [], onProgress }: VerifyOptions = {},
): Promise<Verification> {
  const { manifest, isWhole, events: total } = bundle;
  const { log } = manifest;
  const anchored = anchors.flatMap((anchor) => anchor.checkpoints);
  let events = 0;
  try {
    checkAnchorsFit(manifest, anchored);
    for (const tree of manifest.trees) {
      const { partition } = tree;
      const ours = anchored.filter((anchor) => anchor.partition === partition);
      const check = new TreeCheck(tree, checkpointOf(tree, manifest), ours, isWhole);
      const before = events;
      await check.run(bundle.pathOf(partition), (done) => {
        events = before + done;
        onProgress?.(events, total);
      });
    }
    // After the events, so that a history signed afresh is reported with where it departs.
    const signers = checkSignatures(manifest);
    checkNothingElse(bundle);
    const trusted = checkTrust(signers, manifest, keys, anchors);
    return { ok: true, log, events, ...conclusions(bundle, anchored, trusted) };
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const fault = { message: error.message, ...error.location };
    return { ok: false, log, events, fault, established: [], unestablished: [] };
  }
}

function checkAnchorsFit({ log, partitions }: Manifest, anchored: readonly LogCheckpoint[]): void {
  for (const { log: other, partition } of anchored) {
    if (other !== log) throw new Fault(`The anchor is of log ${other}, and the bundle of ${log}.`);
    if (partition < partitions) continue;
    throw new Fault(`The anchor covers partition ${partition}, which the bundle denies.`, {
      partition,
    });
  }
}

function checkpointOf({ checkpoint, partition }: Manifest["trees"][number], { log }: Manifest) {
  const signed = readCheckpoint(checkpoint);
  if (signed?.log === log && signed.partition === partition) return signed;
  throw new Fault(`Partition ${partition} has no checkpoint of its own.`, {
    partition,
    ...inManifest,
  });
}

/** The keys that signed all of it. */
function checkSignatures(manifest: Manifest): string[] {
  let signers = signersOf(manifest.seal, manifest.keys);
  if (signers.length === 0 || noteText(manifest.seal) !== sealText(manifest)) {
    throw new Fault("The manifest is not as the server sealed it.", inManifest);
  }
  for (const { checkpoint, partition } of manifest.trees) {
    signers = signersOf(checkpoint, signers);
    if (signers.length > 0) continue;
    const message = `The signature on the checkpoint of partition ${partition} is not valid.`;
    throw new Fault(message, { partition, ...inManifest });
  }
  return signers;
}

/** A file that nothing vouches for would still be read by `jq events-*`. */
function checkNothingElse(bundle: Bundle): void {
  const { partitions, trees } = bundle.manifest;
  const exported = new Set(trees.map((tree) => tree.partition));
  for (let partition = 0; bundle.isWhole && partition < partitions; partition++) {
    if (!exported.has(partition))
      throw new Fault(`Partition ${partition} is missing.`, { partition });
  }
  const read = new Set(trees.map((tree) => basename(bundle.pathOf(tree.partition))));
  const file = readdirSync(bundle.directory).find(
    (name) => /^events-.*\.jsonl(?:\.gz)?$/.test(name) && !read.has(name),
  );
  if (file) throw new Fault("Nothing vouches for this file. Move it out of the bundle.", { file });
}

/** The trusted key that signed the bundle. With nothing to trust, there is none. */
function checkTrust(
  signers: readonly string[],
  manifest: Manifest,
  given: readonly string[],
  anchors: readonly Anchor[],
): string | undefined {
  if (given.length === 0 && anchors.length === 0) return undefined;
  const roots = given[0] ? given : anchors.flatMap((anchor) => anchorSigners(anchor, manifest));
  const trusted = withSuccessors(roots, manifest.successions);
  const signer = signers.find((key) => trusted.includes(key));
  if (signer) return signer;
  const cause = given[0]
    ? "which is not a key that you gave or a successor of one."
    : 'which is not the anchor\'s key or a successor of it. If you trust it, give it with "--key".';
  throw new Fault(`The bundle is signed by ${signers[0]}, ${cause}`, inManifest);
}

function conclusions(bundle: Bundle, anchored: readonly LogCheckpoint[], signer?: string) {
  const established = [
    bundle.isWhole
      ? "No event was edited, dropped, inserted or moved since the checkpoints were signed."
      : "Each event is in the signed log, and they are exactly those that the server exported.",
  ];
  const unestablished: string[] = [];
  if (signer) established.push(`It is signed by a trusted key: ${signer}`);
  else
    unestablished.push(
      'Who signed it: the only key is the bundle\'s own. Give "--key" or "--anchor".',
    );

  let [covered, later] = [0, 0];
  const bare: number[] = [];
  for (const tree of bundle.manifest.trees) {
    const sizes = anchored.filter((each) => each.partition === tree.partition);
    const size = sizes.reduce((most, each) => Math.max(most, each.size), 0);
    if (sizes.length === 0) bare.push(tree.partition);
    covered += size;
    later += checkpointOf(tree, bundle.manifest).size - size;
  }
  const rewritten = "That the key's holder did not rewrite or cut";
  if (bare.length === bundle.manifest.trees.length) {
    unestablished.push(`${rewritten} the history and sign it again. Give an earlier "--anchor".`);
  } else {
    established.push(`The first ${covered} events of the log are those that the anchor covers.`);
    if (later > 0) unestablished.push(`${rewritten} the ${later} events that no anchor covers.`);
    if (bare.length > 0)
      unestablished.push(`The anchor says nothing of partition ${bare.join(", ")}.`);
  }
  if (!bundle.isWhole) {
    unestablished.push(
      "That the server left out no event that matches. A whole export shows that.",
    );
  }
  return { established, unestablished };
}
