import {
  AgentOnboarded,
  type DataOf,
  type Policy,
  PolicyApplied,
  residentTags,
  VerdictIssued,
} from "@unitares/contracts";
import {
  defineProjection,
  insertRows,
  isEvent,
  type ProjectedEvent,
  recordset,
} from "@unitares/projections";
import { type Kysely, sql } from "kysely";
import { type Change, standingChange, standingEvents, verdictChange } from "./changes.ts";
import { createTables, type FleetTables } from "./tables.ts";
import { TRAIL_LENGTH } from "./trail.ts";
import { applyPolicy, zoneNewcomers } from "./zones.ts";

export const latestVerdicts = defineProjection<FleetTables>({
  name: "latest-verdicts",
  version: 4,
  tables: ["latest_verdicts", "zone_rules"],
  reads: [VerdictIssued, AgentOnboarded, PolicyApplied, ...standingEvents],
  create: createTables,

  batch() {
    const onboarded: ReturnType<typeof newRow>[] = [];
    let applied: { partition: number; policy: Policy } | undefined;
    const verdicts = new Map<string, Change>();
    const standings = new Map<string, Change>();
    return {
      add(event) {
        const { key: id } = event;
        if (isEvent(event, VerdictIssued))
          verdicts.set(id, verdictChange(event, verdicts.get(id)?.trail));
        else if (isEvent(event, AgentOnboarded)) onboarded.push(newRow(event));
        else if (isEvent(event, PolicyApplied))
          applied = { partition: event.position.partition, policy: event.data.policy };
        else standings.set(id, { id, ...standings.get(id), ...standingChange(event) });
      },
      rows: () => (applied ? 1 : 0) + onboarded.length + verdicts.size + standings.size,
      async write(db) {
        await insertRows(db, "latest_verdicts", onboarded);
        if (applied) await applyPolicy(db, applied.partition, applied.policy);
        else if (onboarded[0])
          await zoneNewcomers(
            db,
            onboarded[0].partition,
            onboarded.map(({ id }) => id),
          );
        if (verdicts.size > 0) await writeVerdicts(db, [...verdicts.values()]);
        const alike = Map.groupBy(standings.values(), (change) => Object.keys(change).join());
        for (const changes of alike.values()) await writeStandings(db, changes);
      },
    };
  },
});

function newRow({ key, at, position, data }: ProjectedEvent<DataOf<typeof AgentOnboarded>>) {
  const { name = null, parent = null, zone, tags, root } = data;
  const resident = residentTags.every((tag) => tags.includes(tag));
  return {
    id: key,
    name,
    partition: position.partition,
    enrolled_zone: zone,
    zone,
    parent,
    root: parent && root,
    resident,
    last_seen_at: new Date(at),
  };
}

async function writeVerdicts(db: Kysely<FleetTables>, changes: readonly Change[]): Promise<void> {
  await sql`
    update latest_verdicts as agent set
      last_seen_at = to_timestamp(new.seen_ms / 1000), check_ins = new.check_ins,
      sub_action = new.sub_action, basin = new.basin, signal = new.signal, reason = new.reason,
      energy = new.energy, integrity = new.integrity, entropy = new.entropy,
      valence = new.valence, risk = new.risk,
      trail = right(agent.trail || new.trail, ${sql.lit(TRAIL_LENGTH)})
    from json_to_recordset(${JSON.stringify(changes)}::json) as new (
      id text, seen_ms float8, check_ins integer, sub_action text, basin text, signal text,
      reason text, energy float8, integrity float8, entropy float8, valence float8, risk float8,
      trail text
    )
    where agent.id = new.id
  `.execute(db);
}

/** The changes all set the same columns. */
async function writeStandings(db: Kysely<FleetTables>, changes: readonly Change[]): Promise<void> {
  const columns = Object.keys(changes[0] ?? {}).filter((name) => name !== "id");
  await sql`
    update latest_verdicts as agent
    set ${sql.join(columns.map((name) => sql`${sql.id(name)} = new.${sql.id(name)}`))}
    from ${recordset("latest_verdicts", changes)} as new
    where agent.id = new.id
  `.execute(db);
}
