import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { Client as LegacyClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport as LegacyTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { expect, onTestFinished, test } from "vitest";
import type { Reply } from "../support/rest.ts";
import { useServer } from "../support/server.ts";

const server = useServer({ env: { UNITARES_PARTITIONS: "2" } });
const about = { name: "quick-start", version: "1" };
const mcpUrl = () => new URL("/mcp/", server.url);

type CallTool = (name: string, args: Record<string, unknown>) => Promise<Reply>;
const textOf = (result: Reply): Reply => JSON.parse(result.content[0].text);

const clients: Record<string, () => Promise<CallTool>> = {
  async "the MCP client of 2026"() {
    const client = new Client(about, { versionNegotiation: { mode: { pin: "2026-07-28" } } });
    await client.connect(new StreamableHTTPClientTransport(mcpUrl()));
    onTestFinished(() => client.close());
    expect((await client.listTools()).tools.map(({ name }) => name)).toContain("onboard");
    return async (name, args) => textOf(await client.callTool({ name, arguments: args }));
  },
  async "the MCP client of 2025"() {
    const client = new LegacyClient(about);
    await client.connect(new LegacyTransport(mcpUrl()));
    onTestFinished(() => client.close());
    expect((await client.listTools()).tools.map(({ name }) => name)).toContain("onboard");
    return async (name, args) => textOf(await client.callTool({ name, arguments: args }));
  },
  async curl() {
    return async (name, args) => {
      const body = JSON.stringify({ name, arguments: args });
      const curl = ["-sS", "--noproxy", "*", "-d", body, `${server.url}/v1/tools/call`];
      return JSON.parse((await promisify(execFile)("curl", curl)).stdout).result;
    };
  },
};

test.each(Object.entries(clients))(
  "%s onboards, checks in, records an outcome and resumes",
  async (_, connect) => {
    const call = await connect();
    const { agent_uuid, client_session_id } = await call("onboard", {});
    const checkIn = await call("process_agent_update", {
      client_session_id,
      response_text: "Split the auth module and added a rate limit",
      complexity: 0.6,
      confidence: 0.8,
      task_type: "refactoring",
      response_mode: "mirror",
    });
    expect(checkIn).toMatchObject({
      success: true,
      action: "proceed",
      mirror: expect.arrayContaining([expect.any(String)]),
    });

    const outcome = { outcome_type: "test_passed", prediction_id: checkIn.prediction_id };
    expect(await call("record_result", { client_session_id, ...outcome })).toMatchObject({
      prediction_binding: "registry",
    });

    const resumed = await call("identity", { agent_uuid, resume: true });
    const state = await call("get_governance_metrics", {
      client_session_id: resumed.client_session_id,
    });
    const { E, I, S, V } = checkIn.metrics;
    expect(state.metrics).toMatchObject({ E, I, S, V });
  },
);

async function rpc(path: string, message: object, headers: Record<string, string> = {}) {
  const body = JSON.stringify({ jsonrpc: "2.0", id: 1, ...message });
  return server.rest.fetch(path, { method: "POST", body, headers, redirect: "error" });
}

test.each<[string, Record<string, string>]>([
  ["/mcp", {}],
  ["/mcp/", { accept: "*/*" }],
  ["/mcp/", { accept: "application/json", "mcp-session-id": "from-before-a-restart" }],
])("%s answers with headers %j", async (path, headers) => {
  const response = await rpc(
    path,
    { method: "tools/call", params: { name: "health_check" } },
    headers,
  );
  expect(textOf(((await response.json()) as Reply).result)).toMatchObject({ status: "healthy" });
});

test("an unknown tool is an MCP error result, and a failing one an ordinary result", async () => {
  const result = async (name: string) =>
    ((await (await rpc("/mcp/", { method: "tools/call", params: { name } })).json()) as Reply)
      .result;
  expect(await result("onbaord")).toMatchObject({ isError: true });
  const failed = await result("sync_state");
  expect([failed.isError, textOf(failed).error_code]).toEqual([undefined, "SESSION_ERROR"]);
});

test("the tool list stays under 24 KB, with flat schemas, and a compact reply under 1.2 KB", async () => {
  for (const headers of [{}, { authorization: `Bearer ${server.operatorToken}` }] as Record<
    string,
    string
  >[]) {
    const text = await (await rpc("/mcp/", { method: "tools/list" }, headers)).text();
    expect(Buffer.byteLength(text)).toBeLessThan(24_000);
    for (const { inputSchema } of JSON.parse(text).result.tools) {
      expect(Object.keys(inputSchema).filter((key) => key !== "required")).toEqual([
        "type",
        "properties",
      ]);
    }
  }
  const agent = await server.rest.onboard();
  const sizes = [await agent.checkIn({ confidence: 0.8 }), await agent.failUntilPaused()].map(
    (reply) => JSON.stringify(reply).length,
  );
  expect(Math.max(...sizes)).toBeLessThan(1200);
});

test("OpenAPI describes every listed tool", async () => {
  const json = async (path: string) => (await (await server.operator.fetch(path)).json()) as Reply;
  const { schemas } = (await json("/openapi.json")).components;
  for (const { name } of (await json("/v1/tools")).tools)
    expect(schemas[name].properties.name).toEqual({ const: name });
  expect(schemas.sync_state.properties.arguments.properties.confidence).toMatchObject({
    minimum: 0,
    maximum: 1,
  });
});

test("OpenAPI lists every route, and describes each", async () => {
  const { paths } = (await (await server.rest.fetch("/openapi.json")).json()) as Reply;
  const undescribed = Object.entries<Reply>(paths).flatMap(([path, operations]) =>
    Object.entries<Reply>(operations).flatMap(([method, { summary, responses }]) =>
      summary && responses ? [] : `${method} ${path}`,
    ),
  );
  expect(undescribed).toEqual([]);
  expect(Object.keys(paths)).toEqual(
    expect.arrayContaining(["/mcp", "/v1/traces", "/v1/lease/acquire", "/dashboard/api/links"]),
  );
  const { schema } = paths["/v1/evidence"].post.requestBody.content["application/json"];
  expect(schema.required).toEqual(["agent_id", "outcome_type"]);
});
