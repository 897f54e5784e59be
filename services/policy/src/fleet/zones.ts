import { type Policy, rulesForAgent, stricterZone, type Zone } from "@unitares/contracts";
import { insertRows, recordset } from "@unitares/projections";
import { type Kysely, sql } from "kysely";
import type { FleetTables } from "./tables.ts";

type Database = Kysely<FleetTables>;

/** A policy can move agents to a stricter zone, or let them back. */
export async function applyPolicy(db: Database, partition: number, policy: Policy): Promise<void> {
  const entries = Object.entries(policy.agents ?? {}).filter(([, rules]) => rules.governance_zone);
  const agents = Object.fromEntries(entries);
  await insertRows(
    db,
    "zone_rules",
    [{ partition, agents: JSON.stringify(agents) }],
    ["partition"],
  );
  await rezone(db, agents, await agentsIn(db, partition).execute());
}

export async function zoneNewcomers(db: Database, partition: number, ids: string[]): Promise<void> {
  const rules = await db
    .selectFrom("zone_rules")
    .select("agents")
    .where("partition", "=", partition)
    .executeTakeFirst();
  if (!rules || rules.agents === "{}") return;
  const newcomers = agentsIn(db, partition).where(sql<boolean>`agent.id = any(${ids})`);
  await rezone(db, JSON.parse(rules.agents) as Policy["agents"], await newcomers.execute());
}

function agentsIn(db: Database, partition: number) {
  return db
    .selectFrom("latest_verdicts as agent")
    .leftJoin("latest_verdicts as parent", "parent.id", "agent.parent")
    .select([
      "agent.id",
      "agent.name",
      "agent.parent",
      "agent.zone",
      "agent.enrolled_zone",
      "parent.zone as parent_zone",
    ])
    .where("agent.partition", "=", partition);
}

type Placed = Awaited<ReturnType<ReturnType<typeof agentsIn>["execute"]>>;

/** Parents go first, since no agent's zone is looser than its parent's. */
async function rezone(db: Database, agents: Policy["agents"], rows: Placed): Promise<void> {
  const among = new Set(rows.map(({ id }) => id));
  const children = Map.groupBy(rows, ({ parent }) => (parent && among.has(parent) ? parent : null));
  const queue = children.get(null) ?? [];
  const moved: { id: string; zone: Zone }[] = [];
  for (const { id, name, zone: before, enrolled_zone, parent_zone } of queue) {
    const ruled = rulesForAgent({ agents }, { id, name: name ?? undefined }).governance_zone;
    const zone = stricterZone(
      stricterZone(enrolled_zone, ruled ?? enrolled_zone),
      parent_zone ?? enrolled_zone,
    );
    if (zone !== before) moved.push({ id, zone });
    for (const child of children.get(id) ?? []) queue.push({ ...child, parent_zone: zone });
  }
  if (moved.length === 0) return;
  await sql`
    update latest_verdicts as agent set zone = new.zone
    from ${recordset("latest_verdicts", moved)} as new where agent.id = new.id
  `.execute(db);
}
