import {
  AgentArchived,
  AgentPaused,
  AgentReinstated,
  AgentRestored,
  AgentResumed,
  AgentSuspended,
  type Verdict,
} from "@unitares/contracts";
import { isEvent, type ProjectedEvent } from "@unitares/projections";
import type { AgentRow } from "./tables.ts";
import { TRAIL_LENGTH, trailMark } from "./trail.ts";

/** New values for some of an agent's columns. `trail` is appended; the rest replace. */
export type Change = Partial<Omit<AgentRow, "last_seen_at">> & { id: string; seen_ms?: number };

export function verdictChange({ key, at, data }: ProjectedEvent<Verdict>, earlier = ""): Change {
  return {
    id: key,
    seen_ms: at,
    check_ins: data.checkIn,
    sub_action: data.subAction,
    basin: data.basin,
    // A column that is left out becomes null, so an approval travels without these two.
    signal: data.evidence?.signal,
    reason: data.reason,
    energy: data.E,
    integrity: data.I,
    entropy: data.S,
    valence: data.V,
    risk: data.risk,
    trail: (earlier.length < TRAIL_LENGTH ? earlier : earlier.slice(1)) + trailMark(data.risk),
  };
}

export const standingEvents = [
  AgentPaused,
  AgentResumed,
  AgentSuspended,
  AgentReinstated,
  AgentArchived,
  AgentRestored,
];

export function standingChange(event: ProjectedEvent): Partial<AgentRow> {
  if (isEvent(event, AgentPaused))
    return { pause_reason: event.data.reason, needs: event.data.needs };
  if (isEvent(event, AgentSuspended)) return { suspension_reason: event.data.reason };
  if (event.type === AgentResumed.name) return { pause_reason: null, needs: null };
  if (event.type === AgentReinstated.name) return { suspension_reason: null };
  return { archived: event.type === AgentArchived.name };
}
