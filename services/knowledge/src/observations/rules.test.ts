import { FINDINGS, FindingReported } from "@unitares/contracts";
import { defineDecider, Simulation } from "@unitares/event-log";
import { expect, test } from "vitest";
import { observationRules, REMEMBERED_FINDINGS, REPEAT_WINDOW_MS } from "./rules.ts";

function given() {
  const log = new Simulation([defineDecider("knowledge", 1, observationRules)]);
  const finding = { type: "a_finding", message: "m", agentId: "a", agentName: "A", extra: {} };
  const isNew = (identity: string, condition?: string) => {
    const data = {
      ...finding,
      severity: "low",
      fingerprint: identity,
      identity,
      condition,
    } as const;
    return log.submit(FindingReported, FINDINGS, data)?.type === "FindingRecorded";
  };
  return { log, isNew };
}

test("a fingerprint is heard again after half an hour", () => {
  const { log, isNew } = given();
  expect(isNew("f")).toBe(true);
  log.advance(REPEAT_WINDOW_MS - 1);
  expect(isNew("f")).toBe(false);
  log.advance(1);
  expect(isNew("f")).toBe(true);
});

test("with a change token, only a change is heard", () => {
  const { log, isNew } = given();
  expect([isNew("f", "one"), isNew("f", "two")]).toEqual([true, true]);
  log.advance(10 * REPEAT_WINDOW_MS);
  expect(isNew("f", "two")).toBe(false);
});

test("the oldest fingerprints are forgotten first", () => {
  const { isNew } = given();
  for (let n = 0; n <= REMEMBERED_FINDINGS; n++) isNew(`f${n}`);
  expect([isNew("f1"), isNew("f0")]).toEqual([false, true]);
});
