import {
  AgentArchived,
  AgentOnboarded,
  AgentPaused,
  AgentRestored,
  AgentResumed,
  type Basin,
  type Resumer,
  residentTags,
  type Signal,
  type SubAction,
  type Verdict,
  VerdictIssued,
  type Zone,
} from "@unitares/contracts";
import {
  defineProjection,
  insertRows,
  isEvent,
  type ProjectedEvent,
  recordset,
} from "@unitares/projections";
import { type Kysely, sql } from "kysely";
import { TRAIL_LENGTH, trailMark } from "./trail.ts";

/** An agent and its latest verdict. The verdict's columns are null before its first check-in. */
interface AgentRow {
  id: string;
  name: string | null;
  zone: Zone;
  parent: string | null;
  /** The first ancestor. Null for an agent that has no parent. */
  root: string | null;
  resident: boolean;
  archived: boolean;
  /** Null unless the agent is paused. */
  pause_reason: string | null;
  needs: Resumer | null;
  /** Null unless the agent is suspended. */
  suspension_reason: string | null;
  last_seen_at: Date;
  check_ins: number;
  sub_action: SubAction | null;
  basin: Basin | null;
  signal: Signal | null;
  reason: string | null;
  energy: number | null;
  integrity: number | null;
  entropy: number | null;
  valence: number | null;
  risk: number | null;
  trail: string;
}

export interface FleetTables {
  latest_verdicts: AgentRow;
}

/** One agent's verdicts within a batch. */
interface Verdicts {
  readonly latest: ProjectedEvent<Verdict>;
  readonly trail: string;
}

export const latestVerdicts = defineProjection<FleetTables>({
  name: "latest-verdicts",
  version: 2,
  tables: ["latest_verdicts"],
  reads: [AgentOnboarded, AgentArchived, AgentRestored, VerdictIssued, AgentPaused, AgentResumed],

  async create(db) {
    // Every check-in rewrites a row, which stays cheap while it fits its page and changes no index.
    await sql`
      create table latest_verdicts (
        id text collate "C" primary key,
        name text,
        zone text not null, parent text, root text,
        resident boolean not null,
        archived boolean not null default false,
        pause_reason text, needs text, suspension_reason text,
        last_seen_at timestamptz not null,
        check_ins integer not null default 0,
        sub_action text, basin text, signal text, reason text,
        energy float8, integrity float8, entropy float8, valence float8, risk float8,
        trail text not null default ''
      ) with (fillfactor = 50)
    `.execute(db);
  },

  async apply(db, events) {
    const onboarded: object[] = [];
    const verdicts = new Map<string, Verdicts>();
    const pauses = new Map<string, object>();
    const archives = new Map<string, object>();
    for (const event of events) {
      const { key: id } = event;
      if (isEvent(event, VerdictIssued)) {
        const trail = (verdicts.get(id)?.trail ?? "") + trailMark(event.data.risk);
        verdicts.set(id, { latest: event, trail });
        continue;
      }
      if (isEvent(event, AgentPaused))
        pauses.set(id, { id, pause_reason: event.data.reason, needs: event.data.needs });
      if (isEvent(event, AgentResumed)) pauses.set(id, { id, pause_reason: null, needs: null });
      if (isEvent(event, AgentArchived)) archives.set(id, { id, archived: true });
      if (isEvent(event, AgentRestored)) archives.set(id, { id, archived: false });
      if (isEvent(event, AgentOnboarded)) {
        const { name = null, parent = null, zone, tags } = event.data;
        const resident = residentTags.every((tag) => tags.includes(tag));
        const root = parent && event.data.root;
        onboarded.push({
          id,
          name,
          zone,
          parent,
          root,
          resident,
          last_seen_at: new Date(event.at),
        });
      }
    }
    await insertRows(db, "latest_verdicts", onboarded);
    for (const rows of [
      verdicts.values().map(verdictColumns),
      pauses.values(),
      archives.values(),
    ]) {
      await updateAgents(db, [...rows]);
    }
  },
});

function verdictColumns({ latest: { key, at, data }, trail }: Verdicts): Partial<AgentRow> {
  return {
    id: key,
    last_seen_at: new Date(at),
    check_ins: data.checkIn,
    sub_action: data.subAction,
    basin: data.basin,
    signal: data.evidence?.signal ?? null,
    reason: data.reason ?? null,
    energy: data.E,
    integrity: data.I,
    entropy: data.S,
    valence: data.V,
    risk: data.risk,
    trail,
  };
}

async function updateAgents(db: Kysely<FleetTables>, rows: readonly object[]): Promise<void> {
  if (!rows[0]) return;
  const columns = Object.keys(rows[0]).filter((name) => name !== "id");
  const newValue = (name: string) =>
    name === "trail"
      ? sql`right(agent.trail || changed.trail, ${sql.lit(TRAIL_LENGTH)})`
      : sql`changed.${sql.id(name)}`;
  await sql`
    update latest_verdicts as agent
    set ${sql.join(columns.map((name) => sql`${sql.id(name)} = ${newValue(name)}`))}
    from ${recordset("latest_verdicts", rows)} as changed
    where agent.id = changed.id
  `.execute(db);
}
