import {
  AgentArchived,
  AgentOnboarded,
  AgentPaused,
  AgentRestored,
  AgentResumed,
  type AgentStatus,
  AgentUpdated,
  agentList,
  SessionResumed,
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
import { fromProjection } from "@unitares/service";
import { sql } from "kysely";
import { signsOfLife } from "./activity.ts";

interface AgentColumns {
  id: string;
  name: string | null;
  zone: Zone;
  tags: string[];
  parent: string | null;
  archived: boolean;
  paused: boolean;
  status: AgentStatus;
  check_ins: number;
  onboarded_at: Date;
  last_seen_at: Date;
}

/** What a batch does to one agent. `check_ins` is added; the rest replace. */
type Change = Partial<AgentColumns> & Pick<AgentColumns, "id" | "check_ins"> & { seenAt?: number };

export const directory = defineProjection<{ agents: AgentColumns }>({
  name: "directory",
  version: 1,
  tables: ["agents"],
  reads: [
    AgentOnboarded,
    AgentUpdated,
    AgentArchived,
    AgentRestored,
    AgentPaused,
    AgentResumed,
    SessionResumed,
    ...signsOfLife,
  ],

  async create(db) {
    // Spare room in each page lets the constant updates skip the indexes.
    await sql`
      create table agents (
        id text collate "C" primary key, name text, zone text not null, tags jsonb not null,
        parent text collate "C", archived boolean not null default false,
        paused boolean not null default false, check_ins integer not null default 0,
        status text generated always as (
          case when paused then 'paused' when archived then 'archived' else 'active' end
        ) stored,
        onboarded_at timestamptz not null, last_seen_at timestamptz not null
      ) with (fillfactor = 50)
    `.execute(db);
    await sql`create index on agents (status, id)`.execute(db);
    await sql`create index on agents (parent, id) where parent is not null`.execute(db);
  },

  batch() {
    const onboarded: object[] = [];
    const changes = new Map<string, Change>();
    return {
      add(event) {
        const { key: id, at } = event;
        if (isEvent(event, AgentOnboarded)) {
          const { name = null, zone, tags, parent = null } = event.data;
          const now = new Date(at);
          onboarded.push({ id, name, zone, tags, parent, onboarded_at: now, last_seen_at: now });
          return;
        }
        const change = changes.get(id) ?? { id, check_ins: 0 };
        changes.set(id, change);
        note(event, change);
      },
      rows: () => onboarded.length + changes.size,
      async write(db) {
        await insertRows(db, "agents", onboarded);
        if (changes.size === 0) return;
        const rows = changes.values().map(({ seenAt, ...change }) => ({
          ...change,
          last_seen_at: seenAt && new Date(seenAt),
        }));
        await sql`
          update agents set
            tags = coalesce(change.tags, agents.tags),
            archived = coalesce(change.archived, agents.archived),
            paused = coalesce(change.paused, agents.paused),
            check_ins = agents.check_ins + change.check_ins,
            last_seen_at = coalesce(change.last_seen_at, agents.last_seen_at)
          from ${recordset("agents", [...rows])} as change where agents.id = change.id
        `.execute(db);
      },
    };
  },
});

function note(event: ProjectedEvent, change: Change): void {
  const { type, at } = event;
  if (isEvent(event, AgentUpdated)) change.tags = event.data.tags;
  else if (type === AgentArchived.name) change.archived = true;
  else if (type === AgentRestored.name) change.archived = false;
  else if (type === AgentPaused.name) change.paused = true;
  else change.seenAt = at;
  if (type === AgentResumed.name) change.paused = false;
  if (type === VerdictIssued.name) change.check_ins++;
}

export const listAgents = fromProjection(agentList, directory, async (wanted, db) => {
  let query = db
    .selectFrom("agents")
    .selectAll()
    .orderBy("id")
    .limit(wanted.limit + 1);
  if (wanted.status) query = query.where("status", "=", wanted.status);
  if (wanted.parent) query = query.where("parent", "=", wanted.parent);
  if (wanted.after) query = query.where("id", ">", wanted.after);
  const rows = await query.execute();
  const agents = rows
    .slice(0, wanted.limit)
    .map(({ id, name, status, zone, tags, parent, ...row }) => ({
      id,
      name,
      status,
      zone,
      tags,
      parent,
      checkIns: row.check_ins,
      onboardedAt: row.onboarded_at.toISOString(),
      lastSeenAt: row.last_seen_at.toISOString(),
    }));
  return { agents, next: rows.length > wanted.limit ? (agents.at(-1)?.id ?? null) : null };
});
