import { hash } from "node:crypto";
import { expect, test } from "vitest";
import type { Reply } from "../support/rest.ts";
import { useServer } from "../support/server.ts";

const server = useServer({ env: { UNITARES_PARTITIONS: "3" } });

async function send(path: string, body?: object, client = server.rest): Promise<Reply> {
  const response = await client.fetch(path, body && { method: "POST", body: JSON.stringify(body) });
  return { ...((await response.json()) as Reply), http: response.status };
}

const finding = {
  type: "sentinel_finding",
  severity: "high",
  message: "Three agents degrade together",
  agent_id: "sentinel",
  agent_name: "Sentinel",
  fingerprint: "f1",
};

test("a finding is recorded once, without secrets, and operators can read it", async () => {
  const agent = await server.rest.onboard();
  const body = { ...finding, agent_id: agent.uuid, violation_class: "CON", api_key: "abc" };
  const first = await send("/api/findings", body);
  expect(first).toMatchObject({
    http: 200,
    deduped: false,
    event: { ...body, agent_id: agent.id, api_key: "[masked]", event_id: 1 },
  });
  expect(await send("/api/findings", body)).toMatchObject({ deduped: true, event: null });
  expect((await send("/api/findings", undefined, server.operator)).findings).toEqual([first.event]);
  expect((await send("/api/findings")).http).toBe(403);
});

test.for([{ type: "verdict_change" }, { severity: "dire" }, { fingerprint: undefined }])(
  "a finding with %o is refused",
  async (fault) => {
    const reply = await send("/api/findings", { ...finding, ...fault });
    expect(reply).toMatchObject({ http: 400, parameter: Object.keys(fault)[0] });
  },
);

test("the taxonomy maps each surface back to its class", async () => {
  const { classes, reverse } = await send("/v1/taxonomy");
  expect(classes.map(({ id }: Reply) => id)).toEqual(["CON", "INT", "ENT", "REC", "BEH", "VOI"]);
  expect(reverse).toMatchObject({
    watcher_patterns: { P001: "ENT" },
    sentinel_findings: { correlated_events: "BEH" },
    broadcast_events: { identity_drift: "CON" },
  });
});

test("a session with no identity is observed under a hash of its slot", async () => {
  const body = { slot_key: "thread-7", tool_count: 3, summary_excerpt: "Used password=hunter2" };
  expect(await send("/v1/substrate/observe", body)).toEqual({ http: 201, success: true });
  expect((await send("/v1/substrate/observe", {})).http).toBe(400);
  const slot = `slot-${hash("sha256", "thread-7").slice(0, 20)}`;
  const commit = await server.log.commit(server.log.partitionOf(slot), "knowledge");
  expect(commit?.eventAt(0)).toMatchObject({
    type: "ActivityObserved",
    key: slot,
    data: { toolCount: 3, excerpt: "Used password=[masked]" },
  });
});

test("runtime activity enters its agent's history once, and is no check-in", async () => {
  const [agent, other] = [await server.rest.onboard(), await server.rest.onboard()];
  const observe = (more: object) =>
    send("/v1/runtime/observe", {
      agent_uuid: agent.uuid,
      client_session_id: agent.session,
      event_id: "e1",
      observation_kind: "activity_rollup",
      observed_at: "2030-01-01T00:00:00.123456+00:00",
      tool_delta: 4,
      ...more,
    });
  expect((await observe({ window_seconds: 1 })).success).toBe(true);
  expect((await observe({ window_seconds: 2 })).success).toBe(true);
  expect((await observe({ client_session_id: other.session })).http).toBe(403);
  expect((await observe({ client_session_id: null, agent_uuid: agent.id })).http).toBe(401);
  const { events } = await agent.call("history", { types: ["ActivityObserved"] });
  expect(events).toMatchObject([{ data: { toolDelta: 4, windowSeconds: 1 } }]);
  expect((await agent.call("agent")).total_updates).toBe(0);
});

test("list_tools shows a caller what it can use, and describe_tool knows each", async () => {
  const names = async (args: object, client = server.rest): Promise<string[]> =>
    (await client.call("list_tools", args)).tools.map(({ name }: Reply) => name);
  expect(await names({})).not.toContain("system");
  expect(await names({ category: "knowledge" })).toEqual(["knowledge"]);
  expect(await names({ essential_only: "true" })).toHaveLength(7);
  for (const tool_name of [...(await names({}, server.operator)), "sync_state"]) {
    const { tool } = await server.rest.call("describe_tool", { tool_name });
    expect(tool).toMatchObject({ name: tool_name, inputSchema: { type: "object" } });
  }
  const typo = await server.rest.call("describe_tool", { tool_name: "knowlege" });
  expect(typo.error).toContain("Did you mean knowledge?");
});

test("the guide names only tools, arguments, fields and routes that exist", async () => {
  const { skills } = await server.rest.call("skills", { name: "governance-fundamentals" });
  const [{ content, content_hash }] = skills;
  expect(content_hash).toBe(`sha256:${hash("sha256", content)}`);
  const agent = await server.rest.onboard();
  const offered = JSON.stringify([
    await server.rest.call("list_tools", { verbose: true }),
    await agent.call("action_gate", { proposal: { action_type: "read_file" } }),
    await (await fetch(`${server.url}/openapi.json`)).json(),
  ]);
  const named = [...content.matchAll(/`(\w+)`/g)].map(([, name]) => name);
  expect(named.length).toBeGreaterThan(20);
  expect(named.filter((name) => !offered.includes(name))).toEqual([]);
  expect((await server.rest.call("skills", { name: "other" })).skills).toEqual([]);
});

test("these tools keep to their share of the tool list", async () => {
  const { tools } = await send("/v1/tools");
  const bytes = (...names: string[]) =>
    JSON.stringify(names.map((name) => tools.find((tool: Reply) => tool.name === name))).length;
  expect(bytes("knowledge", "search_shared_memory", "leave_note")).toBeLessThan(2600);
  expect(bytes("list_tools", "describe_tool", "skills")).toBeLessThan(900);
});

test("a tool that is not offered says what to do instead", async () => {
  const { error } = await server.rest.call("call_model", { prompt: "Hello" });
  expect(error).toMatch(/^call_model is not offered here\. .* your model provider/);
});
