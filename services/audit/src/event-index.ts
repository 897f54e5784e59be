import { defineProjection, insertRows } from "@unitares/projections";
import { sql } from "kysely";

export interface EventColumns {
  key: string;
  partition: number;
  /** `pg` gives a bigint as a string. */
  sequence: string;
  index: number;
  type: string;
  at: string;
}

/** Where each event sits. The bodies stay in the log, which holds them once and compressed. */
export const eventIndex = defineProjection<{ events: EventColumns }>({
  name: "event-index",
  version: 1,
  tables: ["events"],
  reads: "everything",

  async create(db) {
    await sql`
      create table events (
        sequence bigint, at bigint not null, index integer, partition smallint,
        key text collate "C", type text collate "C" not null,
        primary key (key, partition, sequence, index)
      )
    `.execute(db);
  },

  apply: (db, events) =>
    insertRows(
      db,
      "events",
      events.map(({ key, position, type, at }) => ({ key, ...position, type, at })),
    ),
});
