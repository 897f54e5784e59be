import type { AgentProfile } from "../identity/queries.ts";
import type { Caller, Offset, Position } from "../kit/envelope.ts";
import { ownerQuery, replicaQuery } from "../kit/query.ts";
import type { AgentStanding } from "../policy/queries.ts";
import type { AgentEstimate } from "../state-estimation/queries.ts";
import type { Selection } from "./events.ts";

export interface HistoryEntry {
  /** The event's position as an id, such as `e-0-19-3`. It also serves as a page cursor. */
  readonly id: string;
  readonly at: string;
  readonly writer: string;
  readonly type: string;
  /** What the event is about: an agent's id, `fleet`, or the key of a lease or a discovery. */
  readonly key: string;
  /** The id of the event that this one was decided from. */
  readonly cause?: string;
  readonly by?: Caller;
  readonly data: unknown;
}

export const agentHistory = replicaQuery<
  { agent: string; types?: string[]; order: "newest" | "oldest"; cursor?: string; limit: number },
  { events: HistoryEntry[]; next: string | null }
>("audit", "agent-history");

/** The fleet's events in order of log time. A cursor is a `next` from an earlier page. */
export const fleetEvents = replicaQuery<
  Selection & { types?: string[]; order: "newest" | "oldest"; cursor?: string; limit: number },
  { events: HistoryEntry[]; next: string | null }
>("audit", "fleet-events");

export const FLEET_CURSOR = /^(\d{1,15})\.(e-\d{1,4}-\d{1,15}-\d{1,6})$/;

export interface ExplainedEvent extends HistoryEntry {
  /** What the event says, in a sentence. */
  readonly summary: string;
}

export interface Explanation {
  /** From the first input to the decision, then whatever was decided with it. */
  readonly chain: readonly ExplainedEvent[];
  /** Earlier events that bear on it, oldest first. Null while the database cannot be reached. */
  readonly context: readonly ExplainedEvent[] | null;
}

export const explainEvent = replicaQuery<Position, Explanation | null>("audit", "explain");

export interface PastState {
  readonly profile: AgentProfile;
  readonly standing: AgentStanding | null;
  readonly estimate: AgentEstimate | null;
}

/** What the services knew of an agent at a log time. Null if it had not onboarded by then. */
export const agentStateAt = replicaQuery<{ agent: string; at: number }, PastState | null>(
  "audit",
  "state-at",
);

export interface Flip {
  readonly kind: "verdict" | "basin" | "gate";
  readonly zone: string;
  readonly from: string;
  readonly to: string;
  readonly reason: string;
  readonly count: number;
  readonly examples: readonly { id: string; agent: string; at: string; detail: string }[];
}

export interface PolicyTrial {
  /** Of each kind, how many recorded decisions were tried, and how many came out otherwise. */
  readonly totals: Readonly<Record<Flip["kind"], { tried: number; flipped: number }>>;
  /** The most frequent first. */
  readonly flips: readonly Flip[];
  /** False if the server ran out of time before the end of the log. */
  readonly complete: boolean;
  /** What a trial cannot know. */
  readonly limits: readonly string[];
}

/** `policy` is the text of a policy file. */
export const tryPolicy = replicaQuery<{ policy: string }, PolicyTrial | { refused: string }>(
  "audit",
  "try-policy",
);

/** The verifier keys of the keys that sign checkpoints, newest first. */
export const auditKeys = replicaQuery<null, string[]>("audit", "keys");

export interface PartitionCheckpoint {
  /** A C2SP signed note. Null only if the service has refused to sign from its first start. */
  readonly note: string | null;
  /** Why the service refuses to sign, if it does. The note is then the last that it signed. */
  readonly alarm: string | null;
}

/** Covers every write answered before the question. */
export const partitionCheckpoint = ownerQuery<null, PartitionCheckpoint>("audit", "checkpoint");

export interface InclusionProof {
  /** The event with its position, time and writer: the exact text that was hashed. */
  readonly leaf: string;
  readonly leaf_index: number;
  readonly proof: readonly string[];
  readonly checkpoint: string;
}

export const proveInclusion = ownerQuery<
  Omit<Position, "partition">,
  Omit<InclusionProof, "leaf"> | { refused: string }
>("audit", "prove-inclusion");

/** That the tree of `size` leaves begins with the tree of `from` leaves. */
export const proveConsistency = ownerQuery<
  { from: number; size: number },
  { proof: string[] } | { refused: string }
>("audit", "prove-consistency");

/** Consecutive leaves, and where in the log they begin. */
export interface LeafRun {
  readonly first: Offset;
  readonly count: number;
  /** Log time before the first of them. */
  readonly now: number;
}

/** From leaf `from` on: the subtrees that a partial export can skip, then a run that it must read. */
export const nextExportRun = ownerQuery<
  Selection & { from: number; size: number },
  { omitted: [level: number, hash: string][]; run: LeafRun | null }
>("audit", "next-export-run");
