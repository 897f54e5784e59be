import { writeFile } from "node:fs/promises";
import {
  type Anchor,
  anchorSigners,
  type LogCheckpoint,
  parseAnchor,
  readAnchor,
  readCheckpoint,
  withSuccessors,
} from "@unitares/audit-bundle";
import {
  AUDIT_ANCHOR_PATH,
  AUDIT_KEY_PATH,
  type AuditKeys,
  type ConsistencyProof,
  type InclusionProof,
} from "@unitares/contracts";
import { hashLeaf, signersOf, verifyConsistency, verifyInclusion } from "@unitares/merkle";
import type { ServerOptions } from "../options.ts";
import { printable, printJson } from "../output.ts";
import { ServerClient, ToolFailure } from "../server-client.ts";
import { keysGiven, type TrustOptions } from "./verify.ts";

type Options = ServerOptions & TrustOptions;

async function keysOf(server: ServerClient): Promise<AuditKeys> {
  return (await (await server.expect(AUDIT_KEY_PATH)).json()) as AuditKeys;
}

export async function printKeys(options: ServerOptions): Promise<void> {
  const reply = await keysOf(ServerClient.asOperator(options));
  if (options.json) return printJson(reply);
  for (const key of reply.keys) console.log(printable(key));
}

export async function saveAnchor(options: ServerOptions & { out?: string }): Promise<void> {
  const { out } = options;
  const server = ServerClient.asOperator(options);
  const text = await (await server.expect(AUDIT_ANCHOR_PATH)).text();
  const { checkpoints, keys } = parseAnchor(text, "The server's answer");
  if (!out) return console.log(text.trimEnd());
  await writeFile(out, text, { flag: "wx", flush: true }).catch((cause: NodeJS.ErrnoException) => {
    // An older anchor proves more than a newer one, so it is never replaced.
    throw cause.code === "EEXIST"
      ? new Error(`${out} exists. Keep it, and choose another name.`)
      : cause;
  });
  const events = checkpoints.reduce((sum, { size }) => sum + size, 0);
  const partitions = checkpoints.map(({ partition, size, root }) => ({ partition, size, root }));
  if (options.json)
    return printJson({ file: out, log: checkpoints[0]?.log, events, keys, partitions });
  console.log(
    `Saved an anchor of ${events} events to ${out}. Keep it out of the operator's reach.`,
  );
}

export async function proveEvent(id: string, options: Options): Promise<void> {
  const server = ServerClient.asOperator(options);
  const trusted = await trustedKeys(server, options);
  const reply = await server.call<InclusionProof>("audit", { action: "prove", id });
  const { leaf, leaf_index, proof, checkpoint } = reply;
  const signed = signedBy(trusted, checkpoint);
  const isThatEvent = leaf.startsWith(`{"id":${JSON.stringify(id.trim())},`);
  const ok = !!signed && isThatEvent && verifyInclusion(hashLeaf(leaf), leaf_index, proof, signed);
  if (!ok) process.exitCode = 1;
  if (options.json) return printJson({ ok, id: reply.id, leaf, leaf_index, proof, checkpoint });
  if (!ok) return console.log(`FAILED: ${signed ? "The proof does not hold." : UNTRUSTED}`);
  console.log(printable(leaf));
  console.log(`It is leaf ${leaf_index} of ${signed.size}, by a proof of ${proof.length} hashes.`);
  if (!options.key)
    console.log('The key came from the server. Give one that you trust with "--key".');
}

export async function checkAnchor(path: string, options: Options): Promise<void> {
  const anchor = await readAnchor(path);
  const server = ServerClient.asOperator(options);
  const trusted = await trustedKeys(server, options, anchor);
  const partitions = [];
  for (const anchored of anchor.checkpoints)
    partitions.push(await follow(anchored, trusted, server));
  const ok = partitions.every(({ fault }) => !fault);
  if (!ok) process.exitCode = 1;
  if (options.json) return printJson({ ok, partitions });
  for (const { partition, from, size, fault } of partitions) {
    const grown = `Partition ${partition} extends the anchor's ${from} events to ${size}.`;
    console.log(fault ? printable(`FAILED in partition ${partition}: ${fault}`) : grown);
  }
}

const UNTRUSTED = "The checkpoint is not signed by a trusted key or a successor of one.";

type Outcome = Partial<ConsistencyProof> & { fault?: string };

async function follow(
  anchored: LogCheckpoint,
  trusted: string[],
  server: ServerClient,
): Promise<Outcome> {
  const { partition, size: from } = anchored;
  try {
    const asked = { action: "consistency", partition, from };
    const { proof, checkpoint } = await server.call<ConsistencyProof>("audit", asked);
    const signed = signedBy(trusted, checkpoint);
    const outcome = { partition, from, size: signed?.size, proof, checkpoint };
    if (readCheckpoint(checkpoint)?.origin !== anchored.origin) {
      return { ...outcome, fault: `The server does not keep log ${anchored.log}.` };
    }
    if (!signed) return { ...outcome, fault: UNTRUSTED };
    if (verifyConsistency(anchored, signed, proof)) return outcome;
    return { ...outcome, fault: "The history differs from the anchor's: it was rewritten." };
  } catch (error) {
    const isFinding =
      error instanceof ToolFailure && /^(?:STATE|PARAMETER)_ERROR$/.test(error.code);
    if (!isFinding) throw error;
    return { partition, from, fault: error.message };
  }
}

async function trustedKeys(server: ServerClient, options: Options, anchor?: Anchor) {
  const given = await keysGiven(options);
  const offered = await keysOf(server);
  const fallback = anchor ? anchorSigners(anchor, offered) : offered.keys;
  return withSuccessors(given.length > 0 ? given : fallback, offered.successions);
}

function signedBy(keys: readonly string[], note: string): LogCheckpoint | undefined {
  return signersOf(note, keys).length > 0 ? readCheckpoint(note) : undefined;
}
