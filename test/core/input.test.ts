import { request } from "node:http";
import { expect, test } from "vitest";
import { allCommits, allEvents } from "../support/log.ts";
import type { Reply } from "../support/rest.ts";
import { useServer } from "../support/server.ts";

const server = useServer({
  env: {
    UNITARES_RATE_LIMIT: "40",
    UNITARES_MCP_ALLOWED_HOSTS: "gov.internal:*",
    UNITARES_MCP_ALLOWED_ORIGINS: "https://ops.internal",
  },
});
const send = (body: string) => server.rest.fetch("/v1/tools/call", { method: "POST", body });
const checkInsOf = async (id: string) =>
  (await allEvents(server.log)).filter(({ key, type }) => key === id && type === "CheckInReceived");

test("arguments as clients really send them give the same verdict as clean ones", async () => {
  const [clean, messy] = await Promise.all([server.rest.onboard(), server.rest.onboard()]);
  const expected = await clean.checkIn({
    complexity: 0,
    confidence: 0,
    recent_tool_results: [{ tool: "make", exit_code: 0 }],
  });
  const reply = await messy.checkIn({
    response_text: "Tidied the\0 loader",
    complexity: "0",
    confidence: "0.0",
    task_type: null,
    recent_tool_results: '[{"tool": "make", "exit_code": "0"}]',
    metadata: { source: "hook" },
  });
  expect(reply.metrics).toEqual(expected.metrics);
  expect(reply).not.toHaveProperty("warnings");
  expect((await checkInsOf(messy.id))[0]?.data).toMatchObject({ confidence: 0, complexity: 0 });
});

test("a misspelt argument is named in the reply", async () => {
  const reply = await (await server.rest.onboard()).checkIn({ confidense: 0.9 });
  expect(reply).toMatchObject({ success: true, unknown_arguments: ["confidense"] });
  expect(reply.warnings[0]).toContain("Did you mean confidence?");
});

test("NaN, a value out of range and an oversized body name their limit, and append nothing", async () => {
  const agent = await server.rest.onboard();
  const withArguments = (text: string) =>
    send(`{"name":"sync_state","arguments":{"client_session_id":"${agent.session}",${text}}}`);
  for (const bad of ['"confidence":NaN', '"confidence":1e999', '"confidence":-0.1']) {
    const { result } = (await (await withArguments(bad)).json()) as Reply;
    expect(result).toMatchObject({ success: false, error_code: "PARAMETER_ERROR" });
    expect(result.error).toMatch(/confidence: must be a number from 0 to 1/);
  }
  const oversized = await withArguments(`"response_text":"${"x".repeat(1_050_000)}"`);
  expect([oversized.status, await oversized.text()]).toEqual([
    413,
    expect.stringContaining("1048576 bytes"),
  ]);
  expect(await checkInsOf(agent.id)).toEqual([]);
});

test.each([
  ["{", /not valid JSON/],
  ["", /name/],
  ["[]", /name/],
  ['{"name":"onboard","arguments":[1]}', /must be an object/],
  [
    JSON.stringify({ name: "onboard", arguments: Object.assign({}, Array(101).fill(0)) }),
    /more than 100/,
  ],
])("the malformed body %.40s is a 400", async (body, message) => {
  const response = await send(body);
  expect([response.status, await response.json()]).toEqual([
    400,
    { success: false, error: expect.stringMatching(message) },
  ]);
});

test("odd text is stored and read back as text", async () => {
  const name = "a\0b\ud800'; drop table agents;--";
  const agent = await server.rest.onboard({ name });
  const { agents } = await server.rest.call("agent", { action: "list", limit: 500 });
  expect(agents).toContainEqual(
    expect.objectContaining({ id: agent.id, label: "ab\ufffd'; drop table agents;--" }),
  );
});

test("a repeated idempotency key gets the first answer, for that caller only", async () => {
  const [agent, other] = await Promise.all([server.rest.onboard(), server.rest.onboard()]);
  const keyed = { idempotency_key: "step-1", confidence: 0.7 };
  const [first, racing] = await Promise.all([agent.checkIn(keyed), agent.checkIn(keyed)]);
  expect([racing, await agent.checkIn(keyed)]).toEqual([first, first]);
  expect(await agent.checkIn({ ...keyed, confidence: 0.2 })).toMatchObject({
    error_code: "IDEMPOTENCY_CONFLICT",
  });
  expect((await other.checkIn(keyed)).prediction_id).not.toBe(first.prediction_id);
  expect(await agent.call("agent")).toMatchObject({ total_updates: 1 });

  const onboard = () => server.rest.onboard({ name: "once", idempotency_key: "birth" });
  expect((await onboard()).uuid).toBe((await onboard()).uuid);
});

test("an agent over its rate is refused, and its neighbour is not", async () => {
  const [eager, neighbour] = await Promise.all([server.rest.onboard(), server.rest.onboard()]);
  const replies = await Promise.all(Array.from({ length: 45 }, () => eager.checkIn()));
  expect(replies.filter(({ success }) => success)).toHaveLength(40);
  expect(replies.find(({ success }) => !success)).toMatchObject({
    error_code: "RATE_LIMIT_EXCEEDED",
  });
  expect(await neighbour.checkIn()).toMatchObject({ success: true });
});

test("the log holds no credential and no full text", async () => {
  const agent = await server.rest.onboard();
  const child = await server.rest.onboard({
    parent_agent_id: agent.uuid,
    spawn_reason: `for ${agent.uuid}`,
  });
  const secrets = [
    agent.uuid,
    child.uuid,
    agent.session,
    agent.onboarding.continuity_token,
    server.operatorToken,
    "hunter2",
  ];
  const quoted = `password=hunter2 ${secrets.slice(0, -1).join(" ")}`;
  await agent.checkIn({
    response_text: `${quoted} ${"and so on ".repeat(100)} the-very-end`,
    recent_tool_results: [{ tool: "sh", summary: quoted }],
  });
  await agent.call("outcome_event", { outcome_type: "test_passed", detail: { command: quoted } });
  await agent.call("agent", { action: "update", notes: quoted, tags: [agent.uuid, agent.session] });
  await server.operator.call("agent", { action: "pause", agent_id: agent.uuid, reason: quoted });
  await agent.call("self_recovery", { action: "review", reflection: quoted });

  const text = (await allCommits(server.log)).map((commit) => commit.text).join();
  expect(text).toContain("AgentPaused");
  expect([...secrets, "the-very-end"].filter((secret) => text.includes(secret))).toEqual([]);
});

function statusOf(path: string, headers: Record<string, string>): Promise<number | undefined> {
  return new Promise((resolve, reject) => {
    request(server.url + path, { headers }, (response) => resolve(response.resume().statusCode))
      .on("error", reject)
      .end();
  });
}

test.each(["/mcp/", "/v1/tools/call", "/health", "/metrics", "/openapi.json", "/nowhere"])(
  "%s checks Host and Origin",
  async (path) => {
    const plain = await statusOf(path, {});
    expect(await statusOf(path, { host: "localhost.example.com" })).toBe(421);
    expect(await statusOf(path, { origin: "https://example.com" })).toBe(403);
    expect(await statusOf(path, { origin: "null" })).toBe(403);
    expect(
      await statusOf(path, { host: "gov.internal:9000", origin: "https://ops.internal" }),
    ).toBe(plain);
  },
);

test.for([null, "{}"])("MCP takes %j as a tool's arguments", async (given) => {
  const params = { name: "health_check", arguments: given };
  const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params });
  const response = await server.rest.fetch("/mcp", { method: "POST", body });
  const { result } = (await response.json()) as Reply;
  expect(JSON.parse(result.content[0].text)).toMatchObject({ success: true, status: "healthy" });
});
