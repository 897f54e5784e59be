import {
  type CleanupCandidate,
  type DiscoveryFilter,
  type Staleness,
  stalenessLevels,
} from "@unitares/contracts";
import { sql } from "kysely";
import { EVERY_DISCOVERY, passes } from "../search/facets.ts";
import { discoveriesWith } from "./reading.ts";
import { DAY_MS, STALE_AFTER_MS } from "./staleness.ts";
import type { Database } from "./tables.ts";

const EPHEMERAL_TAGS = ["ephemeral", "temp", "scratch"];
const EPHEMERAL_FOR_MS = 7 * DAY_MS;
const SETTLED_FOR_MS = 30 * DAY_MS;
const MOST_TAGS = 30;

export async function audit(
  { filter, limit, now }: { filter: DiscoveryFilter; limit: number; now: number },
  db: Database,
) {
  const audited = db
    .selectFrom("discoveries")
    .where("id", "in", db.selectFrom("documents").select("id").where(passes(filter)));
  const level = sql<number>`width_bucket(${now} - updated_at, ${STALE_AFTER_MS}::float8[])`;
  const counts = await audited
    .select([level.as("level"), sql<number>`count(*)::int`.as("count")])
    .groupBy("level")
    .execute();
  const stalest = await audited
    .select("id")
    .where(level, ">", 0)
    .orderBy("updated_at")
    .orderBy("id")
    .limit(limit)
    .execute();
  const buckets = stalenessLevels.map((name, place) => [
    name,
    counts.find((row) => row.level === place)?.count ?? 0,
  ]);
  const ids = stalest.map(({ id }) => id);
  return {
    buckets: Object.fromEntries(buckets) as Record<Staleness, number>,
    stalest: await discoveriesWith(db, ids, { now }),
  };
}

/** Age alone never makes a candidate: it must be settled, or marked as short-lived by its author. */
export async function findCleanupCandidates(
  { limit, now }: { limit: number; now: number },
  db: Database,
) {
  const { rows } = await sql<CleanupCandidate & { total: number }>`
    select id, revision, tags && ${EPHEMERAL_TAGS} as ephemeral, count(*) over ()::int as total
    from discoveries
    where status not in ('archived', 'superseded') and not 'permanent' = any(tags) and (
      (tags && ${EPHEMERAL_TAGS} and updated_at <= ${now - EPHEMERAL_FOR_MS}) or
      (status in ('resolved', 'closed', 'wont_fix') and updated_at <= ${now - SETTLED_FOR_MS})
    )
    order by updated_at, id limit ${limit}
  `.execute(db);
  const candidates = rows.map(({ id, revision, ephemeral }) => ({ id, revision, ephemeral }));
  return { total: rows[0]?.total ?? 0, candidates };
}

/** Read from the index's own counts, so it never scans the discoveries. */
export async function stats(_: unknown, db: Database) {
  const counted = async (prefix: string) => {
    const rows = await db
      .selectFrom("terms")
      .selectAll()
      .where("term", "like", sql.lit(`${prefix}%`))
      .orderBy("documents", "desc")
      .orderBy("term")
      .limit(MOST_TAGS)
      .execute();
    return Object.fromEntries(rows.map((row) => [row.term.slice(prefix.length), row.documents]));
  };
  return {
    total: (await counted(EVERY_DISCOVERY))[""] ?? 0,
    status: await counted("status:"),
    type: await counted("type:"),
    severity: await counted("severity:"),
    tag: await counted("tag:"),
  };
}
