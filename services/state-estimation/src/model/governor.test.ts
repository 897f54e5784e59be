import { expect, test } from "vitest";
import { INITIAL_GOVERNOR, isHardBlock, stepGovernor } from "./governor.ts";
import { INITIAL_ODE_STATE } from "./ode.ts";
import { isCalm, isResonant } from "./oscillation.ts";

function after(risks: readonly number[]) {
  const verdicts = risks.map((risk) => (risk > 0.6 ? "high-risk" : "safe"));
  return risks.reduce(
    (governor, risk, at) =>
      stepGovernor(governor, {
        odeStates: Array.from({ length: at + 1 }, () => INITIAL_ODE_STATE),
        verdicts: verdicts.slice(0, at + 1),
        coherence: 0.5,
        risk,
      }),
    INITIAL_GOVERNOR,
  );
}
const swinging = [0.1, 0.9, 0.1, 0.9, 0.1];
const steady = (length: number) => Array.from({ length }, () => 0.1);

test("four changes of verdict resonate, and three do not", () => {
  expect(isResonant(after(swinging).oscillation)).toBe(true);
  expect(isResonant(after(swinging.slice(1)).oscillation)).toBe(false);
});

test("crossing the risk threshold moves the oscillation index", () => {
  expect(after([0.1]).oscillation.index).toBe(0);
  expect(after([0.1, 0.9]).oscillation.index).toBeCloseTo(0.7);
});

test("calm returns once the changes have left the window", () => {
  expect(isCalm(after([...swinging, ...steady(8)]).oscillation)).toBe(false);
  expect(isCalm(after([...swinging, ...steady(9)]).oscillation)).toBe(true);
});

test("a long steady run holds each setting at its bound", () => {
  const { tau, beta, delta } = after(steady(600));
  expect([tau.value, beta.value]).toEqual([expect.closeTo(0.2519, 4), expect.closeTo(0.799, 4)]);
  expect(delta.value).toBeGreaterThanOrEqual(0.15);
});

test("the hard limits are exclusive", () => {
  expect(isHardBlock(0.25, 0.8)).toBe(false);
  expect(isHardBlock(0.24, 0)).toBe(true);
  expect(isHardBlock(0.5, 0.81)).toBe(true);
});
