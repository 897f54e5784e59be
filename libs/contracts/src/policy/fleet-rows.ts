import { z } from "zod";
import { type Zone, zoneSchema } from "../identity/zone.ts";
import { replicaQuery } from "../kit/query.ts";
import type { Resumer } from "./events.ts";

/** The most urgent first. */
export const fleetStates = ["suspended", "paused", "guided", "healthy", "new", "archived"] as const;
export type FleetState = (typeof fleetStates)[number];

export const fleetSorts = ["state", "name", "zone", "risk", "checkIns", "lastSeen", "id"] as const;
export type FleetSort = (typeof fleetSorts)[number];

export interface FleetRow {
  readonly id: string;
  readonly name: string | null;
  readonly state: FleetState;
  readonly zone: Zone;
  readonly parent: { readonly id: string; readonly name: string | null } | null;
  /** The first ancestor, or the agent itself. */
  readonly root: string;
  /** Why it is suspended, paused or guided. */
  readonly reason: string | null;
  /** Who can lift its own pause or suspension. Null if it has neither, though an ancestor may. */
  readonly needs: Resumer | null;
  readonly risk: number | null;
  /** The risk at its latest check-ins, oldest first, in steps of 0.02. */
  readonly trail: readonly number[];
  readonly checkIns: number;
  readonly lastSeenAt: number;
}

export const fleetSelection = z.object({
  /** This one agent, in whatever state. */
  id: z.uuid().optional(),
  /** Part of a name, or the start of an id. */
  search: z.string().max(200).optional(),
  /** Without it, every state but `archived`. */
  states: z.array(z.enum(fleetStates)).min(1).max(fleetStates.length).optional(),
  zone: zoneSchema.optional(),
  /** Only the agents that descend from this first ancestor, and itself. */
  lineage: z.uuid().optional(),
  sort: z.enum(fleetSorts).default("state"),
  descending: z.boolean().default(false),
  offset: z.int().min(0).default(0),
  /** Only greater ids. With `sort: "id"` it pages through a fleet that is changing. */
  after: z.uuid().optional(),
  limit: z.int().min(1).max(200).default(50),
});

export interface FleetPage {
  readonly total: number;
  readonly offset: number;
  readonly rows: readonly FleetRow[];
}

export const fleetRows = replicaQuery<z.output<typeof fleetSelection>, FleetPage>(
  "policy",
  "fleet-rows",
);

export interface FleetCount {
  readonly zone: Zone;
  readonly state: FleetState;
  readonly agents: number;
}

export const fleetCounts = replicaQuery<Record<string, never>, FleetCount[]>(
  "policy",
  "fleet-counts",
);

/** By id. An agent with no name is left out. */
export const agentNames = replicaQuery<{ ids: readonly string[] }, Record<string, string>>(
  "policy",
  "agent-names",
);
