import { DisagreementNoted } from "@unitares/contracts";
import { defineTable, emit, evolve, type Rule } from "@unitares/event-log";
import type { Examiner } from "../verdict/examiner.ts";

const QUIET_MS = 6 * 3_600_000;

const lastNoted = defineTable<number>("review-disagreements");

/** Runs here so that the review service need not read every verdict. */
export const examineDisagreement: Examiner = ({ agent, estimate }, state) => {
  const { evidence } = estimate.reading;
  if (evidence?.signal !== "overconfidence" || evidence.level >= 1) return undefined;
  const noted = state.get(lastNoted, agent);
  if (noted !== undefined && state.now - noted < QUIET_MS) return undefined;
  return { events: [emit(DisagreementNoted, { evidence })] };
};

export const disagreementRules: readonly Rule[] = [
  evolve(DisagreementNoted, ({ key }, state) => state.set(lastNoted, key, state.now)),
];
