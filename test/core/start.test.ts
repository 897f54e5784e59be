import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { loopbackServer, temporaryDirectory } from "@unitares/testing";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { runCli, type SpawnedServer, spawnServer } from "../support/cli.ts";
import { descendantsOf, isRunning } from "../support/processes.ts";
import { type Reply, Rest } from "../support/rest.ts";
import { startServer } from "../support/server.ts";

describe("unitares start, with its embedded servers", () => {
  const dataDir = join(temporaryDirectory(), "my data");
  const local = ["--data-dir", dataDir];
  let collector: Awaited<ReturnType<typeof loopbackServer>>;
  let server: SpawnedServer;

  beforeAll(async () => {
    collector = await loopbackServer(() => ({ status: 200, body: "{}" }));
    server = await spawnServer(dataDir, {
      OTEL_EXPORTER_OTLP_ENDPOINT: collector.url,
      OTEL_EXPORTER_OTLP_PROTOCOL: "http/json",
      OTEL_BSP_SCHEDULE_DELAY: "50",
    });
  });
  afterAll(async () => {
    await server.stop();
    await collector.stop();
  });

  test("is ready when it says so, prints client settings, and keeps its token private", async () => {
    expect((await fetch(`${server.url}/health/ready`)).status).toBe(200);
    for (const text of ["Claude Code", "Cursor", "Claude Desktop", `${server.url}/mcp/`])
      expect(server.output.stdout).toContain(text);
    expect(server.output.stdout).not.toContain("uop_");
    expect(statSync(join(dataDir, "operator-token")).mode & 0o777).toBe(0o600);
  });

  test("refuses a second start on its directory or its port", async () => {
    const again = await runCli(["start", "--port", "0", ...local]);
    expect(again).toMatchObject({ code: 1, stderr: expect.stringContaining(dataDir) });
    const samePort = await runCli([
      "start",
      "--port",
      new URL(server.url).port,
      "--data-dir",
      temporaryDirectory(),
    ]);
    expect(samePort).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("Choose another --port"),
    });
  });

  test("one trace follows a check-in across the services", async () => {
    const agent = await new Rest(server.url).onboard();
    const traceId = "0af7651916cd43dd8448eb211c80319c";
    await agent.rest.fetch("/v1/tools/call", {
      method: "POST",
      headers: { traceparent: `00-${traceId}-b7ad6b7169203331-01`, "x-session-id": agent.session },
      body: JSON.stringify({ name: "sync_state" }),
    });
    const spans = (): Reply[] =>
      collector.requests
        .flatMap(({ body }) => JSON.parse(String(body)).resourceSpans)
        .flatMap(({ scopeSpans }) => scopeSpans.flatMap((scope: Reply) => scope.spans))
        .filter((span) => span.traceId === traceId);
    const parentOf = (name: string) => {
      const parent = spans().find((span) => span.name === name)?.parentSpanId;
      return spans().find(({ spanId }) => spanId === parent)?.name;
    };
    await expect
      .poll(() => parentOf("state-estimation CheckInReceived"))
      .toBe("check-in process_agent_update");
    await expect
      .poll(() => parentOf("policy StateEstimated"))
      .toBe("state-estimation CheckInReceived");
    expect(await (await fetch(`${server.url}/metrics`)).text()).toMatch(
      /unitares_commit_seconds_count\{.*writer="policy"/,
    );
  });

  test("demo pauses the failing agents only, and status and call find the server", async () => {
    const demo = await runCli(["demo", "--json"], { UNITARES_URL: `${server.url}/mcp/` });
    const paused = JSON.parse(demo.stdout).filter((run: Reply) => run.last.action === "pause");
    expect(paused.map(({ name }: Reply) => name)).toEqual(["overconfident", "stuck-in-a-loop"]);
    expect(await runCli(["status", ...local])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/is ready[\s\S]*policy +1 +1/),
    });
    const resumed = await runCli([
      "call",
      "agent",
      "action=resume",
      `agent_id=${paused[0].agent_id}`,
      ...local,
    ]);
    expect(JSON.parse(resumed.stdout)).toMatchObject({ status: "active" });
  });

  test("its token is not sent to another server", async () => {
    await runCli(["call", "system", "--url", collector.url, ...local]);
    const call = collector.requests.find(({ body }) => String(body).includes('"name":"system"'));
    expect(call?.headers).toEqual(
      expect.not.objectContaining({ authorization: expect.anything() }),
    );
  });

  test("Ctrl-C stops its children, and rebuild then works on the stopped directory", async () => {
    const children = descendantsOf(server.child.pid ?? 0);
    expect(await server.stop()).toBe(0);
    await expect.poll(() => children.filter(isRunning)).toEqual([]);
    expect(await runCli(["rebuild", ...local])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("Rebuilt"),
    });
  });

  test("a log that has gone missing is not silently replaced", async () => {
    rmSync(join(dataDir, "nats"), { recursive: true });
    await expect(startServer({ dataDir })).rejects.toThrow(/holds no unitares log/);
  });
});

test("a wrong setting is named before anything starts", async () => {
  const failed = await runCli(["start", "--data-dir", temporaryDirectory()], {
    UNITARES_RATE_LIMIT: "lots",
  });
  expect(failed).toMatchObject({ code: 1, stderr: expect.stringContaining("UNITARES_RATE_LIMIT") });
});

test("overload answers 503 with Retry-After on both transports, and records only what it answered", async () => {
  const server = await startServer({ env: { UNITARES_MAX_IN_FLIGHT: "2" } });
  onTestFinished(() => server.stop());
  const agent = await server.rest.onboard();
  const params = { name: "sync_state", arguments: { client_session_id: agent.session } };
  const bodies = {
    "/v1/tools/call": params,
    "/mcp/": { jsonrpc: "2.0", id: 1, method: "tools/call", params },
  };
  let answered = 0;
  for (const [path, body] of Object.entries(bodies)) {
    const burst = async () => {
      const sent = Array.from({ length: 30 }, () =>
        server.rest.fetch(path, { method: "POST", body: JSON.stringify(body) }),
      );
      const responses = await Promise.all(sent);
      await Promise.all(responses.map((response) => response.text()));
      answered += responses.filter(({ ok }) => ok).length;
      return responses
        .filter(({ ok }) => !ok)
        .map(({ status, headers }) => [status, headers.get("retry-after")]);
    };
    await expect.poll(burst).toContainEqual([503, "1"]);
  }
  expect(await agent.call("agent")).toMatchObject({ total_updates: answered });
});

test("with its storage full it is not ready, refuses check-ins, and has lost none", async () => {
  const server = await startServer({ env: { UNITARES_MAX_LOG_BYTES: "200000" } });
  onTestFinished(() => server.stop());
  const agent = await server.rest.onboard();
  let answered = 0;
  const fill = async () => {
    for (;;) if ((await agent.checkIn()).success) answered++;
  };
  await expect(fill()).rejects.toThrow(/503/);
  expect((await server.rest.fetch("/health/ready")).status).toBe(503);
  const { events } = await server.operator.call("history", {
    agent_id: agent.id,
    types: ["VerdictIssued"],
    limit: 500,
  });
  expect(events).toHaveLength(answered);

  const proposal = { action_type: "read_file", description: "Too long to fit. ".repeat(200) };
  for (const [args, code] of [
    [{ proposal }, "AUDIT_WRITE_FAILED"],
    [
      {
        action: "budget_check",
        dry_run: false,
        run_id: "r".repeat(200),
        operation: "o".repeat(200),
        workflow_id: "w".repeat(200),
      },
      "OPERATION_LEDGER_FAILED",
    ],
  ] as const) {
    await expect(agent.call("action_gate", args)).rejects.toThrow(
      new RegExp(`503.*"may_proceed":false,"decision":"block".*G6_E_${code}`),
    );
  }
});
