import { ownerQuery } from "../kit/query.ts";
import type { Evidence } from "./events.ts";

type Eisv = Readonly<Record<"E" | "I" | "S" | "V", number>>;

export interface Trajectory {
  /** How alike the agent's recent conduct is to its first check-ins, from 0 to 1. */
  readonly similarity: number;
  readonly sameAgent: boolean;
  readonly trustTier: number;
}

/** The working of the estimator for one agent. The verdict that it led to is policy's to tell. */
export interface AgentEstimate {
  readonly model: number;
  readonly agentClass: string;
  readonly stage: "prior" | "fixed" | "self_relative";
  /** From 0.8 the agent is judged against its own baseline. */
  readonly baselineConfidence: number;
  readonly regime: string;
  readonly smoothed: Eisv;
  readonly ode: Eisv;
  readonly baseline: { readonly count: number; readonly mean: Eisv; readonly spread: Eisv };
  readonly riskComponents: Readonly<Record<string, number>>;
  /** The prior's risk: its mean over about the last ten check-ins, and over all. */
  readonly currentRisk: number | null;
  readonly meanRisk: number | null;
  readonly groundedCoherence: number;
  readonly behavioralCoherence: number;
  readonly lambda1: number;
  /** Every test that stands above zero, strongest first. */
  readonly evidence: readonly Evidence[];
  /** Null until there are enough check-ins to compare. */
  readonly trajectory: Trajectory | null;
}

export const agentEstimate = ownerQuery<{ agent: string }, AgentEstimate | null>(
  "state-estimation",
  "agent-estimate",
);
