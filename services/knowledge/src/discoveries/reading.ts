import type { Discovery, DiscoveryFilter } from "@unitares/contracts";
import { sql } from "kysely";
import { passes } from "../search/facets.ts";
import { stalenessOf } from "./staleness.ts";
import type { Database } from "./tables.ts";

const PREVIEW_LENGTH = 1000;

/** Well inside what NATS carries in one reply, whatever the script. */
const PAGE_BYTES = 256 * 1024;

/** The discoveries with these ids, in this order, as many of them as fit in one reply. */
export async function discoveriesWith(
  db: Database,
  ids: readonly string[],
  { whole = false, now = Date.now() } = {},
): Promise<Discovery[]> {
  if (ids.length === 0) return [];
  const shown = whole ? sql`details` : sql`left(details, ${PREVIEW_LENGTH})`;
  const rows = await db
    .selectFrom("discoveries")
    .select(["id", "summary", "type", "severity", "status", "tags", "files", "author"])
    .select(["superseded_by", "event", "revision", "created_at", "updated_at"])
    .select(sql<string | null>`${shown}`.as("details"))
    .select(sql<boolean | null>`octet_length(details) > octet_length(${shown})`.as("is_cut"))
    .where("id", "in", ids)
    .execute();
  let bytes = 0;
  return rows
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map(({ details, severity, superseded_by, created_at, updated_at, is_cut, ...same }) => ({
      ...same,
      details: details ?? undefined,
      severity: severity ?? undefined,
      supersededBy: superseded_by ?? undefined,
      createdAt: created_at,
      updatedAt: updated_at,
      staleness: stalenessOf(updated_at, now),
      hasMoreDetails: is_cut === true,
    }))
    .filter((discovery, place) => {
      bytes += Buffer.byteLength(JSON.stringify(discovery));
      return place === 0 || bytes <= PAGE_BYTES;
    });
}

export async function newestFirst(
  { filter, after, limit }: { filter: DiscoveryFilter; after?: string; limit: number },
  db: Database,
): Promise<{ discoveries: Discovery[]; next: string | null }> {
  let query = db.selectFrom("documents").select("id").where(passes(filter));
  if (after) {
    query = query.where(
      sql<boolean>`(at, id) < (select at, id from documents where id = ${after})`,
    );
  }
  const rows = await query
    .orderBy("at", "desc")
    .orderBy("id", "desc")
    .limit(limit + 1)
    .execute();
  const ids = rows.slice(0, limit).map(({ id }) => id);
  const discoveries = await discoveriesWith(db, ids);
  const next = discoveries.length < rows.length ? discoveries.at(-1)?.id : undefined;
  return { discoveries, next: next ?? null };
}
