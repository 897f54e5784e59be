import { crc32 } from "node:zlib";
import { eventTypes, type Position } from "@unitares/contracts";
import type { EventLog } from "@unitares/event-log";
import { defineProjection, recordset } from "@unitares/projections";
import { type Kysely, sql } from "kysely";

/*
 * Where each key's events sit. The bodies stay in the log, which holds them once and compressed.
 * A row for each event would cost more than deciding it, so one row lists a key's events in a block
 * of commits. An entry packs the event's type, its commit within the block and its index.
 */
const BLOCK_COMMITS = 2 ** 10;
const COMMIT_EVENTS = 2 ** 16;
const PLACES = BLOCK_COMMITS * COMMIT_EVENTS;

interface Row {
  key: string;
  partition: number;
  block: number;
  entries: number[];
}

export interface IndexTables {
  events: Row;
}

const codes = new Map<string, number>();

/** It comes from the name, so it stays the same when a release adds types. */
export function typeCode(type: string): number {
  const code = codes.get(type) ?? crc32(type) >>> 8;
  codes.set(type, code);
  return code;
}

export const eventIndex = defineProjection<IndexTables>({
  name: "event-index",
  version: 2,
  tables: ["events"],
  reads: "everything",

  async create(db) {
    await sql`
      create table events (
        key text collate "C", partition smallint, block bigint, entries bigint[] not null,
        primary key (key, partition, block)
      )
    `.execute(db);
  },

  batch() {
    const rows: Row[] = [];
    const latest = new Map<string, Row>();
    return {
      add({ key, type, position: { partition, sequence, index } }) {
        const block = Math.floor(sequence / BLOCK_COMMITS);
        const entry = typeCode(type) * PLACES + (sequence % BLOCK_COMMITS) * COMMIT_EVENTS + index;
        const row = latest.get(key);
        if (row?.block === block) {
          row.entries.push(entry);
        } else {
          const opened = { key, partition, block, entries: [entry] };
          latest.set(key, opened);
          rows.push(opened);
        }
      },
      rows: () => rows.length,
      async write(db) {
        await sql`
          insert into events select * from ${recordset("events", rows)}
          on conflict (key, partition, block) do update set entries = events.entries || excluded.entries
        `.execute(db);
      },
    };
  },
});

export interface IndexQuery {
  readonly key: string;
  readonly types?: readonly string[];
  readonly order: "newest" | "oldest";
  /** Only events past this one, in the order asked for. */
  readonly after?: Omit<Position, "partition">;
  readonly limit: number;
}

export async function positionsOf(
  db: Kysely<IndexTables>,
  log: Pick<EventLog, "partitionOf">,
  { key, types = [], order, after, limit }: IndexQuery,
): Promise<Position[]> {
  const partition = log.partitionOf(key);
  const [direction, past] = order === "newest" ? [sql`desc`, sql`<`] : [sql`asc`, sql`>`];
  const conditions = [sql`key = ${key}`, sql`partition = ${partition}`];
  if (types.length > 0) {
    const wanted = types.filter((type) => eventTypes.has(type)).map(typeCode);
    conditions.push(sql`entry / ${sql.lit(PLACES)} = any(${wanted}::bigint[])`);
  }
  if (after) {
    const block = Math.floor(after.sequence / BLOCK_COMMITS);
    const index = Math.min(after.index, COMMIT_EVENTS - 1);
    const place = (after.sequence % BLOCK_COMMITS) * COMMIT_EVENTS + index;
    conditions.push(
      sql`block ${past}= ${block}`,
      sql`(block, entry % ${sql.lit(PLACES)}) ${past} (${block}, ${place})`,
    );
  }
  const { rows } = await sql<{ first: number; place: number }>`
    select (block * ${sql.lit(BLOCK_COMMITS)})::float8 as first,
           (entry % ${sql.lit(PLACES)})::integer as place
    from events, unnest(entries) as entry
    where ${sql.join(conditions, sql` and `)}
    order by block ${direction}, place ${direction} limit ${limit}
  `.execute(db);
  return rows.map(({ first, place }) => ({
    partition,
    sequence: first + Math.floor(place / COMMIT_EVENTS),
    index: place % COMMIT_EVENTS,
  }));
}
