import type { Caller } from "../kit/envelope.ts";
import { replicaQuery } from "../kit/query.ts";

export interface HistoryEntry {
  /** The event's position as an id, such as `e-0-19-3`. It also serves as a page cursor. */
  readonly id: string;
  readonly at: string;
  readonly writer: string;
  readonly type: string;
  /** The id of the event that this one was decided from. */
  readonly cause?: string;
  readonly by?: Caller;
  readonly data: unknown;
}

export const agentHistory = replicaQuery<
  { agent: string; types?: string[]; order: "newest" | "oldest"; cursor?: string; limit: number },
  { events: HistoryEntry[]; next: string | null }
>("audit", "agent-history");
