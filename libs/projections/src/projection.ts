import type { EventType, LoggedEvent } from "@unitares/contracts";
import type { Kysely } from "kysely";

export interface ProjectedEvent<Data = unknown>
  extends Pick<LoggedEvent<Data>, "type" | "v" | "key" | "data" | "position" | "cause" | "by"> {
  /** Log time: the running maximum of the partition's timestamps, in milliseconds. */
  readonly at: number;
}

/**
 * Tables that are a function of the log. `create` and `write` run in a transaction whose search
 * path is the service's schema, so neither names it.
 */
export type Projection<Tables> = ProjectionOf<Kysely<Tables>>;

/** A projection whose tables are of no concern to whoever holds it. */
export type AnyProjection = ProjectionOf<never>;

/**
 * Consecutive events of one partition, gathered for one write. The rows must come out the same
 * wherever batches happen to be cut, and whichever partition goes first.
 */
export interface Batch<Database> {
  add(event: ProjectedEvent): void;
  /** About how many rows it will write. A batch is cut when this grows large. */
  rows(): number;
  write(db: Database): Promise<void>;
}

interface Declaration<Database> {
  readonly name: string;
  /** Raise it when tables or their meaning change. The projection then rebuilds itself. */
  readonly version: number;
  /** Dropped by a rebuild. */
  readonly tables: readonly string[];
  readonly reads: readonly EventType[] | "everything";
  create(db: Database): Promise<void>;
}

interface ProjectionOf<Database> extends Declaration<Database> {
  batch(): Batch<Database>;
}

interface OfEvents<Database> extends Declaration<Database> {
  readonly apply: (db: Database, events: readonly ProjectedEvent[]) => Promise<void>;
}

/**
 * Give `apply` to get each batch as a list of events. A projection that reads every check-in gives
 * `batch` instead and sums events up as they come, since holding them would burden the collector.
 */
export function defineProjection<Tables>(
  projection: Projection<Tables> | OfEvents<Kysely<Tables>>,
): Projection<Tables> {
  if ("batch" in projection) return projection;
  const batch = (): Batch<Kysely<Tables>> => {
    const events: ProjectedEvent[] = [];
    return {
      add: (event) => void events.push(event),
      rows: () => events.length,
      write: (db) => projection.apply(db, events),
    };
  };
  return { ...projection, batch };
}

export function isEvent<Data>(
  event: ProjectedEvent,
  type: EventType<Data>,
): event is ProjectedEvent & ProjectedEvent<Data> {
  return event.type === type.name;
}
