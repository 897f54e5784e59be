import { expect, test } from "vitest";
import { useServer } from "../support/server.ts";

const server = useServer();

const REVISION = "2026-07-28";
const envelope = {
  "io.modelcontextprotocol/protocolVersion": REVISION,
  "io.modelcontextprotocol/clientInfo": { name: "test", version: "1" },
  "io.modelcontextprotocol/clientCapabilities": {},
};
const modernHeaders = (name: string) => ({
  "mcp-protocol-version": REVISION,
  "mcp-method": "tools/call",
  "mcp-name": name,
});

async function send(body: object, headers: Record<string, string> = {}) {
  const init = { method: "POST", headers, body: JSON.stringify(body) };
  const response = await server.rest.fetch("/mcp/", init);
  return { status: response.status, reply: (await response.json()) as Record<string, unknown> };
}

const call = (params: object) => ({ jsonrpc: "2.0", id: "same", method: "tools/call", params });

test("a plain call is answered exactly as one that needs the SDK's whole HTTP entry", async () => {
  const params = { name: "describe_tool", arguments: { tool_name: "onboard" } };
  const modern = call({ ...params, _meta: envelope });
  const plain = await send(modern, modernHeaders(params.name));
  expect(plain.reply).toMatchObject({ id: "same", result: { content: [{ type: "text" }] } });
  expect(await send(modern, modernHeaders(`=?base64?${btoa(params.name)}?=`))).toEqual(plain);

  const batched = await send([call(params)]);
  expect([(await send(call(params))).reply]).toEqual([batched.reply].flat());
});

test("calls that the protocol forbids are still rejected", async () => {
  const params = { name: "list_tools", _meta: envelope };
  const rejected = await Promise.all([
    send(call(params), modernHeaders("onboard")),
    send(call(params), { "mcp-protocol-version": REVISION }),
    send(call({ name: "list_tools" }), { "mcp-protocol-version": "1999-01-01" }),
    send(call({ name: 7 })),
  ]);
  for (const { reply } of rejected) expect(reply).toHaveProperty("error.code");
});

test("clients that use the same request id at once each get their own answer", async () => {
  const agents = await Promise.all(Array.from({ length: 20 }, () => server.rest.onboard()));
  const replies = await Promise.all(
    agents.map(({ session }) => send(call({ name: "agent" }), { "x-session-id": session })),
  );
  agents.forEach(({ id }, at) => {
    expect(JSON.stringify(replies[at]?.reply)).toContain(id);
  });
});
