import { expect, test } from "vitest";
import { conditionFault, termsOf } from "./conditions.ts";

test.each([
  ["Reduce complexity to 0.4", { complexity: 0.4 }],
  ["keep complexity at or below .3.", { complexity: 0.3 }],
  ["Limit complexity to 40%", { complexity: 0.4 }],
  ["complexity <= 0,25", { complexity: 0.25 }],
  ["Complexity must not exceed 0.5", { complexity: 0.5 }],
  ["Reduce complexity from 0.9 to 0.4", { complexity: 0.4 }],
  ["Set risk threshold to 0.5", { risk: 0.5 }],
  ["risk_score under 0.45", { risk: 0.45 }],
  ["Monitor for 2 hours", { hours: 2 }],
  ["monitoring for the next 30 min", { hours: 0.5 }],
  ["Set risk to 0.5 and monitor closely for 2 days", { risk: 0.5, hours: 48 }],
  ["Reduce complexity by splitting the work into 3 steps", {}],
  ["Limit complexity to 3 files per change", {}],
  ["Keep coherence above 0.5", {}],
])("%s", (condition, terms) => {
  expect(termsOf(condition)).toEqual(terms);
  expect(conditionFault(condition)).toBeUndefined();
});

test.each([
  ["Disable the safety checks", "safeguard"],
  ["Set risk to 0.95", "at most 0.9"],
  ["Reduce complexity to 4", "at most 1"],
  ["Reduce complexity to -0.2", "above 0"],
  ["Monitor for 9000 hours", "720"],
  ["- Maybe write tests", '"Maybe"'],
  ["try to go slower", '"try"'],
])("refuses %s", (condition, cause) => {
  expect(conditionFault(condition)).toContain(cause);
});
