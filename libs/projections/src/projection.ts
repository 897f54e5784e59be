import type { EventType, LoggedEvent } from "@unitares/contracts";
import type { Kysely } from "kysely";

export interface ProjectedEvent<Data = unknown> extends LoggedEvent<Data> {
  /** Log time: the running maximum of the partition's timestamps, in milliseconds. */
  readonly at: number;
  readonly writer: string;
}

/**
 * Tables that are a function of the log. `create` and `apply` run in a transaction whose search
 * path is the service's schema, so neither names it.
 */
export type Projection<Tables> = ProjectionOf<Kysely<Tables>>;

/** A projection whose tables are of no concern to whoever holds it. */
export type AnyProjection = ProjectionOf<never>;

interface ProjectionOf<Database> {
  readonly name: string;
  /** Raise it when tables or their meaning change. The projection then rebuilds itself. */
  readonly version: number;
  /** Dropped by a rebuild. */
  readonly tables: readonly string[];
  readonly reads: readonly EventType[] | "everything";
  create(db: Database): Promise<void>;
  /**
   * Applies consecutive events of one partition, exactly once. The rows must come out the same
   * wherever batches happen to be cut, and whichever partition goes first.
   */
  apply(db: Database, events: readonly ProjectedEvent[]): Promise<void>;
}

export function defineProjection<Tables>(projection: Projection<Tables>): Projection<Tables> {
  return projection;
}

export function isEvent<Data>(
  event: ProjectedEvent,
  type: EventType<Data>,
): event is ProjectedEvent & ProjectedEvent<Data> {
  return event.type === type.name;
}
