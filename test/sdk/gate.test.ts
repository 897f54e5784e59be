import { once } from "node:events";
import { linkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Agent, Client, Gate, type GateOptions, type GateReply } from "@unitares/sdk";
import { temporaryDirectory } from "@unitares/testing";
import { expect, test, vi } from "vitest";
import { useServer } from "../support/server.ts";
import { recorded, relayTo, uniqueName } from "./observe.ts";

const server = useServer();

const READ = { action_type: "read_file", target_resource: "notes.txt" };
const HELD = { action_type: "read_file", target_resource: "~/.ssh/id_rsa" };

const onboard = (url = server.url, name = uniqueName()) => new Client({ url }).onboard({ name });
const gateOf = async (options?: GateOptions) => new Gate(await onboard(), options);
const admin = (action: string, args: object) =>
  server.operator.call("gate_admin", { action, ...args });
const rule = (action: string, reason?: string) => (held: GateReply) =>
  admin(action, { approval_id: held.approval?.id, reason });
const cap = ({ id }: Agent, limits: object) =>
  server.operator.call("action_gate", {
    action: "budget_policy",
    agent_id: id,
    policy: { limits },
    dry_run: false,
  });

test("guarded runs what the gate allows, and never what it blocks", async () => {
  const [gate, work] = [await gateOf(), vi.fn(() => "done")];
  await expect(gate.guarded({ action_type: "send_email" }, work)).rejects.toMatchObject({
    name: "ActionRefusedError",
    decision: { decision: "block" },
  });
  expect(work).not.toHaveBeenCalled();
  expect(await gate.guarded(READ, work)).toBe("done");
});

test("a held action waits for a person, and runs once for each approval", async () => {
  const holds: GateReply[] = [];
  const [gate, work] = [await gateOf({ onHold: (held) => holds.push(held) }), vi.fn()];
  for (const turn of [1, 2]) {
    const running = gate.guarded(HELD, work);
    await expect.poll(() => holds).toHaveLength(turn);
    expect(work).toHaveBeenCalledTimes(turn - 1);
    await rule("approve")(holds.at(-1) as GateReply);
    await running;
  }
  expect(work).toHaveBeenCalledTimes(2);
});

test("a denial, an ended wait and a cancellation each leave the work undone", async () => {
  const work = vi.fn();
  const denied = await gateOf({ onHold: rule("deny", "Not that key") });
  await expect(denied.guarded(HELD, work)).rejects.toThrow("denied: Not that key");

  const warn = vi.fn();
  const impatient = await gateOf({ approvalWaitMs: 1, warn });
  await expect(impatient.guarded(HELD, work)).rejects.toThrow("Nobody has decided yet");
  expect(warn).toHaveBeenCalledWith(expect.stringMatching(/unitares approve ap-/));

  const cancel = new AbortController();
  const cancelled = await gateOf({ onHold: () => cancel.abort(new Error("Changed my mind")) });
  await expect(cancelled.guarded(HELD, work, cancel)).rejects.toThrow("Changed my mind");
  expect(work).not.toHaveBeenCalled();
});

test.each(["action", "workflow", "agent", "fleet"])(
  "a halt of the %s aborts the signal",
  async (scope) => {
    const agent = await onboard();
    const [action_id, workflowId] = [uniqueName(), uniqueName()];
    const target = { action: action_id, workflow: workflowId }[scope];
    const halt = scope === "agent" ? { agent_id: agent.id } : { scope, target };
    const gate = new Gate(agent, { workflowId });
    const reason = await gate.guarded({ ...READ, action_id }, async ({ signal }) => {
      await Promise.all([once(signal, "abort"), admin("halt", { ...halt, reason: "Drill" })]);
      return signal.reason as unknown;
    });
    expect(reason).toMatchObject({
      name: "InterruptedError",
      interrupts: [{ scope, reason: "Drill" }],
    });
    await expect(gate.guarded({ ...READ, action_id }, vi.fn())).rejects.toThrow("Drill");
    await admin("reinstate", halt);
  },
);

test("a named operation is reserved, run and settled, and a failure still spends it", async () => {
  const agent = await onboard();
  const [gate, work] = [new Gate(agent), vi.fn()];
  await expect(gate.guarded("compute", work)).rejects.toThrow("POLICY_MISSING");
  await cap(agent, { compute: 2, file_read: 1 });
  expect(await gate.guarded("compute", () => 1)).toBe(1);
  await expect(gate.guarded("compute", () => Promise.reject(new Error("Boom")))).rejects.toThrow(
    "Boom",
  );
  await expect(gate.guarded("compute", work)).rejects.toThrow("BUDGET_EXHAUSTED");
  await gate.guarded(READ, () => 1);
  await expect(gate.guarded(READ, work)).rejects.toThrow("BUDGET_EXHAUSTED");
  expect(work).not.toHaveBeenCalled();
  expect(await recorded(server, agent.id, "BudgetSettled")).toHaveLength(3);
});

test("a reply that is lost is asked for again at no charge, and a lost record says that the work ran", async () => {
  let losses = 1;
  const { url } = await relayTo(server, async ({ body }, forward) => {
    if (body.includes("budget_record")) return { status: 400 };
    const reply = await forward();
    return body.includes("budget_check") && losses-- > 0 ? { status: 503 } : reply;
  });
  const agent = await onboard(url);
  await cap(agent, { compute: 1 });
  await expect(new Gate(agent).guarded("compute", () => "ran")).rejects.toMatchObject({
    name: "UnrecordedError",
    value: "ran",
  });
  expect(await recorded(server, agent.id, "BudgetReserved")).toHaveLength(1);
});

test("a backup is checked on this machine", async () => {
  const directory = temporaryDirectory();
  const [target, copy, link] = ["a", "b", "c"].map((name) => join(directory, name)) as [
    string,
    string,
    string,
  ];
  for (const path of [target, copy]) writeFileSync(path, "text");
  linkSync(target, link);
  const gate = await gateOf();
  const allowed = [];
  for (const backup of [copy, link, join(directory, "none")]) {
    const write = { action_type: "write_file", target_resource: target, backup };
    allowed.push((await gate.evaluate(write)).may_proceed);
  }
  expect(allowed).toEqual([true, false, false]);
});

test("a certificate that a new policy needs is fetched, and a revoked one is not replaced", async () => {
  const agent = await onboard(server.url, "promoted");
  await admin("policy_apply", { source: "agents: {promoted: {governance_zone: production}}" });
  const gate = new Gate(agent);
  expect(await gate.guarded(READ, () => "read")).toBe("read");
  await server.operator.call("agent", { action: "revoke_certificate", agent_id: agent.id });
  await expect(gate.guarded(READ, vi.fn())).rejects.toThrow("GOV_CERT_INVALID");
});
