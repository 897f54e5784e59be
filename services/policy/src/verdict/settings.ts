import type { Zone } from "@unitares/contracts";
import { defineTable, type ReadonlyState, type State } from "@unitares/event-log";

/** What an operator's policy may say about verdicts. */
export interface VerdictSettings {
  /** The applied policy's version, which each verdict names. */
  readonly version?: string;
  /** Zones in observe mode: a pause there is recorded and shown, and the agent goes on. */
  readonly observedZones?: readonly Zone[];
  /** The coherence that the basin is read from. The default is `legacy`. */
  readonly coherence?: "legacy" | "grounded";
}

const settings = defineTable<VerdictSettings>("verdict-settings");
const DEFAULTS: VerdictSettings = {};

export function verdictSettings(state: ReadonlyState): VerdictSettings {
  return state.get(settings, "") ?? DEFAULTS;
}

/** For the `evolve` of an event that changes them. Settings that are left out stay as they are. */
export function changeVerdictSettings(state: State, change: VerdictSettings): void {
  state.set(settings, "", { ...verdictSettings(state), ...change });
}

export function isObserveMode(state: ReadonlyState, zone: Zone): boolean {
  return verdictSettings(state).observedZones?.includes(zone) ?? false;
}
