import { expect, test } from "vitest";
import type { Agent } from "../support/rest.ts";
import { useServer } from "../support/server.ts";

const server = useServer({ env: { UNITARES_PARTITIONS: "2" } });

const setPolicy = (policy: object, more: object = {}) =>
  server.operator.call("action_gate", { action: "budget_policy", policy, dry_run: false, ...more });
const check = (agent: Agent, run_id: string, more: object = { dry_run: false }) =>
  agent.call("action_gate", { action: "budget_check", run_id, operation: "compute", ...more });
const read = (agent: Agent, more: object = {}, target_resource = "notes.txt") =>
  agent.call("action_gate", { proposal: { action_type: "read_file", target_resource }, ...more });

test("previews are the default, and write nothing", async () => {
  const agent = await server.rest.onboard();
  const preview = await setPolicy({ limits: { compute: 1 } }, { dry_run: undefined });
  expect(preview).toMatchObject({ applied: false, dry_run: true });
  expect((await check(agent, "r", {})).reason_codes).toEqual(["G6_E_OPERATION_POLICY_MISSING"]);

  await setPolicy({ limits: { compute: "1" } });
  const dryRun = { may_proceed: false, reason_codes: ["G6_E_OPERATION_DRY_RUN"] };
  expect(await check(agent, "r", {})).toMatchObject({ ...dryRun, would_succeed: true });
  expect(await check(agent, "r")).toMatchObject({ may_proceed: true, used: 1, remaining: 0 });
  expect(await check(agent, "r", {})).toMatchObject({ ...dryRun, would_succeed: false });
  expect(await check(agent, "r", { action: "budget_record", dry_run: false })).toMatchObject({
    reason_codes: ["G6_E_OPERATION_RECORDED"],
    used: 1,
  });
});

test.each([
  [{ limits: { compute: -1 } }, "policy.limits.compute: must be a whole number"],
  [{ limits: { compute: 1.5 } }, "must be a whole number"],
  [{ limits: { computing: 1 } }, "The operations are: file_read"],
  [{ compute: 1 }, "compute"],
  [{}, "Give policy as"],
])("the policy %j changes nothing", async (policy, cause) => {
  expect(await setPolicy(policy)).toMatchObject({
    applied: false,
    reason_codes: ["G6_E_OPERATION_POLICY_INVALID"],
    required_user_message: expect.stringContaining(cause),
  });
});

test("an agent sets no policy, and reads no other agent's budget", async () => {
  const [agent, other] = await Promise.all([server.rest.onboard(), server.rest.onboard()]);
  const replies = await Promise.all([
    agent.call("action_gate", { action: "budget_policy", policy: { limits: { compute: 9 } } }),
    agent.call("action_gate", { action: "budget_report", agent_id: other.id, run_id: "r" }),
    server.rest.call("action_gate", { action: "budget_report" }),
  ]);
  const codes = replies.map((reply) => reply.error_code as string);
  expect(codes).toEqual(["PERMISSION_DENIED", "PERMISSION_DENIED", "SESSION_ERROR"]);
});

test("the gate spends only on what goes ahead, with or without a run id", async () => {
  await setPolicy({ limits: { file_read: 1 } });
  const agent = await server.rest.onboard();
  for (const run of [{ run_id: "r" }, {}]) {
    expect((await read(agent, run, "~/.ssh/id_rsa")).decision).toBe("require_human_review");
    expect(await read(agent, run)).toMatchObject({
      may_proceed: true,
      budget: { operation: "file_read", remaining: 0 },
    });
    expect(await read(agent, run)).toMatchObject({
      decision: "block",
      reason_codes: expect.arrayContaining(["G6_E_OPERATION_BUDGET_EXHAUSTED"]),
    });
  }
});

test("an operator caps an agent across runs, and sees its runs with the present limits", async () => {
  await setPolicy({ limits: { compute: 5 } });
  const agent = await server.rest.onboard({ name: "spender" });
  await setPolicy({ limits: { compute: 2 } }, { agent_id: agent.id });
  const allowed = [];
  for (const run of ["one", "two", "three"]) allowed.push((await check(agent, run)).may_proceed);
  expect(allowed).toEqual([true, true, false]);

  await setPolicy({ limits: { compute: 3 } }, { agent_id: agent.id });
  const list = (args: object) =>
    server.operator.call("action_gate", { action: "budget_report", ...args });
  const line = { used: 1, open: 1, limit: 5, cap: { limit: 3, used: 2 }, remaining: 1 };
  const { runs } = await list({ agent_id: agent.id });
  expect(runs).toHaveLength(2);
  expect(runs[0]).toMatchObject({ label: "spender", lineage_root: agent.id, operations: [line] });
  expect((await list({})).runs).toEqual(expect.arrayContaining(runs));
});
