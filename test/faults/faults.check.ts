import { expect, test } from "vitest";
import { Dice } from "./dice.ts";
import { shortPlan } from "./plan.ts";
import { describeRound, failures, invariantTable } from "./report.ts";
import { runFaults } from "./run.ts";

test("every invariant holds through every kind of fault", async () => {
  const dice = new Dice(1);
  const result = await runFaults({
    rounds: shortPlan(dice),
    dice,
    pace: 0.5,
    onRound: (played) => console.log(describeRound(played)),
  });
  console.log(invariantTable(result.findings));
  expect(failures(result.findings)).toEqual([]);
  expect(result.fenced).toBeGreaterThan(0);
});
