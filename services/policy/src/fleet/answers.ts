import {
  agentsOfConcern,
  type Concern,
  type FleetSummary,
  fleetSummary,
} from "@unitares/contracts";
import { type Answer, fromProjection } from "@unitares/service";
import { type Kysely, type RawBuilder, sql } from "kysely";
import { latestVerdicts } from "./projection.ts";
import { fleetRowAnswers } from "./rows.ts";
import { type FleetTables, isSuspended, reasonFor } from "./tables.ts";

const paused = sql<boolean>`(pause_reason is not null or ${isSuspended})`;
const guided = sql<boolean>`not ${paused} and sub_action <> 'approve'`;
/** Archiving an idle agent does not hide its pause. */
const present = sql<boolean>`(not archived or ${paused})`;

export const fleetAnswers: readonly Answer[] = [
  ...fleetRowAnswers,
  fromProjection(fleetSummary, latestVerdicts, (_, db) => summarise(db)),

  fromProjection(agentsOfConcern, latestVerdicts, async ({ concern, quietSince, limit }, db) => {
    const rows = await db
      .selectFrom("latest_verdicts")
      .selectAll()
      .select(isSuspended.as("suspended"))
      .select(sql<number>`(count(*) over ())::integer`.as("total"))
      .where(present)
      .where(conditionOf(concern, new Date(quietSince)))
      .orderBy(concern === "silent" ? sql`last_seen_at` : sql`${paused} desc, risk desc nulls last`)
      .orderBy("id")
      .limit(limit)
      .execute();
    const agents = rows.map((row) => ({
      id: row.id,
      name: row.name,
      paused: row.suspended || row.pause_reason !== null,
      subAction: row.sub_action,
      signal: row.signal,
      risk: row.risk,
      reason: reasonFor(row, row.suspended),
      lastSeenAt: row.last_seen_at.toISOString(),
    }));
    return { total: rows[0]?.total ?? 0, agents };
  }),
];

function conditionOf(concern: Concern, quietSince: Date): RawBuilder<boolean> {
  const troubled = sql<boolean>`(${paused} or ${guided})`;
  const quiet = sql<boolean>`last_seen_at <= ${quietSince}`;
  if (concern === "silent") return sql`resident and ${quiet}`;
  return concern === "stuck" ? sql`${troubled} and (signal = 'loop' or ${quiet})` : troubled;
}

async function summarise(db: Kysely<FleetTables>): Promise<FleetSummary> {
  const count = (condition: RawBuilder<boolean>) =>
    sql<number>`(count(*) filter (where ${condition}))::integer`;
  const mean = (column: string) => sql<number>`round(avg(${sql.id(column)})::numeric, 3)::float8`;
  const {
    agents,
    checkIns,
    paused: pausedNow,
    guided: guidedNow,
    high,
    boundary,
    low,
    ...means
  } = await db
    .selectFrom("latest_verdicts")
    .select([
      count(sql`true`).as("agents"),
      sql<number>`coalesce(sum(check_ins), 0)::float8`.as("checkIns"),
      count(paused).as("paused"),
      count(guided).as("guided"),
      count(sql`basin = 'high'`).as("high"),
      count(sql`basin = 'boundary'`).as("boundary"),
      count(sql`basin = 'low'`).as("low"),
      mean("energy").as("E"),
      mean("integrity").as("I"),
      mean("entropy").as("S"),
      mean("valence").as("V"),
      mean("risk").as("risk"),
    ])
    .where(present)
    .executeTakeFirstOrThrow();
  const basins = { high, boundary, low };
  return {
    agents,
    checkIns,
    paused: pausedNow,
    guided: guidedNow,
    basins,
    mean: checkIns > 0 ? means : null,
  };
}
