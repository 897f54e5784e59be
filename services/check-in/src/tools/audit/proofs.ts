import { leavesOf, readCheckpoint } from "@unitares/audit-bundle";
import {
  type AnchorReply,
  type ArgumentsOf,
  type auditTool,
  type ConsistencyProof,
  currentAnchor,
  FLEET,
  type InclusionProof,
  parsePositionId,
  partitionCheckpoint,
  positionId,
  proveConsistency,
  proveInclusion,
} from "@unitares/contracts";
import type { Call } from "../../calls/call.ts";
import { badArgument, refused } from "../../calls/refused.ts";
import { granted } from "./arguments.ts";

type Arguments = ArgumentsOf<typeof auditTool>;

export const inPartition = (partition: number) => ({ key: FLEET, partition });

/** Dashboards ask all the time, so only an anchor that will be kept is remembered. */
export function anchor({ keep }: Arguments, call: Call): Promise<AnchorReply> {
  return call.ask(currentAnchor, { asAnchor: keep });
}

export async function latestCheckpoint(call: Call, partition: number) {
  const asked = call.askOwner(partitionCheckpoint, inPartition(partition), { asAnchor: false });
  const { note, anchored } = granted(await asked);
  return { note, anchored, size: readCheckpoint(note)?.size ?? 0 };
}

export async function prove({ id = "" }: Arguments, call: Call): Promise<InclusionProof> {
  const position = parsePositionId("e", id.trim());
  if (!position) throw badArgument("id", "must be an event's id, such as e-0-19-3");
  const { partition, sequence, index } = position;
  const { log } = call.door;
  const isInLog = partition < log.partitions && sequence > 0;
  const commit = isInLog ? await log.commit(partition, sequence) : undefined;
  const leaf = commit && leavesOf(commit)[index];
  if (!leaf) throw refused("NOT_FOUND", "No event has that id.");
  const proof = await call.askOwner(proveInclusion, inPartition(partition), [sequence, index]);
  return { id: positionId("e", position), leaf, ...granted(proof) };
}

export async function consistency(args: Arguments, call: Call): Promise<ConsistencyProof> {
  const { partition, from } = args;
  if (from === undefined) throw badArgument("from", "must be the size of an earlier checkpoint");
  const { partitions } = call.door.log;
  if (partition >= partitions) throw badArgument("partition", `must be below ${partitions}`);
  const latest = await latestCheckpoint(call, partition);
  const size = args.size ?? latest.size;
  const answer = await call.askOwner(proveConsistency, inPartition(partition), { from, size });
  return { partition, from, size, ...granted(answer), checkpoint: latest.note };
}
