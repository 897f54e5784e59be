import { SimulatedAgent } from "@unitares/cli/evaluate";
import { expect, test } from "vitest";
import { failing, succeeding, type Work, work } from "./steps.ts";

const CHORES = ["Fix the parser", "Tidy the cache", "Run the linter", "Update the lockfile"];
const LOOPED = { subAction: "cirs_block", reason: "The same step failed 7 times in a row." };

const stuckOn = (response_text: string | undefined): Work => ({
  ...failing,
  confidence: 0.5,
  response_text,
});

test("an agent that varies its work is caught repeating a step that once succeeded", () => {
  const agent = new SimulatedAgent();
  work(agent, 40, (step) => ({ ...succeeding, response_text: CHORES[step % CHORES.length] }));
  const verdicts = work(agent, 20, stuckOn(CHORES[1]));
  expect(verdicts).toHaveLength(8);
  expect(verdicts.at(-1)).toMatchObject(LOOPED);
});

test("an agent that stays on each task may fail in a streak when it returns to one", () => {
  const agent = new SimulatedAgent();
  work(agent, 40, (step) => ({ ...succeeding, response_text: CHORES[Math.floor(step / 10)] }));
  const verdicts = work(agent, 9, stuckOn(CHORES[1]));
  expect(verdicts.map(({ evidence }) => evidence?.signal)).not.toContain("loop");
  expect(verdicts).toHaveLength(9);
});

test("a success attached to the first check-in of a loop does not excuse the loop", () => {
  const agent = new SimulatedAgent();
  // Each check-in brings the result of the step before it, and all read alike.
  const verdicts = work(agent, 60, (step) => ({
    confidence: step < 40 ? 0.85 : 0.5,
    response_text: `Step ${Math.min(step, 40)}: changed the code and ran the suite`,
    recent_tool_results: [{ tool: "pytest", summary: "pytest -q", exit_code: Number(step > 40) }],
  }));
  expect(verdicts).toHaveLength(48);
  expect(verdicts.at(-1)).toMatchObject(LOOPED);
});
