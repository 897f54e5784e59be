import type { AgentProfile, DataOf, IdentityConfigured } from "@unitares/contracts";
import { defineTable, type ReadonlyState, refuse } from "@unitares/event-log";

export type AgentRow = Omit<AgentProfile, "id"> & {
  readonly paused?: boolean;
  readonly enrolledBy?: string;
};
export type IdentitySettings = DataOf<typeof IdentityConfigured>;

export const agents = defineTable<AgentRow>("agents");
export const settings = defineTable<IdentitySettings>("settings");

export const SETTINGS_KEY = "identity";

export function settingsOf(state: ReadonlyState): IdentitySettings {
  return state.get(settings, SETTINGS_KEY) ?? { residents: [], archiveAfterMs: 0 };
}

export function unknownAgent() {
  const hint = "Call onboard to get a new identity.";
  return refuse("NOT_FOUND", `No such agent. ${hint}`, {
    recovery: { reason: "uuid_not_found", hint },
  });
}
