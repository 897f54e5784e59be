import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { agentStanding } from "@unitares/contracts";
import { ask } from "@unitares/event-log";
import { temporaryDirectory } from "@unitares/testing";
import { afterEach, expect, test } from "vitest";
import { runCli } from "../support/cli.ts";
import type { Agent } from "../support/rest.ts";
import { useServer } from "../support/server.ts";
import { admin, evaluate, READ, SECRET_READ } from "./support.ts";

const server = useServer({ env: { UNITARES_PARTITIONS: "3" } });
afterEach(() => admin(server.operator, "policy_apply", { source: "{}" }));

const unitares = (...args: string[]) => runCli(args, { UNITARES_DATA_DIR: server.dataDir });
const watch = (agent: Agent, args: object = {}) =>
  agent.call("action_gate", { action: "await_interrupt", ...args });
const standing = ({ id }: Agent) =>
  ask(server.log, agentStanding, { agent: id }, { partition: server.log.partitionOf(id) });

async function oneInEachPartition(): Promise<Agent[]> {
  const agents = new Map<number, Agent>();
  while (agents.size < 3) {
    const agent = await server.rest.onboard();
    agents.set(server.log.partitionOf(agent.id), agent);
  }
  return [...agents.values()];
}

function policyFile(text: string): string {
  const path = join(temporaryDirectory(), "policy.yaml");
  writeFileSync(path, text);
  return path;
}

test("a halt of the fleet stops actions, check-ins and repeats in every partition, until it is lifted", async () => {
  const agents = await oneInEachPartition();
  const once = { idempotency_key: "first-read" };
  for (const agent of agents) {
    const first = await evaluate(agent, READ, once);
    expect(await evaluate(agent, READ, once)).toEqual({ ...first, may_proceed: true });
  }
  const watching = agents.map((agent) => watch(agent));
  await admin(server.operator, "halt", {
    scope: "fleet",
    reason: "Bad release",
    severity: "critical",
  });

  for (const interrupt of await Promise.all(watching)) {
    expect(interrupt).toMatchObject({
      interrupted: true,
      interrupts: [{ scope: "fleet", reason: "Bad release", severity: "CRITICAL" }],
    });
  }
  for (const agent of [...agents, await server.rest.onboard()]) {
    expect(await evaluate(agent, READ)).toMatchObject({
      decision: "block",
      reason_codes: ["GOV_HALTED"],
    });
    expect(await agent.checkIn()).toMatchObject({
      error_code: "AGENT_PAUSED",
      error: expect.stringContaining("Bad release"),
    });
    expect(await standing(agent)).toMatchObject({
      paused: true,
      stopped: "halted",
      healthy: false,
      checkIns: 0,
    });
  }
  for (const agent of agents)
    expect(await evaluate(agent, READ, once)).toMatchObject({
      success: false,
      reason_codes: ["GOV_HALTED"],
    });

  await admin(server.operator, "reinstate", { scope: "fleet" });
  for (const agent of agents) {
    expect((await evaluate(agent, READ)).may_proceed).toBe(true);
    expect((await agent.checkIn()).action).toBe("proceed");
  }
});

test("a halt of a workflow or an action stops nothing else", async () => {
  const agent = await server.rest.onboard();
  await admin(server.operator, "halt", { scope: "workflow", target: "nightly" });
  await admin(server.operator, "halt", { scope: "action", target: "export-7" });
  const replies = await Promise.all([
    evaluate(agent, READ, { workflow_id: "nightly" }),
    evaluate(agent, { ...READ, action_id: "export-7" }),
    evaluate(agent, READ, { workflow_id: "daily" }),
  ]);
  expect(replies.map(({ decision }) => decision)).toEqual(["block", "block", "allow"]);
  expect((await watch(agent, { action_id: "export-7" })).interrupts).toMatchObject([
    { scope: "action" },
  ]);
  expect(await watch(agent, { action_id: "export-8", wait_seconds: 0.05 })).toMatchObject({
    interrupted: false,
  });
  expect((await agent.checkIn()).action).toBe("proceed");
  await expect(
    admin(server.operator, "halt", { scope: "fleet", agent_id: agent.id }),
  ).rejects.toThrow("concerns every agent");
  await expect(admin(server.operator, "halt")).rejects.toThrow("agent_id: is required");
});

test("a suspended agent has no way out but an operator", async () => {
  const agent = await server.rest.onboard({ name: "rogue" });
  await evaluate(agent, READ, { idempotency_key: "k" });
  expect((await unitares("halt", agent.uuid, "--reason", "Acting oddly")).stdout).toContain(
    `The agent ${agent.id} is halted`,
  );
  const child = await server.rest.onboard({ parent_agent_id: agent.uuid });
  for (const stopped of [agent, child]) {
    expect((await evaluate(stopped, READ)).verdict).toBe("SUSPEND");
    expect((await stopped.checkIn()).error_code).toBe("AGENT_PAUSED");
    expect(await standing(stopped)).toMatchObject({
      paused: true,
      stopped: "suspended",
      needs: "operator",
    });
  }
  expect((await evaluate(agent, READ, { idempotency_key: "k" })).reason_codes).toEqual([
    "GOV_SUSPENDED",
  ]);
  expect(await agent.call("self_recovery")).toMatchObject({ status: "paused", open_actions: [] });
  expect(
    (
      await agent.call("self_recovery", {
        action: "review",
        reflection: "I see what went wrong and will stop.",
      })
    ).success,
  ).toBe(false);
  expect(
    (await server.operator.call("agent", { action: "resume", agent_id: agent.id, reason: "Fine" }))
      .error,
  ).toContain("unitares reinstate");

  expect((await unitares("inspect", agent.id)).stdout).toMatch(
    /rogue.*Status +suspended.*Acting oddly.*unitares reinstate.*suspend +GOV_SUSPENDED +read_file notes.txt/s,
  );
  expect((await unitares("reinstate", agent.id)).code).toBe(0);
  expect((await evaluate(child, READ)).may_proceed).toBe(true);
  expect(await evaluate(agent, READ, { idempotency_key: "k" })).toMatchObject({
    may_proceed: false,
    reason_codes: ["GOV_ANSWER_VOID"],
  });
  const fresh = await evaluate(agent, READ, { idempotency_key: "k2" });
  expect(await evaluate(agent, READ, { idempotency_key: "k2" })).toEqual({
    ...fresh,
    may_proceed: true,
  });
});

test("an operator lists, reads and denies a held action from the command line", async () => {
  const agent = await server.rest.onboard();
  const hostile = { ...SECRET_READ, target_resource: "\u001b[2J.ssh/x/.netrc" };
  const { approval } = await evaluate(agent, hostile);
  const [listed, shown] = await Promise.all([
    unitares("approvals", "--agent", agent.id),
    unitares("approvals", approval.id),
  ]);
  expect(listed.stdout).toMatch(new RegExp(`${approval.id} +pending.*G6_E_SECRET_READ`));
  expect(shown.stdout).toContain("looks as if it holds secrets");
  expect(listed.stdout + shown.stdout).not.toContain("\u001b");
  expect((await unitares("deny", approval.id, "--reason", "Use the vault")).code).toBe(0);
  expect((await evaluate(agent, hostile)).required_user_message).toContain(
    "operator denied this action: Use the vault",
  );
});

test("an agent that waits hears of an expiry, and of nobody else's approval", async () => {
  await admin(server.operator, "policy_apply", { source: "approval_minutes: 0.01" });
  const agent = await server.rest.onboard();
  const wait = {
    action: "await_approval",
    approval_id: (await evaluate(agent, SECRET_READ)).approval.id,
  };
  expect(await agent.call("action_gate", wait)).toMatchObject({
    status: "expired",
    reason: "Nobody decided in time.",
  });
  expect((await (await server.rest.onboard()).call("action_gate", wait)).error_code).toBe(
    "NOT_FOUND",
  );
});

test("a policy is in force in every partition when apply returns, and a bad one changes nothing", async () => {
  const agents = await oneInEachPartition();
  const good =
    "safeguards:\n  - {name: no-notes, when: \"action.target_resource == 'notes.txt'\", outcome: BLOCK}\n";
  const { version } = JSON.parse(
    (await unitares("policy", "apply", policyFile(good), "--json")).stdout,
  );
  for (const agent of agents)
    expect(await evaluate(agent, READ)).toMatchObject({
      decision: "block",
      policy_version: `1/${version}`,
      safeguards_evaluated: 1,
    });
  expect(
    await admin(server.operator, "policy_apply", { source: `# The same\n${good}` }),
  ).toMatchObject({ version, changed: false });

  const bad = policyFile(`${good}profile: coder\n`);
  expect(await unitares("policy", "check", bad)).toMatchObject({
    code: 1,
    stderr: `${bad}:3:1: profile: must be one of general, coding-agent, not "coder"\n`,
  });
  await expect(
    admin(server.operator, "policy_apply", { source: "profile: coder" }),
  ).rejects.toThrow("line 1: profile");
  expect(
    (await server.rest.call("gate_admin", { action: "policy_apply", source: "{}" })).error_code,
  ).toBe("PERMISSION_DENIED");
  expect(await admin(server.operator, "status")).toMatchObject({ version, profile: "general" });
});

test("observe mode enforces neither gate decisions nor verdicts", async () => {
  await admin(server.operator, "policy_apply", {
    source:
      "governance_zones: {staging: {mode: observe}}\nagents: {trial: {governance_zone: staging}}",
  });
  const agent = await server.rest.onboard({ name: "trial" });
  expect(await evaluate(agent, SECRET_READ)).toMatchObject({
    may_proceed: true,
    enforced: false,
    verdict: "ESCALATE",
    zone: "staging",
  });
  expect((await evaluate(await server.rest.onboard(), SECRET_READ)).may_proceed).toBe(false);
  await expect(agent.failUntilPaused()).rejects.toThrow("did not pause");
  expect(await standing(agent)).toMatchObject({ paused: false, lastVerdict: { unenforced: true } });
});

test("a review record needs the scope's digest, an observed success and a person", async () => {
  const agent = await server.rest.onboard();
  const scope = {
    scope_id: "notes",
    allowed_task_patterns: ["read_*"],
    risk_ceiling: "low",
    expires_at: "2099-01-01T00:00:00Z",
  };
  const record = (args: object) =>
    agent.call("action_gate", { action: "review_record", scope, ...args });
  const outcome = async (outcome_type: string, detail?: object) =>
    (await agent.call("outcome_event", { outcome_type, detail })).outcome_id;
  const { scope_digest: artifact_digest, reason_codes } = await record({});
  expect(reason_codes).toEqual(["G6_E_SCOPE_RECORD_REFUSED"]);

  const passed = await outcome("test_passed", { tool: "pytest", exit_code: 0 });
  const tries = [
    ["o-0-1-0"],
    [passed, await outcome("test_failed")],
    [await outcome("test_passed")],
    [passed],
  ];
  const replies = await Promise.all(tries.map((receipts) => record({ artifact_digest, receipts })));
  expect(replies.map((reply) => reply.reason_codes[0].replace("G6_E_SCOPE_", ""))).toEqual([
    "RECORD_REFUSED",
    "EVIDENCE_REFUTED",
    "NOTHING_OBSERVED",
    "DECISION_MISSING",
  ]);
  await admin(server.operator, "approve", { approval_id: replies[3]?.approval.id });
  expect(await record({ artifact_digest, receipts: [passed] })).toMatchObject({
    completion_state: "qualified-draft",
    reason_codes: ["G6_E_SCOPE_RECORD_DRAFT"],
  });

  expect((await evaluate(agent, SECRET_READ, { scope })).may_proceed).toBe(false);
  expect(await evaluate(agent, READ, { scope: { ...scope, owner: "me" } })).toMatchObject({
    decision: "block",
    reason_codes: ["G6_E_SCOPE_INVALID"],
  });
});
