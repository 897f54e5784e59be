import type { Offset } from "../kit/envelope.ts";
import { ownerQuery, replicaQuery } from "../kit/query.ts";
import type { Selection } from "./events.ts";

/** The audit service says no, in words for the caller. */
export interface Declined {
  readonly declined: string;
  /** Whether that is because it refuses to sign. */
  readonly alarm?: true;
}

export interface AuditKeys {
  /** The verifier keys of the keys that sign now, newest first. */
  readonly keys: string[];
  /** Notes in which a key names the one that follows it. */
  readonly successions: string[];
}

/** Asked of partition 0. */
export const auditKeys = ownerQuery<null, AuditKeys>("audit", "keys");

/**
 * A C2SP signed note that covers every write answered before the question. The size of one that is
 * handed out as an anchor is remembered, so that partial exports can prove that they extend it.
 */
export const partitionCheckpoint = ownerQuery<
  { asAnchor: boolean },
  { note: string; anchored: number[] } | Declined
>("audit", "checkpoint");

export interface InclusionProof {
  readonly id: string;
  /** The event with its position, time and writer: the exact text that was hashed. */
  readonly leaf: string;
  readonly leaf_index: number;
  readonly proof: readonly string[];
  readonly checkpoint: string;
}

export const proveInclusion = ownerQuery<Offset, Omit<InclusionProof, "id" | "leaf"> | Declined>(
  "audit",
  "prove-inclusion",
);

/** That the tree of `size` leaves begins with the tree of `from` leaves. */
export const proveConsistency = ownerQuery<
  { from: number; size: number },
  { proof: string[] } | Declined
>("audit", "prove-consistency");

export interface ConsistencyProof {
  readonly partition: number;
  readonly from: number;
  readonly size: number;
  readonly proof: readonly string[];
  /** The latest checkpoint. The proof leads to it unless a smaller size was asked for. */
  readonly checkpoint: string;
}

export interface AnchorReply {
  /** What an anchor file holds. Null during an alarm. */
  readonly anchor: { format: number; keys: string[]; checkpoints: string[] } | null;
  readonly partitions: readonly {
    partition: number;
    size: number | null;
    root: string | null;
    /** Why the service refuses to sign, if it does. */
    alarm: string | null;
  }[];
}

export const currentAnchor = replicaQuery<{ asAnchor: boolean }, AnchorReply>("audit", "anchor");

type Subtrees = [level: number, hash: string][];

/** Consecutive leaves to export, with the evidence that goes before and after them. */
export interface LeafRun {
  readonly omitted: Subtrees;
  readonly leaf: number;
  readonly count: number;
  /** Where the first of them is in the log, and a commit at or after the last. */
  readonly first: Offset;
  readonly to: number;
  /** Ties everything up to the last of them to the tree of `size` leaves. */
  readonly proof: string[];
}

/** The next runs from leaf `from` on. The last answer has none, and the subtrees that remain. */
export const nextExportRuns = ownerQuery<
  Selection & { from: number; size: number },
  { runs: LeafRun[]; rest: Subtrees } | Declined
>("audit", "next-export-runs");

/** What an export's seal vouches for. */
export interface ExportSummary {
  readonly log: string;
  readonly partitions: number;
  readonly release: string;
  readonly record: string;
  readonly selection: Selection;
  readonly trees: readonly { checkpoint: string; events: number; picked?: string }[];
}

export const sealExport = ownerQuery<ExportSummary, string>("audit", "seal-export");
