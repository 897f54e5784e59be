import { expect, test } from "vitest";
import { type ObservationInput, OUTCOME_WINDOW, observe, outcomeInfluence } from "./observation.ts";
import { pushWindow } from "./window.ts";

const failure = { bad: true, score: 0 };

/** Outcomes are written oldest first, `x` for a failure. */
function withOutcomes(outcomes: string): ObservationInput {
  return {
    decisions: ["approve", "approve", "guide"],
    coherence: [0.5, 0.5, 0.5],
    regimes: [],
    outcomes: outcomes.split("").map((mark) => (mark === "x" ? failure : { bad: false, score: 1 })),
    calibrationError: null,
    driftNorm: null,
    divergence: null,
    continuity: { E: 0.3, I: 0.8, S: 0.3 },
    toolErrorRate: 0.1,
    toolCallsPerMinute: null,
    uniqueToolRatio: null,
  };
}

test.for(["..x", "xxx", ".x..................", "x..................."])(
  "after %s, the stated cost of one more failure is what it then costs",
  (outcomes) => {
    const before = withOutcomes(outcomes);
    const after = { ...before, outcomes: pushWindow(before.outcomes, failure, OUTCOME_WINDOW) };
    const cost = Number(observe(before)?.E) - Number(observe(after)?.E);
    expect(outcomeInfluence(before)?.costOfOneMore).toBeCloseTo(cost, 12);
  },
);

test.for(["", "xx", "...."])("no adverse outcome counts after %j", (outcomes) => {
  expect(outcomeInfluence(withOutcomes(outcomes))).toBeNull();
});
