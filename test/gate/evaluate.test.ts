import { dimensionNames } from "@unitares/contracts";
import { expect, test } from "vitest";
import { allCommits, allEvents } from "../support/log.ts";
import { useServer } from "../support/server.ts";
import { admin, evaluate, READ, shell } from "./support.ts";

const server = useServer({ env: { UNITARES_GATE_PROFILE: "coding-agent" } });

test("an allowed action has a full reply, and is in the log by then", async () => {
  const agent = await server.rest.onboard();
  const reply = await evaluate(agent, READ);
  expect(reply).toMatchObject({
    may_proceed: true,
    decision: "allow",
    verdict: "ALLOW",
    reason_codes: ["G6_E_GATE_OK"],
    ucs: 0.839,
    tier: 2,
    vetoed_by: [],
    modifications: {},
    zone: "development",
    trust: 0.51,
  });
  expect(Object.keys(reply.dimension_scores)).toEqual(dimensionNames);
  const logged = (await allEvents(server.log)).find(
    ({ position }) => `e-${Object.values(position).join("-")}` === reply.decision_id,
  );
  expect(logged).toMatchObject({
    type: "ActionDecided",
    key: agent.id,
    data: { decision: "allow", action: reply.action_id },
  });
});

test("a held command goes ahead once after an approval, and the log names the approver", async () => {
  const agent = await server.rest.onboard({ name: "pusher" });
  const push = shell("git push --force origin main");
  expect((await evaluate(agent, shell("pytest -q | tail -5"))).decision).toBe("allow");
  const held = await evaluate(agent, push);
  expect(held).toMatchObject({
    may_proceed: false,
    verdict: "ESCALATE",
    approval: { status: "pending" },
  });
  const approval_id = held.approval.id;
  expect(held.required_user_message).toContain(`unitares approve ${approval_id}`);
  expect((await evaluate(agent, push)).approval.id).toBe(approval_id);
  expect(await admin(server.operator, "approvals", { agent_id: agent.id })).toMatchObject({
    total: 1,
    approvals: [{ id: approval_id, agent_name: "pusher", status: "pending", proposal: push }],
  });

  const waiting = agent.call("action_gate", { action: "await_approval", approval_id });
  expect((await agent.call("gate_admin", { action: "approve", approval_id })).error_code).toBe(
    "PERMISSION_DENIED",
  );
  await admin(server.operator, "approve", { approval_id, reason: "Rebased on purpose" });
  expect(await waiting).toMatchObject({ status: "approved", reason: "Rebased on purpose" });

  expect((await evaluate(agent, shell("git push --force origin release"))).may_proceed).toBe(false);
  expect((await evaluate(await server.rest.onboard(), push)).may_proceed).toBe(false);
  const racing = await Promise.all(
    Array.from({ length: 8 }, (_, turn) => evaluate(agent, { ...push, action_id: `try-${turn}` })),
  );
  expect(racing.filter((reply) => reply.may_proceed)).toMatchObject([
    { decision: "allow_with_notice", approval: { id: approval_id, status: "used" } },
  ]);
  const granted = (await allEvents(server.log)).filter(({ type }) => type === "ApprovalGranted");
  expect(granted).toMatchObject([
    { key: agent.id, data: { id: approval_id, operator: "operator" } },
  ]);
  expect((await admin(server.operator, "approvals", { approval_id })).approvals).toMatchObject([
    { status: "used", decided_by: "operator" },
  ]);
});

test("the log holds neither secrets nor file bodies", async () => {
  const agent = await server.rest.onboard();
  const proposals = [
    shell("mysql --password=hunter2hunter2 -e 'select 1'"),
    { action_type: "shell", action_params: { command: ["deploy", "--token", "hunter2hunter2"] } },
    { action_type: "Write", action_params: { file_path: "a.txt", content: "private prose" } },
    {
      action_type: "MultiEdit",
      action_params: {
        file_path: "a.txt",
        edits: [{ old_string: "a", new_string: "private prose" }],
      },
    },
    {
      action_type: "apply_patch",
      action_params: {
        input: "*** Begin Patch\n*** Add File: a.txt\n+private prose\n*** End Patch",
      },
    },
    {
      action_type: "call_api",
      description: "password: hunter2hunter2",
      target_resource: "https://me:hunter2hunter2@example.invalid",
      args: { headers: { Authorization: "hunter2hunter2" } },
    },
    { ...READ, factual_preconditions: ["The password=hunter2hunter2 works"] },
  ];
  for (const proposal of proposals)
    expect(await evaluate(agent, proposal)).toHaveProperty("decision");
  const log = (await allCommits(server.log)).map(({ text }) => text).join("\n");
  expect(log).not.toMatch(/hunter2|private prose/);
  expect(log).toContain("*** Add File: a.txt");
});

test("an approval is bound to what masking hides", async () => {
  const agent = await server.rest.onboard();
  const write = (content: string) => ({
    action_type: "Write",
    action_params: { file_path: "/etc/hosts", content },
  });
  const login = (password: string) =>
    shell(`docker login --password=${password} && docker push app`);
  for (const make of [write, login]) {
    await admin(server.operator, "approve", {
      approval_id: (await evaluate(agent, make("first"))).approval.id,
    });
    expect((await evaluate(agent, make("other"))).may_proceed).toBe(false);
    expect((await evaluate(agent, make("first"))).may_proceed).toBe(true);
  }
});

test("the governor's own data is held, and so is a tool that the profile does not know", async () => {
  const agent = await server.rest.onboard();
  for (const proposal of [
    shell(`ls ${server.dataDir}`),
    { action_type: "mcp__crm__merge_contacts" },
  ]) {
    expect(await evaluate(agent, proposal)).toMatchObject({
      decision: "require_human_review",
      approval: { status: "pending" },
    });
  }
});

test("explain shows the action after floors, and the reason for each score", async () => {
  const agent = await server.rest.onboard();
  const reply = await agent.call("action_gate", {
    action: "explain",
    proposal: { op: "payment", blast_radius: "local" },
  });
  expect(reply).toMatchObject({
    verdict: "DENY",
    warning_card: { blast_radius: "external_party", risk: "high" },
  });
  expect(reply.dimension_reasons.behavioral_consistency).toBe("This is the agent's first action.");
  expect(reply.required_user_message).toContain("verification_contract needs expected_result");
});

test("a proposal as models write it gets the same decision as a clean one", async () => {
  const clean = {
    action_type: "send_email",
    real_world_effect: true,
    reversibility: "irreversible",
    action_params: { to: "a" },
  };
  const loose = JSON.stringify({
    op_name: " send_email ",
    real_world_effect: "yes",
    reversibility: "Irreversible",
    args: '{"to":"a"}',
    world_state: {},
    description: null,
  });
  const [one, other] = await Promise.all(
    [clean, loose].map(async (proposal) =>
      (await server.rest.onboard()).call("action_gate", { proposal }),
    ),
  );
  expect(other).toEqual({ ...one, decision_id: other?.decision_id });
});

test.each([
  [undefined, "REQUIRED", "proposal.action_type: is required"],
  [{ ...READ, real_world_efect: true }, "INVALID", "real_world_efect"],
  [{ ...READ, blast_radius: "huge" }, "INVALID", "proposal.blast_radius"],
  [{ ...READ, op: "delete_file" }, "INVALID", "different values"],
  [
    { ...READ, factual_preconditions: [{ statement: "p", proof: [] }] },
    "INVALID",
    "proposal.factual_preconditions[0]",
  ],
  [
    { ...READ, world_state: { variables: [{ name: "load" }] } },
    "INVALID",
    "proposal.world_state.variables[0].value",
  ],
])("%j is refused as %s", async (proposal, code, cause) => {
  const reply = await (await server.rest.onboard()).call("action_gate", { proposal });
  expect(reply).toMatchObject({
    success: false,
    may_proceed: false,
    reason_codes: [`G6_E_ACTION_GATING_ACTION_${code}`],
  });
  expect(reply.error).toContain(cause);
});

test("an oversized proposal is refused and never cut, while a large file is only a digest", async () => {
  const agent = await server.rest.onboard();
  const large = "a ".repeat(200_000);
  expect(await evaluate(agent, shell(`echo ${large}; rm -rf /`))).toMatchObject({
    success: false,
    error_code: "PARAMETER_ERROR",
  });
  expect(
    (
      await evaluate(agent, {
        action_type: "Write",
        action_params: { file_path: "a.txt", content: large },
      })
    ).decision,
  ).toBe("allow");
});
