import type { LogCheckpoint } from "@unitares/audit-bundle";
import { type EventLog, streamName } from "@unitares/event-log";
import { consistencyProof, verifyConsistency } from "@unitares/merkle";
import { logger } from "@unitares/telemetry";
import { PartitionTree } from "../tree/partition-tree.ts";
import { Disagreement } from "../tree/span.ts";
import { Tiles } from "../tree/tiles.ts";
import { NO_PROGRESS, type Progress, type TreeStore } from "../tree/tree-store.ts";
import type { CheckpointBook } from "./checkpoint-book.ts";

/** A log of up to this many blocks is compared in full at every start. */
const BLOCKS_AT_START = 16;

export interface Surroundings {
  readonly log: EventLog;
  readonly partition: number;
  readonly store: TreeStore;
  readonly book: CheckpointBook;
  readonly signal: AbortSignal;
}

export interface Recovered {
  readonly tree: PartitionTree;
  readonly patrolled: number;
  /** Checkpoints that were signed, and that the log as it stands does not extend. */
  readonly contradicted: readonly LogCheckpoint[];
}

/**
 * Brings a tree up to the head of the log. Stored tiles make that quick, but only the log itself
 * can convict: if they disagree with it or with a checkpoint, the whole log is hashed again.
 */
export async function recoverTree(around: Surroundings): Promise<Recovered> {
  const { store, book, partition } = around;
  // In this order, each is at least as new as the one before, even while a rival is writing.
  const progress = await store.progress();
  const known = await book.read();
  const resumed = treeFrom(progress, around);
  const isVouched = known.some((signed) => signed.size >= resumed.size && book.isOurs(signed));
  if (resumed.size > 0 && isVouched) {
    try {
      await catchUp(resumed, around);
      const { blocks } = resumed.tiles;
      let { patrolled } = progress;
      for (let step = 0; step < Math.min(blocks, BLOCKS_AT_START); step++) {
        patrolled %= blocks;
        await resumed.rehash(patrolled++);
      }
      const contradicted = await notExtended(known, resumed);
      if (contradicted.length === 0) return { tree: resumed, patrolled, contradicted };
    } catch (err) {
      if (!(err instanceof Disagreement)) throw err;
      logger.warn({ err, partition }, "The audit tree disagrees with the log");
    }
  }
  if (resumed.size > 0) await store.saveProgress(NO_PROGRESS);
  const tree = treeFrom(NO_PROGRESS, around);
  await catchUp(tree, around);
  return { tree, patrolled: tree.tiles.blocks, contradicted: await notExtended(known, tree) };
}

/** How many commits have been deleted or have expired. An untouched log has lost none. */
export async function commitsLost({
  log,
  partition,
}: Pick<Surroundings, "log" | "partition">): Promise<number> {
  const { state } = await log.jetStream.manager.streams.info(streamName(partition));
  return state.last_seq - state.messages;
}

function treeFrom({ edge }: Progress, { log, partition, store }: Surroundings): PartitionTree {
  return new PartitionTree(log, partition, new Tiles(store, edge));
}

async function catchUp(tree: PartitionTree, { log, partition, signal }: Surroundings) {
  const to = await log.head(partition);
  if (tree.size > 0 && to < tree.next) throw new Disagreement("The log is shorter than its tree.");
  for await (const commits of log.read({ partition, from: tree.next, to })) {
    signal.throwIfAborted();
    for (const commit of commits) tree.take(commit);
    await tree.tiles.save();
  }
}

async function notExtended(known: readonly LogCheckpoint[], { head, nodes }: PartitionTree) {
  const contradicted: LogCheckpoint[] = [];
  for (const signed of known) {
    const proof =
      signed.size <= head.size && (await consistencyProof(nodes, signed.size, head.size));
    if (!proof || !verifyConsistency(signed, head, proof)) contradicted.push(signed);
  }
  return contradicted;
}
