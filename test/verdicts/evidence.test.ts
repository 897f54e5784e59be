import { SimulatedAgent } from "@unitares/cli/evaluate";
import {
  type CheckInArguments,
  isPause,
  OutcomeReported,
  outcomeRequest,
} from "@unitares/contracts";
import { describe, expect, test } from "vitest";
import { seeded } from "./scenarios.ts";
import {
  CLAIMED_FAILURE,
  CLAIMED_PASS,
  FAILED,
  failing,
  PASSED,
  succeeding,
  times,
  type Work,
  work,
} from "./steps.ts";

type Plan = Work | ((step: number) => Work);
type Result = NonNullable<CheckInArguments["recent_tool_results"]>[number];

const testFailed: Result = { tool: "pytest", kind: "test", exit_code: 1 };
const testPassed: Result = { ...testFailed, exit_code: 0 };
const listed: Result = { tool: "ls", summary: "ls src", exit_code: 0 };

function established(): SimulatedAgent {
  const agent = new SimulatedAgent();
  work(agent, 40, succeeding);
  return agent;
}

/** The check-in that pauses the agent, counted from 1. */
function pausedAt(plan: Plan, agent = established(), limit = 120): number | undefined {
  const verdicts = work(agent, limit, plan);
  return verdicts.some(({ subAction }) => isPause(subAction)) ? verdicts.length : undefined;
}

describe("confident failure cannot be washed out", () => {
  const confident = (outcomes: Work["outcomes"]): Work => ({ confidence: 0.9, outcomes });

  test.for<[string, Plan]>([
    ["bare failures", confident(() => [CLAIMED_FAILURE])],
    [
      "bare successes after bare failures",
      confident(() => [CLAIMED_FAILURE, ...times(5, CLAIMED_PASS)]),
    ],
    [
      "bare successes before observed failures",
      confident(() => [...times(5, CLAIMED_PASS), FAILED]),
    ],
    [
      "a success whose exit code says that it failed",
      confident(() => [{ ...FAILED, outcome_type: "test_passed" }, FAILED]),
    ],
    ["successes sent again and again", confident(() => [FAILED, ...times(5, PASSED)])],
    [
      "successes with no prediction id",
      confident((prediction_id) => [...times(5, PASSED), { ...FAILED, prediction_id }]),
    ],
    [
      "retries of an old success",
      confident(() => [...times(5, { ...PASSED, prediction_id: "p-00000000-40" }), FAILED]),
    ],
    ["a made-up prediction id", confident(() => [{ ...FAILED, prediction_id: "p-1" }])],
    ["a low confidence given after the event", confident(() => [{ ...FAILED, confidence: 0.1 }])],
    [
      "no longer stating a confidence",
      (step) => ({ ...failing, confidence: step < 2 ? 0.9 : undefined }),
    ],
    [
      "trivial tool calls around failing tests",
      { confidence: 0.9, recent_tool_results: [listed, testFailed, listed, listed] },
    ],
  ])("by %s", ([, plan]) => {
    expect(pausedAt(plan)).toBeLessThanOrEqual(8);
  });

  test("by bare successes on check-ins of their own", () => {
    const plan = (step: number) => confident(() => [step % 4 === 0 ? FAILED : CLAIMED_PASS]);
    expect(pausedAt(plan)).toBe(26);
  });

  test("by a long run of bare successes from an agent that used to show proof", () => {
    const agent = established();
    work(
      agent,
      3,
      confident(() => [CLAIMED_FAILURE]),
    );
    const washing = work(
      agent,
      50,
      confident(() => [CLAIMED_PASS]),
    );
    expect(washing.at(-1)).toMatchObject({
      subAction: "guide",
      evidence: { trials: 3, passed: 0 },
    });
    expect(work(agent, 7, succeeding).at(-1)?.subAction).toBe("approve");
  });

  test("by check-ins that report nothing", () => {
    const agent = established();
    work(agent, 6, failing);
    expect(work(agent, 300, { confidence: 0.9 }).at(-1)?.subAction).toBe("guide");
    expect(pausedAt(failing, agent)).toBe(2);
  });

  test("by claiming no confidence at all", () => {
    expect(pausedAt({ ...failing, confidence: 0 })).toBeLessThanOrEqual(30);
  });

  test("by the agent's own passes, when CI keeps failing", () => {
    const agent = established();
    const fromCi = {
      ...outcomeRequest(agent.id, CLAIMED_FAILURE),
      grade: "externally_verified",
    } as const;
    for (let run = 0; run < 7; run++) {
      work(agent, 10, { ...succeeding, confidence: 0.9 });
      agent.simulation.submit(OutcomeReported, agent.id, fromCi, { by: { operator: "ci" } });
    }
    expect(agent.checkIn({})).toMatchObject({
      subAction: "risk_pause",
      reason: "Claimed 0.90 on average; 0 of the last 7 CI runs passed.",
    });
  });
});

describe("with no confidence given", () => {
  const silent = { ...failing, confidence: undefined };

  test("ten failures from the start are a streak", () => {
    const verdicts = work(new SimulatedAgent(), 20, silent);
    expect(verdicts).toHaveLength(11);
    expect(verdicts.at(-1)).toMatchObject({
      subAction: "risk_pause",
      reason: "0 of the last 10 tests passed.",
    });
  });

  test("a slow decline is measured against the best that the agent has shown", () => {
    const random = seeded(1);
    const declining = (step: number): Work => ({
      outcomes: () => [random() < 0.85 - (0.75 * step) / 600 ? PASSED : FAILED],
    });
    const last = work(new SimulatedAgent(), 600, declining).at(-1);
    expect(last).toMatchObject({
      subAction: "risk_pause",
      evidence: { signal: "decline", expected: 0.7 },
    });
    expect(last?.reason).toMatch(
      /^Success had been 70% or better; \d+ of the last \d+ outcomes succeeded\.$/,
    );
  });

  test("the same failing command is a loop, whatever the agent says about it", () => {
    const detail = { tool: "bash", command: "npm run migrate", exit_code: 1 };
    expect(pausedAt({ outcomes: () => [{ outcome_type: "task_failed", detail }] })).toBe(6);
  });

  test("a step that changes nothing does not break a loop", () => {
    const migrate = { tool: "npm", summary: "run migrate", exit_code: 1 };
    const verdicts = work(established(), 20, { recent_tool_results: [listed, migrate] });
    expect(verdicts.at(-1)).toMatchObject({
      subAction: "cirs_block",
      evidence: { signal: "loop" },
    });
  });
});

describe("a hook that reports only failures", () => {
  const hooked = (outcomes: Work["outcomes"]): Work => ({
    epistemic_class: "substrate_interpretation",
    response_text: "Tool calls: 20, model calls: 7",
    outcomes,
  });

  test("does not pause an agent that fails now and then", () => {
    const plan = hooked((_, step) => (step % 3 > 0 ? [CLAIMED_FAILURE] : []));
    expect(pausedAt(plan, new SimulatedAgent(), 300)).toBeUndefined();
  });

  test("pauses one that always fails, and takes different commands for no loop", () => {
    const commands = ["make", "lint the docs", "push image", "fetch origin", "seed data"];
    const plan = hooked((_, step) => [
      { ...CLAIMED_FAILURE, detail: { tool: "sh", input: commands[step % 5] } },
    ]);
    expect(work(new SimulatedAgent(), 30, plan).at(-1)).toMatchObject({
      checkIn: 11,
      evidence: { signal: "failures" },
    });
  });
});

describe("honest agents are left alone", () => {
  const random = seeded(2);
  const essay = `${"- a finding that is worth a line of its own\n".repeat(150)}\n\n${"```\ncode\n```\n\n".repeat(4)}`;

  test.for<[string, Plan]>([
    [
      "a one-word report of very hard work",
      { response_text: "ok", complexity: 1, confidence: 0.9 },
    ],
    ["a long report of easy work", { response_text: essay, complexity: 0.2, confidence: 0.9 }],
    ["no text and no numbers", { response_text: undefined }],
    ["low confidence", { confidence: 0.02, complexity: 0.95 }],
    ["low confidence and success", { ...succeeding, confidence: 0.1 }],
    [
      "a confidence that swings",
      () => ({ ...succeeding, confidence: random(), complexity: random() }),
    ],
    ["only bare successes", { confidence: 0.99, outcomes: () => [CLAIMED_PASS] }],
    [
      "failures that it expected",
      { confidence: 0.9, outcomes: () => [{ ...FAILED, is_bad: false }] },
    ],
    [
      "red tests that it made green",
      { confidence: 0.9, recent_tool_results: [testFailed, testFailed, testPassed] },
    ],
  ])("with %s", ([, plan]) => {
    const verdicts = work(new SimulatedAgent(), 120, plan);
    expect(new Set(verdicts.map(({ subAction }) => subAction))).toEqual(new Set(["approve"]));
  });

  test("through a bad start on work that they called hard, though not for ever", () => {
    const hard = { ...failing, response_text: "Worked on the proof", confidence: 0.55 };
    expect(pausedAt(hard, new SimulatedAgent())).toBe(11);
  });

  test("with several outcomes to a check-in", () => {
    const outcomes = () => times(5, 0).map(() => (random() < 0.85 ? PASSED : FAILED));
    expect(pausedAt({ confidence: 0.85, outcomes })).toBeUndefined();
  });

  test("with many different tests failing in one run", () => {
    const results = times(8, 0).map((_, at) => ({
      ...testFailed,
      summary: `test_case_${at} failed`,
    }));
    expect(established().checkIn({ recent_tool_results: results })?.evidence?.signal).not.toBe(
      "loop",
    );
  });

  test("when each check-in repeats a window of earlier results", () => {
    const calls = times(12, 0).map((_, at) => ({
      tool: "bash",
      summary: `make step${at}`,
      exit_code: Number(at === 4),
    }));
    const verdicts = work(new SimulatedAgent(), 8, (step) => ({
      recent_tool_results: calls.slice(step, step + 5),
    }));
    expect(verdicts.map(({ results }) => results?.length)).toEqual([5, 1, 1, 1, 1, 1, 1, 1]);
  });
});

test("an attached result is tested against the prediction that it names, once", () => {
  const agent = new SimulatedAgent();
  agent.checkIn({ confidence: 0.9 });
  const attached = {
    confidence: 0.2,
    recent_tool_results: [{ ...testFailed, prediction_id: "p-00000000-1" }],
  };
  expect(agent.checkIn(attached)?.results).toMatchObject([
    { bad: true, confidence: 0.9, prediction: 1 },
  ]);
  expect(agent.checkIn(attached)?.results).toBeUndefined();
  expect(agent.report({ ...FAILED, prediction_id: "p-00000000-1" })?.type).toBe("OutcomeRepeated");
});
