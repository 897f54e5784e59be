import type { AgentStanding, Evidence, Pause, Verdict, Zone } from "@unitares/contracts";
import { defineTable, type ReadonlyState } from "@unitares/event-log";
import { stopOf } from "@unitares/service";
import { zoneOf } from "../gate/agents.ts";

export interface OpenPause extends Pause {
  /** A verdict caused it, so probation follows. An operator's own pause leaves no mark. */
  readonly earned: boolean;
  readonly evidence?: Evidence | undefined;
  /** The risk at the pause, moved since by each outcome that the agent has recorded. */
  readonly risk: number;
  readonly voidActive: boolean;
}

export interface Standing {
  readonly zone: Zone;
  readonly checkIns: number;
  readonly pause?: OpenPause | undefined;
  /** Pauses that still count against the agent. */
  readonly strikes: number;
  /** Observed successes still needed to end the probation, and to clear the strikes. */
  readonly probation: number;
  readonly redemption: number;
  readonly lastVerdict?: Verdict;
  readonly lastCheckInAt?: number;
}

export const standings = defineTable<Standing>("standings");

export function isPaused(state: ReadonlyState, agent: string): boolean {
  return state.get(standings, agent)?.pause !== undefined;
}

export function standingOf(state: ReadonlyState, agent: string): AgentStanding | null {
  const standing = state.get(standings, agent);
  if (!standing) return null;
  const { pause, redemption: _, ...kept } = standing;
  const shown = { ...kept, zone: zoneOf(state, agent, standing.zone) };
  const stop = stopOf(state, agent);
  if (stop) return { ...shown, ...stop, healthy: false, paused: true };
  if (pause) {
    const { pausedAt, reason, needs } = pause;
    return { ...shown, healthy: false, paused: true, pausedAt, reason, needs };
  }
  const approved = (standing.lastVerdict?.subAction ?? "approve") === "approve";
  return { ...shown, healthy: approved && standing.probation === 0, paused: false };
}
