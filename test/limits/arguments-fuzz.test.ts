import { sample } from "fast-check";
import { expect, test } from "vitest";
import { allCommits } from "../support/log.ts";
import type { Reply } from "../support/rest.ts";
import { useServer } from "../support/server.ts";
import { jsonOf, near, type Plausible, type Schema } from "./arbitraries.ts";

const server = useServer({ env: { UNITARES_GATE_PROFILE: "coding-agent" } });
const SEED = Number(process.env.FUZZ_SEED ?? 1);
const CALLS_AN_ACTION = Number(process.env.FUZZ_RUNS ?? 20);
const FAULT = /INTERNAL_ERROR|AGGREGATE_CLOSED|GOV_STAGE_FAILED/;

/** Every name that the server takes, once for each of its actions. */
async function declaredCalls(): Promise<[name: string, Schema][]> {
  const { components } = (await (await server.operator.fetch("/openapi.json")).json()) as Reply;
  return Object.entries(components.schemas as Record<string, Schema>).flatMap(([name, call]) => {
    const schema = call.properties?.arguments as Schema | undefined;
    if (!schema || call.description?.startsWith("Same as")) return [];
    const { client_session_id: _, idempotency_key: __, ...properties } = schema.properties ?? {};
    const actions = (properties.action as Schema | undefined)?.enum ?? [undefined];
    return actions.map((action): [string, Schema] => [
      name,
      action === undefined
        ? { ...schema, properties }
        : { ...schema, properties: { ...properties, action: { enum: [action] } } },
    ]);
  });
}

/** An agent with a past, and the ids of what it made. */
async function scene(): Promise<{ session: string; plausible: Plausible }> {
  const agent = await server.rest.onboard();
  const [checkIn, stored, held, review] = await Promise.all([
    agent.checkIn({ confidence: 0.7 }),
    agent.call("knowledge", { action: "store", summary: "The pool is too small" }),
    agent.call("action_gate", { proposal: { action_type: "merge" } }),
    agent.call("dialectic", { action: "request", issue_description: "Is the pool too small?" }),
  ]);
  const plausible = {
    action: [],
    agent_id: [agent.id, undefined],
    prediction_id: [checkIn.prediction_id, undefined],
    discovery_id: [stored.discovery_id],
    approval_id: [held.approval.id],
    event_id: [held.decision_id],
    session_id: [review.session_id],
    action_type: ["shell", "read_file", "write_file", "payment"],
    tool_name: ["onboard"],
    run_id: ["run"],
    operation: ["compute"],
    summary: ["A finding"],
    query: ["pool", undefined],
    reason: ["Because", "\ud800\0"],
    proposal: [],
    action_params: [],
  };
  return { session: agent.session, plausible };
}

test("no arguments fail a tool, or put a NUL or half a surrogate pair in the log", {
  timeout: 600_000,
}, async () => {
  const faults: string[] = [];
  const accepted = new Set<string>();
  const calls = await declaredCalls();
  for (const [name, schema] of calls) {
    const { session, plausible } = await scene();
    const cases = await sample(near(schema, plausible), { seed: SEED, numRuns: CALLS_AN_ACTION });
    const sent = cases.map(async (given, turn) => {
      const waits = name === "action_gate" && { wait_seconds: 0 };
      const args = { ...(given as object), ...waits, client_session_id: session };
      const body = jsonOf({ name, arguments: args });
      const client = turn % 2 ? server.rest : server.operator;
      const response = await client.fetch("/v1/tools/call", { method: "POST", body });
      const reply = await response.text();
      if (response.status >= 500 || FAULT.test(reply))
        faults.push(`${body.replace(/(a😀){9,}/g, "…").slice(0, 700)} gave ${reply.slice(0, 200)}`);
      else if ((JSON.parse(reply) as Reply).result?.success) accepted.add(name);
    });
    await Promise.all(sent);
    if (name === "gate_admin")
      await server.operator.call(name, { action: "reinstate", scope: "fleet" });
  }
  expect(faults).toEqual([]);
  expect(accepted).toEqual(new Set(calls.map(([name]) => name)));

  const lines = (await allCommits(server.log)).flatMap(({ text }) => text.split("\n"));
  const unclean = lines.filter((line) => /\\u(?:0000|d[89a-f])/.test(line.replaceAll("\\\\", "")));
  expect(unclean.map((line) => line.slice(0, 700))).toEqual([]);
  // A read of a projection waits for it to have taken all of the log.
  for (const [name, action] of [
    ["agent", "list"],
    ["knowledge", "search"],
    ["dialectic", "list"],
    ["gate_admin", "approvals"],
    ["action_gate", "budget_report"],
  ] as const)
    expect(await server.operator.call(name, { action })).toMatchObject({ success: true });
});
