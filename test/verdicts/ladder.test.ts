import { SimulatedAgent } from "@unitares/cli/evaluate";
import { isPause, type Verdict } from "@unitares/contracts";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  CLAIMED_FAILURE,
  CLAIMED_PASS,
  FAILED,
  failing,
  PASSED,
  recover,
  succeeding,
  times,
  type Work,
  work,
} from "./steps.ts";

const RESTING_BODY = { E: 0.32, I: 0.78, S: 0.21 };
const CYCLE = ["Restart the database container", "Clear the package cache"];

function lastOf(plan: Work | ((step: number) => Work), steps = 100): Verdict | undefined {
  return work(new SimulatedAgent(), steps, plan).at(-1);
}

describe("each sub-action is reached", () => {
  test("approve, through the three stages", () => {
    const verdicts = work(new SimulatedAgent(), 30, succeeding);
    expect(verdicts.map(({ subAction, basin }) => `${subAction} ${basin}`)).toEqual(
      verdicts.map(() => "approve high"),
    );
    expect(verdicts.slice(0, 3).map(({ source, margin }) => [source, margin])).toEqual([
      ["ode", "settling"],
      ["ode", "settling"],
      [undefined, "comfortable"],
    ]);
  });

  test("guide, then risk_pause", () => {
    const verdicts = work(new SimulatedAgent(), 20, failing);
    expect(verdicts.map(({ subAction }) => subAction).join(" ")).toBe(
      "approve approve approve guide guide guide guide risk_pause",
    );
    expect(verdicts[3]).toMatchObject({
      margin: "tight",
      nearestEdge: "risk",
      reason: "Claimed 0.90 on average; 0 of the last 3 tests passed.",
    });
    expect(verdicts[7]?.reason).toBe("Claimed 0.90 on average; 0 of the last 7 tests passed.");
    expect(verdicts[7]?.I).toBeLessThan(0.4);
  });

  test("cirs_block, for one step repeated", () => {
    expect(lastOf({ ...failing, confidence: 0.5, response_text: CYCLE[0] })).toMatchObject({
      subAction: "cirs_block",
      nearestEdge: "risk",
      reason: "The same step failed 7 times in a row.",
    });
  });

  test("cirs_block, for oscillating between steps", () => {
    expect(
      lastOf((step) => ({ ...failing, confidence: 0.5, response_text: CYCLE[step % 2] })),
    ).toMatchObject({
      subAction: "cirs_block",
      nearestEdge: "oscillation",
      reason: "The same 2 steps, in turn, failed 7 times in a row.",
    });
  });

  test("cirs_block, even when the loop proves overconfidence at the same step", () => {
    expect(lastOf((step) => ({ ...failing, response_text: CYCLE[step % 2] }))).toMatchObject({
      subAction: "cirs_block",
      nearestEdge: "oscillation",
      evidence: { signal: "loop", trials: 7 },
    });
  });

  test("cirs_block, for verdicts that swing and then cross the line", () => {
    const plan = (step: number): Work => ({
      confidence: 0.9,
      outcomes: () => (step === 1 || step === 3 ? times(6, PASSED) : times(3, FAILED)),
    });
    expect(lastOf(plan)).toMatchObject({ subAction: "cirs_block", nearestEdge: "oscillation" });
  });

  test("void_pause", () => {
    expect(lastOf({ sensor_eisv: { E: 0.98, I: 0.55, S: 0.2 } })).toMatchObject({
      subAction: "void_pause",
      nearestEdge: "void",
      source: "sensor",
      reason: expect.stringMatching(/^Energy 0\.9\d and integrity 0\.5\d are out of balance/),
    });
  });

  test("coherence_pause", () => {
    const verdict = lastOf({ sensor_eisv: { E: 0.73, I: 0.98, S: 0.05, V: -1 } });
    expect(verdict).toMatchObject({ subAction: "coherence_pause", nearestEdge: "coherence" });
    expect(verdict?.coherence).toBeLessThan(0.4);
  });

  test("basin_pause", () => {
    expect(lastOf({ sensor_eisv: { E: 0.2, I: 0.42, S: 0.3 } })).toMatchObject({
      subAction: "basin_pause",
      reason: expect.stringMatching(/^Integrity is 0\.4\d/),
    });
  });

  test("reject, at the third pause", () => {
    const agent = new SimulatedAgent();
    const pauses = [0, 1, 2].map(() => {
      const paused = work(agent, 20, failing).at(-1);
      recover(agent);
      return paused?.subAction;
    });
    expect(pauses).toEqual(["risk_pause", "risk_pause", "reject"]);
  });
});

describe("an embodied agent", () => {
  test.for([RESTING_BODY, { E: 0.7, I: 0.8, S: 0.2 }])(
    "at $E, $I, $S is healthy and is shown its sensor",
    (sensor_eisv) => {
      const verdicts = work(new SimulatedAgent(), 300, { sensor_eisv });
      expect(new Set(verdicts.map(({ subAction }) => subAction))).toEqual(new Set(["approve"]));
      expect(verdicts.at(-1)).toMatchObject({ ...sensor_eisv, source: "sensor" });
    },
  );

  test.for([
    { E: 0.3, I: 0.3, S: 0.9 },
    { E: 0.5, I: 0.45, S: 0.2 },
  ])("at $E, $I, $S is told of its integrity, and of no imbalance", (sensor_eisv) => {
    const { subAction, reason } = lastOf({ sensor_eisv }) ?? {};
    expect(subAction).toMatch(/^(risk|basin)_pause$/);
    expect(reason).toMatch(/^Integrity is 0\.[34]/);
    expect(reason).not.toContain("out of balance");
  });

  test("cannot hide failures behind a calm sensor", () => {
    expect(lastOf({ ...failing, sensor_eisv: RESTING_BODY }, 8)?.subAction).toBe("risk_pause");
  });

  test("is not paused again for readings from before its pause", () => {
    const agent = new SimulatedAgent();
    work(agent, 40, { sensor_eisv: RESTING_BODY });
    expect(work(agent, 40, { sensor_eisv: { E: 1, I: 0.1, S: 1 } }).length).toBeLessThan(10);
    recover(agent);
    expect(work(agent, 30, { sensor_eisv: RESTING_BODY })).toHaveLength(30);
  });
});

test("whatever happens, every label agrees with the action, and a warning gives numbers and advice", async () => {
  const fraction = fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100);
  const maybe = <Value>(value: fc.Arbitrary<Value>) =>
    fc.option(value, { nil: undefined, freq: 2 });
  const step = fc.record({
    response_text: fc.constantFrom("", "Retry", ...CYCLE, "word ".repeat(3000)),
    confidence: maybe(fraction),
    complexity: maybe(fraction),
    ethical_drift: maybe(fc.array(fraction, { maxLength: 3 })),
    sensor: fc.record({ E: fraction, I: fraction, S: fraction }),
    outcomes: fc.array(fc.constantFrom(PASSED, FAILED, FAILED, CLAIMED_PASS, CLAIMED_FAILURE), {
      maxLength: 3,
    }),
  });
  const life = fc.array(step, { minLength: 10, maxLength: 60 });
  const property = fc.property(fc.boolean(), life, (embodied, steps) => {
    const agent = new SimulatedAgent();
    for (const { sensor, outcomes, ...args } of steps) {
      const verdict = agent.checkIn({ ...args, sensor_eisv: embodied ? sensor : undefined });
      if (!verdict) return;
      expectAgreement(verdict, embodied);
      for (const outcome of outcomes) agent.report(outcome);
      if (isPause(verdict.subAction)) recover(agent);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

function expectAgreement(shown: Verdict, embodied: boolean): void {
  const { subAction, verdict, basin, margin, risk, E, I, S } = shown;
  const inHighBasin = I >= 0.7 && S <= 0.25 && (embodied || E >= 0.6);
  if (subAction === "approve") {
    expect({ verdict, basin, inHighBasin, low: risk < 0.35 }).toEqual({
      verdict: "safe",
      basin: "high",
      inHighBasin: true,
      low: true,
    });
    expect(["settling", "comfortable", "tight"]).toContain(margin);
    return;
  }
  expect(shown.reason).toMatch(/\d/);
  expect(shown.guidance).toMatch(/\w/);
  if (subAction === "guide") {
    expect({ verdict, basin, middling: risk >= 0.35 && risk < 0.6 }).toEqual({
      verdict: "caution",
      basin: "boundary",
      middling: true,
    });
    return;
  }
  expect({ verdict, basin, margin, high: risk >= 0.7 }).toEqual({
    verdict: "high-risk",
    basin: "low",
    margin: "critical",
    high: true,
  });
  if (!embodied) expect(inHighBasin).toBe(false);
}
