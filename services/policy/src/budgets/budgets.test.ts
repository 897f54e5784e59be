import {
  AgentArchived,
  AgentOnboarded,
  BudgetCapRequested,
  BudgetCheckRequested,
  type BudgetPolicy,
  BudgetPolicyRequested,
  BudgetRecordRequested,
  FLEET,
  HaltRequested,
  type Policy,
  PolicySubmitted,
  SuspensionRequested,
} from "@unitares/contracts";
import { Simulation } from "@unitares/event-log";
import { beforeEach, expect, test } from "vitest";
import { policyService } from "../index.ts";
import { runs } from "./ledger.ts";
import { FORGETTABLE_AFTER_MS, REMEMBERED_RUNS } from "./run-slots.ts";

const HOUR = 3_600_000;
const operator = { by: { operator: "ada" } };
let log: Simulation;

function onboard(agent: string, parent?: string, root = parent ?? agent) {
  const profile = { zone: "development", registration: "no_roster_configured" } as const;
  log.submit(AgentOnboarded, agent, { ...profile, tags: [], parent, root });
}

function ask(request: typeof BudgetCheckRequested | typeof BudgetRecordRequested) {
  return (agent: string, run: string, operation = "compute") => {
    const answer = log.submit(request, agent, { run, operation }, { by: { agent } });
    const { code } = (answer?.data ?? {}) as { code?: string };
    return code?.replace("G6_E_OPERATION_", "") ?? answer?.type;
  };
}
const check = ask(BudgetCheckRequested);
const record = ask(BudgetRecordRequested);
const setPolicy = (policy: BudgetPolicy) => log.submit(BudgetPolicyRequested, FLEET, policy);
const applyFile = (policy: Policy) =>
  log.submit(PolicySubmitted, FLEET, { policy, digest: JSON.stringify(policy) }, operator);

beforeEach(() => {
  log = new Simulation([policyService.decider]);
  onboard("a");
  onboard("child", "a");
  onboard("grandchild", "child", "a");
  onboard("b");
});

test("refuses in order: input, operation, policy, permission, count", () => {
  expect(check("a", "", "nap")).toBe("INPUT_INVALID");
  expect(check("a", "r", "constructor")).toBe("UNKNOWN");
  expect(check("a", "r")).toBe("POLICY_MISSING");
  setPolicy({ limits: { compute: 1, email_send: 0 } });
  expect(check("a", "r", "file_read")).toBe("NOT_PERMITTED");
  expect(check("a", "r", "email_send")).toBe("BUDGET_EXHAUSTED");
  expect([check("a", "r"), check("a", "r")]).toEqual(["BudgetReserved", "BUDGET_EXHAUSTED"]);
});

test("a run's budget covers its subagents, and nobody else's run of that name", () => {
  setPolicy({ limits: { compute: 2 } });
  expect([check("child", "r"), check("grandchild", "r")]).not.toContain("BUDGET_EXHAUSTED");
  expect(check("a", "r")).toBe("BUDGET_EXHAUSTED");
  expect([check("b", "r"), check("a", "next")]).toEqual(["BudgetReserved", "BudgetReserved"]);
});

test("recording settles one reservation, and neither charges nor refunds", () => {
  setPolicy({ limits: { compute: 2 } });
  expect(record("a", "r")).toBe("RESERVATION_MISSING");
  check("a", "r");
  expect([record("child", "r"), record("a", "r")]).toEqual([
    "BudgetSettled",
    "RESERVATION_MISSING",
  ]);
  expect([check("a", "r"), check("a", "r")]).toEqual(["BudgetReserved", "BUDGET_EXHAUSTED"]);
});

test("a new policy replaces the limits and keeps what was used", () => {
  setPolicy({ limits: { compute: 1, llm_call: 1 } });
  check("a", "r");
  setPolicy({ limits: { compute: 2 } });
  expect([check("a", "r"), check("a", "r")]).toEqual(["BudgetReserved", "BUDGET_EXHAUSTED"]);
  expect(check("a", "r", "llm_call")).toBe("NOT_PERMITTED");
});

test("a policy file sets and removes its own limits, and leaves the tool's", () => {
  applyFile({ budgets: { limits: { compute: 0 } } });
  expect(check("a", "r")).toBe("BUDGET_EXHAUSTED");
  applyFile({});
  expect(check("a", "r")).toBe("POLICY_MISSING");
  setPolicy({ limits: { compute: 0 } });
  applyFile({ approval_minutes: 5 });
  expect(check("a", "r")).toBe("BUDGET_EXHAUSTED");
});

test("a cap holds across run ids and subagents, until an operator lifts it", () => {
  setPolicy({ limits: { compute: 10 } });
  check("a", "first");
  log.submit(BudgetCapRequested, "child", { agent_limits: { compute: 2 } }, operator);
  expect(check("a", "second")).toBe("BudgetReserved");
  log.advance(1000 * HOUR);
  expect(check("grandchild", "third")).toBe("BUDGET_EXHAUSTED");
  expect(check("b", "third")).toBe("BudgetReserved");
  log.submit(BudgetCapRequested, "a", { agent_limits: {} }, operator);
  expect(check("a", "third")).toBe("BudgetReserved");
});

test("a daily cap starts again at midnight UTC, and a run's limit does not", () => {
  setPolicy({ limits: { compute: 1 }, agent_limits: { compute: 1 }, period: "day" });
  check("a", "first");
  log.advance(24 * HOUR - 1);
  expect(check("a", "second")).toBe("BUDGET_EXHAUSTED");
  log.advance(1);
  expect(check("a", "first")).toBe("BUDGET_EXHAUSTED");
  expect(check("a", "second")).toBe("BudgetReserved");
});

test("archiving moves runs out of memory, and resets nothing", () => {
  setPolicy({ limits: { compute: 1 }, agent_limits: { compute: 2 } });
  check("a", "first");
  for (const agent of ["a", "child"]) log.submit(AgentArchived, agent, { reason: "idle" });
  expect(log.stateOf("policy").rows(runs).size).toBe(0);
  expect(check("child", "first")).toBe("BUDGET_EXHAUSTED");
  expect([check("a", "second"), check("a", "third")]).toEqual([
    "BudgetReserved",
    "BUDGET_EXHAUSTED",
  ]);
});

test("a flood of run ids is bounded, and pushes out no run that was used within a day", () => {
  setPolicy({
    limits: { compute: 1, llm_call: 1 },
    agent_limits: { compute: REMEMBERED_RUNS + 1 },
  });
  for (let run = 0; run < REMEMBERED_RUNS; run++) check("a", `run-${run}`);
  expect(check("a", "one-more")).toBe("TOO_MANY_RUNS");
  expect(check("b", "one-more")).toBe("BudgetReserved");

  log.advance(FORGETTABLE_AFTER_MS);
  expect(check("a", "run-1")).toBe("BUDGET_EXHAUSTED");
  check("a", "run-0", "llm_call");
  expect(check("a", "one-more")).toBe("BudgetReserved");
  expect(log.stateOf("policy").rows(runs).size).toBe(REMEMBERED_RUNS + 1);
  expect(log.stateOf("policy").get(runs, "a/run-0")?.used).toEqual({ compute: 1, llm_call: 1 });
  expect(log.stateOf("policy").get(runs, "a/run-1")).toBeUndefined();
  // The run is forgotten, and the cap is not.
  expect(check("a", "run-1")).toBe("BUDGET_EXHAUSTED");
});

test("nothing is reserved, or repeated, after a suspension or a halt", () => {
  setPolicy({ limits: { compute: 10 } });
  const once = { by: { agent: "child" }, idempotency: { key: "k", digest: "d" } };
  const repeat = () =>
    log.submit(BudgetCheckRequested, "child", { run: "r", operation: "compute" }, once);
  expect([repeat()?.type, repeat()?.type]).toEqual(["BudgetReserved", "RequestRepeated"]);
  const grounds = { reason: "Drill", severity: "HIGH" } as const;
  log.submit(SuspensionRequested, "a", grounds, operator);
  expect([check("child", "r"), repeat()?.type]).toEqual(["GOV_SUSPENDED", "RequestRefused"]);
  log.submit(HaltRequested, FLEET, { scope: "fleet", ...grounds }, operator);
  expect(check("b", "r")).toBe("GOV_HALTED");
});
