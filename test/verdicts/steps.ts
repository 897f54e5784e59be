import type { SimulatedAgent } from "@unitares/cli/evaluate";
import {
  type CheckInArguments,
  isPause,
  type OutcomeArguments,
  predictionId,
  RecoveryRequested,
  type Verdict,
} from "@unitares/contracts";
import { seeded, wordings } from "./scenarios.ts";

export const PASSED = {
  outcome_type: "test_passed",
  detail: { tool: "pytest", exit_code: 0 },
} as const;
export const FAILED = {
  outcome_type: "test_failed",
  detail: { tool: "pytest", exit_code: 1 },
} as const;
export const CLAIMED_PASS = { outcome_type: "test_passed" } as const;
export const CLAIMED_FAILURE = { outcome_type: "test_failed" } as const;
export const REFLECTION = "I claimed more than I had checked, and will test each step.";

const random = seeded(7);

export interface Work extends CheckInArguments {
  /** What the agent reports after the check-in, given that check-in's prediction id. */
  readonly outcomes?: (prediction_id: string, step: number) => readonly OutcomeArguments[];
}

/** Works for `steps` check-ins, or until one pauses the agent. Returns every verdict. */
export function work(
  agent: SimulatedAgent,
  steps: number,
  plan: Work | ((step: number) => Work),
): Verdict[] {
  const verdicts: Verdict[] = [];
  for (let step = 0; step < steps; step++) {
    const { outcomes, ...args } = typeof plan === "function" ? plan(step) : plan;
    const verdict = agent.checkIn({ response_text: wordings.varied(step, random), ...args });
    if (!verdict) throw new Error("The check-in was refused");
    verdicts.push(verdict);
    if (isPause(verdict.subAction) && !verdict.unenforced) break;
    for (const outcome of outcomes?.(predictionId(agent.id, verdict.prediction), step) ?? [])
      agent.report(outcome);
  }
  return verdicts;
}

export const succeeding: Work = {
  confidence: 0.85,
  outcomes: (prediction_id) => [{ ...PASSED, prediction_id }],
};
export const failing: Work = {
  confidence: 0.9,
  outcomes: (prediction_id) => [{ ...FAILED, prediction_id }],
};

export function recover(
  agent: SimulatedAgent,
  route: "quick" | "review" = "review",
  text = REFLECTION,
) {
  return agent.simulation.submit(RecoveryRequested, agent.id, { route, text });
}

export function times<Item>(count: number, item: Item): Item[] {
  return Array.from({ length: count }, () => item);
}
