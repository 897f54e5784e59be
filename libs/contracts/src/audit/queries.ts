import type { Caller, Offset, Position } from "../kit/envelope.ts";
import { ownerQuery, replicaQuery } from "../kit/query.ts";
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
