import type { DiscoveryDetails, DiscoveryLink, LinkRelation } from "@unitares/contracts";
import { sql } from "kysely";
import { discoveriesWith } from "./reading.ts";
import type { Database } from "./tables.ts";

const MOST_LINKS = 50;
const MOST_REVISIONS = 20;

interface Walk {
  readonly id: string;
  readonly depth: number;
  readonly relation?: LinkRelation;
}

export async function detailsOf(walk: Walk, db: Database): Promise<DiscoveryDetails | null> {
  const [discovery] = await discoveriesWith(db, [walk.id], { whole: true });
  if (!discovery) return null;
  const revisions = await db
    .selectFrom("revisions")
    .select(["revision", "at", "author", "status", "changed", "note"])
    .where("id", "=", walk.id)
    .orderBy("revision", "desc")
    .limit(MOST_REVISIONS)
    .execute();
  const { links, distances, isCut } = await traverse(walk, db);
  const reached = [...distances.keys()].slice(1);
  const linked = await discoveriesWith(db, reached);
  return {
    discovery,
    revisions,
    links,
    linked: linked.map((each) => ({ ...each, distance: distances.get(each.id) ?? 0 })),
    linksTruncated: isCut || linked.length < reached.length,
  };
}

/** Breadth first, along links in both directions, so that a cut keeps the nearest. */
async function traverse({ id, depth, relation }: Walk, db: Database) {
  const distances = new Map([[id, 0]]);
  const links = new Map<string, DiscoveryLink>();
  let frontier = [id];
  for (let distance = 1; distance <= depth && frontier.length > 0; distance++) {
    const found = await linksTouching(frontier, relation, db);
    frontier = [];
    for (const link of found) {
      const key = [link.from, link.relation, link.to].join();
      if (links.has(key)) continue;
      if (links.size === MOST_LINKS) return { links: [...links.values()], distances, isCut: true };
      links.set(key, link);
      for (const end of [link.from, link.to].filter((each) => !distances.has(each))) {
        distances.set(end, distance);
        frontier.push(end);
      }
    }
  }
  return { links: [...links.values()], distances, isCut: false };
}

async function linksTouching(ids: string[], relation: LinkRelation | undefined, db: Database) {
  const side = (near: string, far: string) => sql`(
    select source as "from", target as "to", relation, author as by from links
    where ${sql.id(near)} = any(${ids}) ${relation ? sql`and relation = ${relation}` : sql``}
    order by ${sql.id(near)}, ${sql.id(far)}, relation limit ${MOST_LINKS + 1}
  )`;
  const both = sql<DiscoveryLink>`${side("source", "target")} union all ${side("target", "source")}`;
  return (await both.execute(db)).rows;
}
