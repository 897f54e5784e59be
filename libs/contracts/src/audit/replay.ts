import type { AgentProfile } from "../identity/queries.ts";
import { type Position, parsePositionId } from "../kit/envelope.ts";
import { replicaQuery } from "../kit/query.ts";
import type { AgentStanding } from "../policy/queries.ts";
import type { AgentEstimate } from "../state-estimation/queries.ts";
import type { HistoryEntry } from "./queries.ts";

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

/** How long the server works on a past state or a trial. A bundle has no such limit. */
export const REPLAY_MS = 20_000;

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
  /** Decisions that were not tried: other rules made them, or their past is not in the bundle. */
  readonly skipped: number;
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

/** The position in an id of any kind, such as `e-0-19-3` or an approval's `ap-0-19-3`. */
export function positionIn(id: string): Position | undefined {
  const tidy = id.trim().toLowerCase();
  return parsePositionId(tidy.split("-", 1)[0] ?? "", tidy);
}
