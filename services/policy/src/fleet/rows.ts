import {
  agentNames,
  type FleetRow,
  type FleetSort,
  type FleetState,
  fleetCounts,
  fleetRows,
  fleetStates,
} from "@unitares/contracts";
import { type Answer, fromProjection } from "@unitares/service";
import { type Kysely, type RawBuilder, sql } from "kysely";
import { latestVerdicts } from "./projection.ts";
import { type FleetTables, isSuspended, reasonFor } from "./tables.ts";
import { readTrail } from "./trail.ts";

/** Archiving an idle agent hides neither its suspension nor its pause. */
const state = sql<FleetState>`case
  when ${isSuspended} then 'suspended'
  when pause_reason is not null then 'paused'
  when archived then 'archived'
  when sub_action is null then 'new'
  when sub_action <> 'approve' then 'guided'
  else 'healthy' end`;

/** Enough for a row; the agent's own page has the whole text. It keeps a page in one message. */
const REASON_LENGTH = 300;

const sortKeys: Readonly<Record<FleetSort, RawBuilder<unknown>>> = {
  state: sql`array_position(${[...fleetStates]}::text[], ${state})`,
  name: sql`lower(name)`,
  zone: sql`zone`,
  risk: sql`risk`,
  checkIns: sql`check_ins`,
  lastSeen: sql`last_seen_at`,
  id: sql`id`,
};

export const fleetRowAnswers: readonly Answer[] = [
  fromProjection(fleetRows, latestVerdicts, async (wanted, db) => {
    const { id, search, states, zone, lineage, after, sort, descending, offset, limit } = wanted;
    let chosen = db.selectFrom("latest_verdicts");
    if (id) chosen = chosen.where("id", "=", id);
    else if (states) chosen = chosen.where(state, "in", states);
    else chosen = chosen.where(sql<boolean>`(not archived or ${state} <> 'archived')`);
    if (zone) chosen = chosen.where("zone", "=", zone);
    if (lineage) chosen = chosen.where(sql`coalesce(root, id)`, "=", lineage);
    if (after) chosen = chosen.where("id", ">", after);
    if (search) {
      chosen = chosen.where(
        sql<boolean>`(strpos(lower(name), lower(${search})) > 0 or starts_with(id, lower(${search})))`,
      );
    }
    const { total } = await chosen
      .select(sql<number>`count(*)::integer`.as("total"))
      .executeTakeFirstOrThrow();
    const order = [
      sql`${sortKeys[sort]} ${sql.raw(descending ? "desc" : "asc")} nulls last`,
      // In steps, so that rows do not change places with every small movement.
      ...(sort === "state" ? [sql`floor(risk * 10) desc nulls last, lower(name)`] : []),
      sql`id`,
    ];
    // Sorting ids alone keeps a deep page within the database's working memory.
    const page = chosen.select("id").orderBy(sql.join(order)).offset(offset).limit(limit);
    const found = await db
      .selectFrom("latest_verdicts")
      .selectAll()
      .select(state.as("state"))
      .where(sql<boolean>`id = any(array${page})`)
      .orderBy(sql.join(order))
      .execute();
    const parents = await namesOf(
      found.flatMap(({ parent }) => parent ?? []),
      db,
    );
    const rows = found.map(
      (row): FleetRow => ({
        id: row.id,
        name: row.name,
        state: row.state,
        zone: row.zone,
        parent: row.parent ? { id: row.parent, name: parents[row.parent] ?? null } : null,
        reason: reasonFor(row, row.state === "suspended")?.slice(0, REASON_LENGTH) ?? null,
        root: row.root ?? row.id,
        needs:
          row.state === "suspended"
            ? row.suspension_reason === null
              ? null
              : "operator"
            : row.needs,
        risk: row.risk,
        trail: readTrail(row.trail),
        checkIns: row.check_ins,
        lastSeenAt: row.last_seen_at.getTime(),
      }),
    );
    return { total, offset, rows };
  }),

  fromProjection(fleetCounts, latestVerdicts, (_, db) =>
    db
      .selectFrom("latest_verdicts")
      .select(["zone", state.as("state"), sql<number>`count(*)::integer`.as("agents")])
      .groupBy(["zone", "state"])
      .execute(),
  ),

  fromProjection(agentNames, latestVerdicts, ({ ids }, db) => namesOf(ids, db)),
];

async function namesOf(ids: readonly string[], db: Kysely<FleetTables>) {
  if (ids.length === 0) return {};
  const rows = await db
    .selectFrom("latest_verdicts")
    .select(["id", "name"])
    .where("id", "in", [...new Set(ids)])
    .execute();
  return Object.fromEntries(rows.flatMap(({ id, name }) => (name ? [[id, name] as const] : [])));
}
