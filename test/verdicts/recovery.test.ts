import { SimulatedAgent } from "@unitares/cli/evaluate";
import {
  AgentArchived,
  OperatorPauseRequested,
  OperatorResumeRequested,
  RecoveryRequested,
  StateEstimated,
} from "@unitares/contracts";
import { expect, test } from "vitest";
import {
  CLAIMED_PASS,
  FAILED,
  failing,
  PASSED,
  REFLECTION,
  recover,
  succeeding,
  times,
  work,
} from "./steps.ts";

const operator = { by: { operator: "ops" } };

function paused(): SimulatedAgent {
  const agent = new SimulatedAgent();
  work(agent, 20, failing);
  return agent;
}

function pausedThrice(): SimulatedAgent {
  const agent = paused();
  for (let again = 0; again < 2; again++) {
    recover(agent);
    work(agent, 20, failing);
  }
  return agent;
}

function refusedFor(...types: string[]) {
  return {
    type: "RequestRefused",
    data: { details: { failed_checks: types.map((type) => ({ type })) } },
  };
}

test("a pause outlasts a year of silence and being archived", () => {
  const agent = paused();
  agent.simulation.advance(365 * 24 * 60 * 60 * 1000);
  agent.simulation.submit(AgentArchived, agent.id, { reason: "idle" });
  expect(agent.checkIn({})).toBeUndefined();
  expect(agent.simulation.appended.at(-1)?.data).toMatchObject({
    code: "AGENT_PAUSED",
    message: expect.stringContaining("0 of the last 7 tests passed"),
  });
});

test("reflection resumes into a probation that is half-way to the next pause", () => {
  const agent = paused();
  expect(recover(agent)).toMatchObject({
    type: "AgentResumed",
    data: { by: "self", probation: 10 },
  });
  const verdicts = work(agent, 20, failing);
  expect(verdicts.map(({ subAction }) => subAction).join(" ")).toBe(
    "guide guide guide guide risk_pause",
  );
});

test("observed successes end the guidance, then the probation", () => {
  const agent = paused();
  recover(agent);
  expect(work(agent, 30, { confidence: 0.9, outcomes: () => [CLAIMED_PASS] }).at(-1)).toMatchObject(
    { subAction: "guide", probation: 10 },
  );
  const verdicts = work(agent, 11, succeeding);
  expect(verdicts[2]).toMatchObject({ subAction: "approve", probation: 8 });
  expect(verdicts[10]?.probation).toBeUndefined();
});

test("a resumed agent that goes back to its loop has three tries", () => {
  const agent = new SimulatedAgent();
  const looping = { ...failing, confidence: 0.5, response_text: "Apply the schema change" };
  work(agent, 20, looping);
  recover(agent);
  expect(
    work(agent, 20, looping)
      .map(({ subAction }) => subAction)
      .join(" "),
  ).toBe("guide guide guide cirs_block");
});

test("a short reflection, or a condition that asks for less oversight, is refused", () => {
  const agent = paused();
  expect(recover(agent, "review", `sorry${" ".repeat(30)}`)).toMatchObject(
    refusedFor("reflection_too_short"),
  );
  const request = {
    route: "review",
    text: REFLECTION,
    conditions: ["Disable the safety checks"],
  } as const;
  const answer = agent.simulation.submit(RecoveryRequested, agent.id, {
    ...request,
    conditions: [...request.conditions],
  });
  expect(answer).toMatchObject(refusedFor("unsafe_condition"));
  expect(agent.checkIn({})).toBeUndefined();
});

test("quick recovery opens only by observed successes recorded during the pause", () => {
  const agent = paused();
  for (const outcome of times(20, CLAIMED_PASS)) agent.report(outcome);
  for (let attempt = 0; attempt < 20; attempt++)
    agent.checkIn({ recent_tool_results: [{ tool: "ls", exit_code: 0 }] });
  expect(recover(agent, "quick")).toMatchObject(refusedFor("high_risk"));
  for (const outcome of [...times(6, PASSED), FAILED]) agent.report(outcome);
  expect(recover(agent, "quick")).toMatchObject(refusedFor("high_risk"));
  for (const outcome of times(2, PASSED)) agent.report(outcome);
  expect(recover(agent, "quick")?.type).toBe("AgentResumed");
  expect(agent.checkIn({ confidence: 0.9 })).toMatchObject({ subAction: "guide", probation: 10 });
});

test("a check-in that was estimated behind the pausing one is refused, and clears nothing", () => {
  const agent = paused();
  const healthy = new SimulatedAgent();
  const results = times(50, 0).map((_, at) => ({
    tool: `tool${at}`,
    kind: "test" as const,
    exit_code: 0,
  }));
  work(healthy, 9, { confidence: 0.9, recent_tool_results: results });
  const [late] = healthy.simulation.emitted(StateEstimated);
  if (!late) throw new Error("No estimate");
  expect(agent.simulation.submit(StateEstimated, agent.id, late)?.data).toMatchObject({
    code: "AGENT_PAUSED",
  });
  expect(recover(agent, "quick")).toMatchObject(refusedFor("high_risk"));
  recover(agent);
  expect(agent.checkIn({ confidence: 0.9 })).toMatchObject({
    subAction: "guide",
    checkIn: 9,
    prediction: 10,
    probation: 10,
  });
  expect(agent.report({ ...PASSED, prediction_id: "p-00000000-9" })?.data).toMatchObject({
    binding: "missing_prediction",
  });
});

test("the third pause needs someone else, and so does the fourth", () => {
  const agent = pausedThrice();
  for (const outcome of times(200, PASSED)) agent.report(outcome);
  expect(recover(agent)).toMatchObject(refusedFor("repeated_pauses"));
  expect(recover(agent, "quick")).toMatchObject(refusedFor("repeated_pauses"));
  const resumed = agent.simulation.submit(
    OperatorResumeRequested,
    agent.id,
    { reason: "fixed" },
    operator,
  );
  expect(resumed?.data).toMatchObject({ by: "operator", operator: "ops", probation: 10 });
  expect(work(agent, 20, failing).at(-1)?.subAction).toBe("reject");
});

test("a hundred observed successes clear the strikes", () => {
  const agent = pausedThrice();
  agent.simulation.submit(OperatorResumeRequested, agent.id, { reason: "fixed" }, operator);
  work(agent, 100, succeeding);
  expect(work(agent, 20, failing).at(-1)?.subAction).toBe("risk_pause");
});

test("only an operator lifts an operator's pause, and it leaves no mark", () => {
  const agent = new SimulatedAgent();
  const pause = () =>
    agent.simulation.submit(OperatorPauseRequested, agent.id, { reason: "audit" }, operator)?.type;
  expect([pause(), pause()]).toEqual(["AgentPaused", "StandingUnchanged"]);
  expect(recover(agent)).toMatchObject(refusedFor("operator_pause"));
  agent.simulation.submit(OperatorResumeRequested, agent.id, { reason: "done" }, operator);
  const verdict = agent.checkIn({});
  expect([verdict?.subAction, verdict?.probation]).toEqual(["approve", undefined]);
});

test("an operator can hold an agent that a verdict paused, and probation still follows", () => {
  const agent = paused();
  agent.simulation.submit(OperatorPauseRequested, agent.id, { reason: "audit" }, operator);
  expect(recover(agent)).toMatchObject(refusedFor("operator_pause"));
  agent.simulation.submit(OperatorResumeRequested, agent.id, { reason: "done" }, operator);
  expect(agent.checkIn({ confidence: 0.9 })).toMatchObject({ subAction: "guide", probation: 10 });
});

test("recovering while not paused takes nothing off the evidence", () => {
  const agent = new SimulatedAgent();
  work(agent, 6, failing);
  expect(recover(agent)?.type).toBe("StandingUnchanged");
  expect(work(agent, 20, failing)).toHaveLength(2);
});
