import { SESSION_REVOKED, SessionsRevoked } from "@unitares/contracts";
import { defineTable, evolve, guard, type Rule, refuse } from "@unitares/event-log";

const epochs = defineTable<number>("$epochs");

/** The front door has no state, so each service refuses a revoked session itself, in log order. */
export const sessionRules: readonly Rule[] = [
  evolve(SessionsRevoked, ({ key, data }, state) => state.set(epochs, key, data.epoch)),
  guard(({ by }, state) => {
    if (by?.agent === undefined || by.epoch === undefined) return undefined;
    const isRevoked = by.epoch < (state.get(epochs, by.agent) ?? 0);
    return isRevoked ? refuse("SESSION_ERROR", SESSION_REVOKED) : undefined;
  }),
];
