import type { Caller } from "../kit/envelope.ts";
import { ownerQuery, replicaQuery } from "../kit/query.ts";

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

/** A place in the order of the whole fleet's events. */
export type Moment = readonly [at: number, partition: number, sequence: number, index: number];

export const compareMoments = (a: Moment, b: Moment) =>
  a[0] - b[0] || a[1] - b[1] || a[2] - b[2] || a[3] - b[3];

export interface EventFilter {
  readonly agent?: string;
  readonly types?: string[];
  /** Log times in milliseconds, both included. */
  readonly since?: number;
  readonly until?: number;
  readonly order: "newest" | "oldest";
  /** Only events beyond this, in that order. */
  readonly past?: Moment;
  readonly limit: number;
}

export interface EventsFound {
  readonly found: [Moment, HistoryEntry][];
  /** How far the search came, unless it came to the end. */
  readonly reached: Moment | null;
}

export const partitionEvents = ownerQuery<EventFilter, EventsFound>("audit", "partition-events");

/** The reply to the `audit` tool's `events`. A page may be short, or empty, and still have a next. */
export interface EventsReply {
  readonly events: readonly HistoryEntry[];
  readonly next_cursor: string | null;
}
