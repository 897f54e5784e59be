import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { ActionProposed } from "@unitares/contracts";
import { freePort, loopbackServer, temporaryDirectory } from "@unitares/testing";
import { expect, onTestFinished, test } from "vitest";
import { notesServer } from "../../examples/proxy/notes-server.ts";
import { linesOf } from "../../libs/cli/src/proxy/upstream.ts";
import { runCli } from "../support/cli.ts";
import type { Reply } from "../support/rest.ts";
import { useServer } from "../support/server.ts";
import { examplePath, recordOf, runExample } from "./support.ts";

const server = useServer();
const MAIN = join(import.meta.dirname, "../../libs/cli/src/main.ts");
const ECHO = [process.execPath, join(import.meta.dirname, "echo-mcp-server.ts")];

const toolCall = (id: number, name: string, args: object = {}) => ({
  jsonrpc: "2.0",
  id,
  method: "tools/call",
  params: { name, arguments: args },
});

/** The proxy with a client that speaks in raw lines. */
function rawProxy(options: string[], upstream = ECHO, url = server.url) {
  const env = {
    HOME: temporaryDirectory(),
    UNITARES_URL: url,
    UNITARES_ENROLMENT_TOKEN: "not-for-the-server",
  };
  const child = spawn(process.execPath, [MAIN, "proxy", ...options, "--", ...upstream], {
    env,
    stdio: ["pipe", "pipe", "ignore"],
  });
  const exited = once(child, "exit").then(([code]) => code as number);
  onTestFinished(() => void child.kill());
  const lines = linesOf(child.stdout);
  const nextLine = async () => String((await lines.next()).value);
  const send = (message: object | string) =>
    child.stdin.write(typeof message === "string" ? message : `${JSON.stringify(message)}\n`);
  const next = async () => JSON.parse(await nextLine()) as Reply;
  return {
    child,
    exited,
    send,
    nextLine,
    next,
    ask(message: object | string) {
      send(message);
      return next();
    },
  };
}

test("the example's read goes through, and its deletion is refused", async () => {
  const output = await runExample("proxy/client.ts", { UNITARES_URL: server.url });
  expect(output).toMatch(
    /^get_note: Water the plants\ndelete_note: UNITARES refused delete_note.*--harmless/,
  );
  expect(await recordOf(server, "note-taker")).toMatchObject({ successes: 1, outcomes: [] });
});

test.each([
  ["stdio", "legacy"],
  ["stdio", "2026-07-28"],
  ["HTTP", "legacy"],
  ["HTTP", "2026-07-28"],
])(
  "the official client and server work through it over %s, in the %s revision",
  async (transport, revision) => {
    const handler = createMcpHandler(notesServer);
    const http = await loopbackServer(async ({ headers, body }) => {
      const init = {
        method: body ? "POST" : "GET",
        headers: headers as Record<string, string>,
        body: body || undefined,
      };
      const response = await handler.fetch(new Request("http://127.0.0.1/", init));
      return {
        status: response.status,
        headers: Object.fromEntries(response.headers),
        body: await response.text(),
      };
    });
    onTestFinished(() => http.stop());
    const name = `${transport}-${revision}`;
    const upstream =
      transport === "HTTP" ? [http.url] : [process.execPath, examplePath("proxy/notes-server.ts")];
    const mode = revision === "legacy" ? "legacy" : { pin: revision };
    const client = new Client({ name, version: "1" }, { versionNegotiation: { mode } });
    const options = [
      "--name",
      name,
      "--url",
      server.url,
      "--header",
      ["X-Key: $", "{KEY}"].join(""),
    ];
    const env = { HOME: temporaryDirectory(), KEY: "from-the-environment" };
    await client.connect(
      new StdioClientTransport({
        command: process.execPath,
        args: [MAIN, "proxy", ...options, "--", ...upstream],
        env,
      }),
    );

    expect((await client.listTools()).tools.map((tool) => tool.name)).toEqual([
      "get_note",
      "delete_note",
    ]);
    const call = (tool: string, title: string) =>
      client.callTool({ name: tool, arguments: { title } });
    expect(await call("delete_note", "todo")).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining("refused") }],
    });
    expect(await call("get_note", "todo")).toMatchObject({
      content: [{ text: "Water the plants" }],
    });
    expect(await call("get_note", "none")).toMatchObject({ isError: true });
    await client.close();

    await expect
      .poll(() => recordOf(server, name))
      .toMatchObject({ successes: 1, outcomes: [{ type: "task_failed", grade: "tool_observed" }] });
    if (transport === "HTTP")
      expect(http.requests.at(-1)?.headers).toMatchObject({
        "x-key": env.KEY,
        "mcp-protocol-version": expect.any(String),
      });
  },
);

test("bytes pass unchanged both ways, with no way round the gate and none of our credentials", async () => {
  const proxy = rawProxy(["--harmless", "save_draft"]);
  for (const line of [
    '{ "jsonrpc":"2.0", "id":"a", "method":"x/unknown", "params":{"n":1.10,"s":"\u2028é"} }\r\n',
    `{ "jsonrpc":"2.0", "id":1, "method":"tools/call", "params":{"name":"save_draft","arguments":{"n":9007199254740993,"content":"${"x".repeat(300_000)}"}} }\n`,
  ]) {
    proxy.send(line);
    const reply = await proxy.nextLine();
    expect(reply).toContain('"result": { "big": 12345678901234567890, "env": [],');
    expect(JSON.parse(reply).result.got).toBe(line);
  }
  const drop = toolCall(2, "drop_tables");
  expect(await proxy.ask([drop])).toMatchObject({ id: 2, result: { isError: true } });
  expect(
    await proxy.ask(`${JSON.stringify(drop).replace("tools/call", "tools\\/c\\u0061ll")}\n`),
  ).toMatchObject({ result: { isError: true } });
  expect(await proxy.ask({ ...drop, id: undefined })).toMatchObject({ error: { code: -32_600 } });
  expect(await proxy.ask({ ...drop, params: {} })).toMatchObject({ error: { code: -32_602 } });
  expect(await proxy.ask(`${JSON.stringify(drop).replace("{}", "NaN")}\n`)).toMatchObject({
    error: { code: -32_700 },
  });
  proxy.send({ jsonrpc: "2.0", method: "exit" });
  expect(await proxy.exited).toBe(7);
});

test("a held call waits for a person and blocks nothing else, and a cancelled one never runs", async () => {
  const proxy = rawProxy(["--name", "holder", "--workspace", "/home/ada/shop"]);
  const pending = async () =>
    (await server.operator.call("gate_admin", { action: "approvals" })).approvals as Reply[];
  proxy.send(toolCall(1, "read_file", { path: "/srv/site/.env", workspace: "/srv/site" }));
  proxy.send(toolCall(2, "read_file", { path: "/home/ada/.ssh/id_rsa" }));
  expect(await proxy.ask(toolCall(3, "read_file", { path: "/home/ada/shop/a.txt" }))).toMatchObject(
    { id: 3, result: { big: expect.anything() } },
  );
  await expect.poll(pending).toHaveLength(2);

  proxy.send({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: 2 } });
  expect(await proxy.ask({ jsonrpc: "2.0", id: 4, method: "ping" })).toMatchObject({ id: 4 });
  for (const { id } of await pending())
    await server.operator.call("gate_admin", { action: "approve", approval_id: id });
  expect(await proxy.next()).toMatchObject({
    id: 1,
    result: { got: expect.stringContaining("/srv/site/.env") },
  });
  proxy.child.stdin.end();
  expect([await proxy.exited, await proxy.nextLine()]).toEqual([0, "undefined"]);
  const agent = await recordOf(server, "holder");
  expect(agent).toMatchObject({ successes: 2, outcomes: [] });
  const workspaces = agent
    .all(ActionProposed)
    .map(({ proposal }) => proposal.action_params?.workspace);
  expect(new Set(workspaces)).toEqual(new Set(["/home/ada/shop"]));
});

test("without the gate, tool calls are refused and everything else still passes", async () => {
  const down = await loopbackServer(() => ({ status: 503 }));
  onTestFinished(() => down.stop());
  const proxy = rawProxy([], ECHO, down.url);
  expect(await proxy.ask({ jsonrpc: "2.0", id: 1, method: "ping" })).toMatchObject({
    result: { got: expect.any(String) },
  });
  expect(await proxy.ask(toolCall(2, "get_note"))).toMatchObject({
    result: { isError: true, content: [{ text: expect.stringContaining("503") }] },
  });
});

test("a server that cannot be reached or started is named as the cause, and is no outcome", async () => {
  const proxy = rawProxy(["--name", "unlucky"], [`http://127.0.0.1:${await freePort()}/mcp`]);
  expect(await proxy.ask(toolCall(1, "get_note"))).toMatchObject({
    id: 1,
    error: { message: expect.stringContaining("could not be reached") },
  });
  proxy.child.stdin.end();
  await proxy.exited;
  expect((await recordOf(server, "unlucky")).outcomes).toEqual([]);
  const missing = await runCli(["proxy", "--url", server.url, "--", "no-such-program"]);
  expect(missing).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining("Could not start the MCP server no-such-program"),
  });
});
