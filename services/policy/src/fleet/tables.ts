import type { Basin, Resumer, Signal, SubAction, Zone } from "@unitares/contracts";
import { type Kysely, sql } from "kysely";

/** An agent and its latest verdict. The verdict's columns are null before its first check-in. */
export interface AgentRow {
  id: string;
  name: string | null;
  partition: number;
  enrolled_zone: Zone;
  /** The zone that it enrolled in, or the stricter one that the policy holds it to. */
  zone: Zone;
  parent: string | null;
  /** The first ancestor. Null for an agent that has no parent. */
  root: string | null;
  resident: boolean;
  archived: boolean;
  /** Both are null unless the agent is paused. */
  pause_reason: string | null;
  needs: Resumer | null;
  /** Null unless the agent itself is suspended. */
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
  /** The entries of each partition's policy that name a zone. */
  zone_rules: { partition: number; agents: string };
}

export async function createTables(db: Kysely<FleetTables>): Promise<void> {
  // Every check-in rewrites a row, which stays cheap while it fits its page and changes no index.
  await sql`
    create table latest_verdicts (
      id text collate "C" primary key,
      name text,
      partition smallint not null, enrolled_zone text not null, zone text not null,
      parent text collate "C", root text collate "C",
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
  await sql`create table zone_rules (partition smallint primary key, agents text not null)`.execute(
    db,
  );
  await sql`create index on latest_verdicts (parent) where parent is not null`.execute(db);
  await sql`create index on latest_verdicts (id) where suspension_reason is not null`.execute(db);
}

/** A suspension stops an agent's descendants too. */
export const isSuspended = sql<boolean>`id in (
  with recursive stopped as (
    select id from latest_verdicts where suspension_reason is not null
    union select child.id from latest_verdicts as child join stopped on child.parent = stopped.id
  ) select id from stopped
)`;

/** Why an agent is suspended, paused or guided, given whether it is suspended. */
export function reasonFor(row: AgentRow, suspended: boolean): string | null {
  if (suspended) return row.suspension_reason ?? "An agent that it descends from is suspended.";
  return row.pause_reason ?? row.reason;
}
