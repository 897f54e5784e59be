import type { Zone } from "../identity/zone.ts";
import { ownerQuery, replicaQuery } from "../kit/query.ts";
import type { Basin, Signal } from "../state-estimation/events.ts";
import type { Pause, SubAction, Verdict } from "./events.ts";

export type AgentStanding = ({ readonly paused: false } | ({ readonly paused: true } & Pause)) &
  Partial<Pause> & {
    /** Set when the pause is a suspension or a halt of the fleet, which `reinstate` ends. */
    readonly stopped?: "suspended" | "halted";
    readonly zone: Zone;
    /** Accepted check-ins. */
    readonly checkIns: number;
    /** Not paused, not on probation, and the last verdict, if any, was an approval. */
    readonly healthy: boolean;
    /** Pauses that still count against the agent. */
    readonly strikes: number;
    /** Observed successes that it still needs to end its probation; 0 outside one. */
    readonly probation: number;
    readonly lastVerdict?: Verdict;
    readonly lastCheckInAt?: number;
  };

/** Null for an agent that never onboarded. */
export const agentStanding = ownerQuery<{ agent: string }, AgentStanding | null>(
  "policy",
  "agent-standing",
);

export interface RecoveryBlocker {
  readonly type: "high_risk" | "void_active" | "repeated_pauses" | "operator_pause";
  readonly message: string;
}

export interface RecoveryOptions {
  readonly paused: boolean;
  readonly quick: boolean;
  readonly review: boolean;
  readonly blockers: readonly RecoveryBlocker[];
  readonly risk: number | null;
  readonly margin: {
    readonly schema: "recovery.margin.v2";
    readonly level: "unknown" | "critical" | "tight" | "comfortable";
    readonly nearestEdge: "void_active" | "risk_score" | "no_risk_authority";
    readonly distance: number | null;
  };
}

export const recoveryOptions = ownerQuery<{ agent: string }, RecoveryOptions | null>(
  "policy",
  "recovery-options",
);

export interface FleetSummary {
  /** Agents that are not archived, or are paused. */
  readonly agents: number;
  readonly checkIns: number;
  readonly paused: number;
  readonly guided: number;
  readonly basins: Readonly<Record<Basin, number>>;
  /** Over each agent's latest verdict; null before the first. */
  readonly mean: Readonly<Record<"E" | "I" | "S" | "V" | "risk", number>> | null;
}

export const fleetSummary = replicaQuery<Record<string, never>, FleetSummary>(
  "policy",
  "fleet-summary",
);

export const concerns = ["anomalies", "stuck", "silent"] as const;
export type Concern = (typeof concerns)[number];

export interface AgentOfConcern {
  readonly id: string;
  readonly name: string | null;
  readonly paused: boolean;
  readonly subAction: SubAction | null;
  readonly signal: Signal | null;
  readonly risk: number | null;
  readonly reason: string | null;
  readonly lastSeenAt: string;
}

/**
 * `anomalies` are paused or guided agents. `stuck` ones are looping, or have sat paused or guided
 * without a check-in since `quietSince`. `silent` ones are residents not heard from since then.
 */
export const agentsOfConcern = replicaQuery<
  { concern: Concern; quietSince: number; limit: number },
  { total: number; agents: AgentOfConcern[] }
>("policy", "agents-of-concern");
