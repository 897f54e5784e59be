import { serviceNames } from "@unitares/contracts";
import { expect, test } from "vitest";
import { Dice } from "./dice.ts";
import { longPlan, type Round, shortPlan } from "./plan.ts";
import { faultTable } from "./report.ts";

const kindsIn = (rounds: readonly Round[]) => rounds.flat().map(({ kind }) => kind);

test("a seed fixes the plan, which has at least the faults asked for", () => {
  const planned = (seed: number) => kindsIn(longPlan(new Dice(seed), 200));
  expect(planned(7)).toEqual(planned(7));
  expect(planned(7)).not.toEqual(planned(8));
  expect(planned(7).length).toBeGreaterThanOrEqual(200);
});

test("the short plan kills every service, and lacks only the disk that fills on every node", () => {
  const short = new Set(kindsIn(shortPlan(new Dice(1))));
  const long = new Set(kindsIn(longPlan(new Dice(1), 200)));
  expect([...long.difference(short)]).toEqual(["Full disk on every node"]);
  for (const service of serviceNames) expect(short).toContain(`SIGKILL of ${service}`);
});

test("a filter keeps only its kinds, and one that matches none is refused", () => {
  const kinds = new Set(kindsIn(longPlan(new Dice(1), 5, /wiped/)));
  expect([...kinds]).toEqual(["PostgreSQL wiped"]);
  expect(() => longPlan(new Dice(1), 5, /meteor/)).toThrow("No kind of fault matches");
});

test("the report counts the faults that missed their target", () => {
  const [round = []] = longPlan(new Dice(1), 1, /SIGKILL of policy/);
  const faults = round.map((fault) => ({ ...fault, detail: "" }));
  const played = [3000, 5100, 2000].map((resumeMs) => ({
    faults,
    resumeMs,
    struckAt: 0,
    repairedAt: 0,
  }));
  expect(faultTable(played)).toMatch(/policy \| 3 +\| 3\.0 s +\| 5\.1 s +\| 2 of 3 within 5 s/);
});
