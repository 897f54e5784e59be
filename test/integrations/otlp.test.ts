import { gzipSync } from "node:zlib";
import { context, SpanStatusCode, trace } from "@opentelemetry/api";
import { OTLPTraceExporter as JsonExporter } from "@opentelemetry/exporter-trace-otlp-http";
import { OTLPTraceExporter as ProtobufExporter } from "@opentelemetry/exporter-trace-otlp-proto";
import { resourceFromAttributes } from "@opentelemetry/resources";
import { BatchSpanProcessor, TracerProvider } from "@opentelemetry/sdk-trace";
import { Governor } from "@unitares/sdk";
import { describe, expect, test } from "vitest";
import { allCommits } from "../support/log.ts";
import { useServer } from "../support/server.ts";
import { agentSpan, encode, exportTo, toolSpan, traceOf } from "./spans.ts";
import { recordOf, recordsOf, runExample } from "./support.ts";

const server = useServer({ env: { UNITARES_PARTITIONS: "2" } });
type ExporterOptions = NonNullable<ConstructorParameters<typeof ProtobufExporter>[0]>;

describe("OpenTelemetry's own exporters", () => {
  test.each([
    ["protobuf", "none", ProtobufExporter],
    ["protobuf", "gzip", ProtobufExporter],
    ["json", "none", JsonExporter],
    ["json", "gzip", JsonExporter],
  ])(
    "%s with compression %s gives check-ins and outcomes, and no text",
    async (format, compression, Exporter) => {
      const name = `${format}-${compression}`;
      const exporter = new Exporter({
        url: `${server.url}/v1/traces`,
        compression,
      } as ExporterOptions);
      const provider = new TracerProvider({
        resource: resourceFromAttributes({
          "service.name": name,
          "db.password": "PRIVATE-resource",
        }),
        // The agent's span comes in a later export than its tools'.
        spanProcessors: [new BatchSpanProcessor({ exporter, maxExportBatchSize: 2 })],
      });
      const tracer = provider.getTracer("test");
      const run = tracer.startSpan("invoke_agent", { attributes: agentSpan().attributes });
      const inRun = trace.setSpan(context.active(), run);
      const chat = { "gen_ai.operation.name": "chat", "gen_ai.input.messages": "PRIVATE-prompt" };
      tracer.startSpan("chat", { attributes: chat }, inRun).end();
      for (const city of ["Oslo", "Lima", "Pune"]) {
        const { attributes } = toolSpan("PRIVATE-tool", { city, key: "PRIVATE-argument" });
        const span = tracer.startSpan("PRIVATE-name", { attributes }, inRun);
        span.setAttribute("gen_ai.tool.call.result", "PRIVATE-result");
        if (city === "Lima") {
          span.recordException(new Error("PRIVATE-exception"));
          span.setStatus({ code: SpanStatusCode.ERROR, message: "PRIVATE-status" });
        }
        span.end();
      }
      run.end();
      await provider.shutdown();

      const agent = await recordOf(server, name);
      expect(agent.profile).toMatchObject({ zone: "development", clientHint: "opentelemetry" });
      expect(agent.successes).toBe(2);
      expect(agent.outcomes).toMatchObject([
        { type: "task_failed", grade: "tool_observed", admitted: false },
      ]);
      expect(agent.verdicts.map(({ confidence }) => confidence)).not.toContainEqual(
        expect.any(Number),
      );
      expect((await allCommits(server.log)).flatMap(({ lines }) => lines).join()).not.toContain(
        "PRIVATE",
      );
    },
  );

  test("the example's agent is paused for its loop", async () => {
    await runExample("opentelemetry/agent.ts", {
      OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: `${server.url}/v1/traces`,
    });
    const { id, verdicts } = await recordOf(server, "travel-agent");
    expect(verdicts.at(-1)).toMatchObject({ verdict: "high-risk", evidence: { signal: "loop" } });
    expect(
      JSON.stringify(await server.operator.call("observe", { action: "anomalies" })),
    ).toContain(id);
  });
});

test.each([
  [
    "a healthy run",
    Array.from({ length: 65 }, (_, at) => [`file ${"abcdefg"[at % 7]}`, at % 23 === 22] as const),
  ],
  [
    "a stuck run",
    Array.from({ length: 12 }, (_, at) => [at < 3 ? `file ${at}` : "missing", at >= 3] as const),
  ],
])("%s gets the verdicts that an SDK adapter would have got", async (title, calls) => {
  const run = new Governor("test", {
    url: server.url,
    name: `${title} by SDK`,
    enforce: false,
  }).startRun();
  for (const [path, failed] of calls) {
    const step = await run.admit({ tool: "open", input: { path } });
    if (failed) step.failed(new Error("It broke"));
    else step.succeeded();
  }
  await run.flush();
  await exportTo(
    server.url,
    traceOf(
      title,
      calls.map(([path, failed]) => toolSpan("open", { path }, failed)),
    ),
  );

  const decided = async (name: string) =>
    (await recordOf(server, name)).verdicts.map(({ verdict, subAction, evidence, results }) => ({
      verdict,
      subAction,
      evidence,
      results,
    }));
  const expected = await decided(`${title} by SDK`);
  expect(expected.at(-1)?.verdict).toBe(title === "a stuck run" ? "high-risk" : "safe");
  expect(await decided(title)).toEqual(expected);
});

test("spans that are repeated, regrouped, reversed and sent at once count once", async () => {
  const drafts = Array.from({ length: 1200 }, (_, at) =>
    toolSpan(`tool_${at % 9}`, { at }, at % 400 === 7),
  );
  const spans = traceOf("repeats", [...drafts, agentSpan()]);
  await Promise.all([
    exportTo(server.url, spans.slice(600)),
    exportTo(server.url, [...spans, ...spans].reverse(), { type: "application/json" }),
    exportTo(server.url, spans.slice(100, 700)),
  ]);
  const { successes, outcomes, verdicts } = await recordOf(server, "repeats");
  expect([successes, outcomes.length, new Set(outcomes.map(({ id }) => id)).size]).toEqual([
    1197, 3, 3,
  ]);
  await exportTo(server.url, spans);
  expect((await recordOf(server, "repeats")).verdicts).toHaveLength(verdicts.length);
});

test("a trace is an identity, unless the resource names an agent or the tool has no trace around it", async () => {
  const lasting = { "service.name": "lasting", "gen_ai.agent.id": "desk-1" };
  const alone = { ...toolSpan("ping"), isRoot: true };
  const twice = (...args: Parameters<typeof traceOf>) => [...traceOf(...args), ...traceOf(...args)];
  await exportTo(server.url, [
    ...twice("by-trace", [toolSpan("ping"), agentSpan()]),
    // Span ids are unique only within a trace.
    ...twice(lasting, [{ ...toolSpan("ping"), spanId: "0000000000000001" }]),
    ...twice("by-process", [alone]),
    ...twice("no-agent", [
      { attributes: { "http.route": "/" } },
      { attributes: { "gen_ai.operation.name": "chat" } },
    ]),
  ]);
  const successes = async (name: string) =>
    (await recordsOf(server, name)).map((agent) => agent.successes);
  expect(
    await Promise.all(["by-trace", "lasting", "by-process", "no-agent"].map(successes)),
  ).toEqual([[1, 1], [2], [2], []]);
});

test("without arguments, like calls all count, and different tools failing are no loop", async () => {
  const tools = ["search", "read", "search", "read", "write"].map((tool) => toolSpan(tool));
  const failing = ["pay", "ship", "mail", "print", "scan", "file"].map((tool) =>
    toolSpan(tool, undefined, true),
  );
  const spans = traceOf("no-arguments", [...tools, ...failing]);
  for (const part of [spans.slice(0, 2), spans.slice(2, 5), spans.slice(5)])
    await exportTo(server.url, part);
  const { successes, verdicts } = await recordOf(server, "no-arguments");
  expect(successes).toBe(5);
  expect(verdicts.map(({ evidence }) => evidence?.signal)).not.toContain("loop");
});

test("our own refusals and cancellations are no outcomes, and an agent's failure is only a claim", async () => {
  const refusal = {
    code: SpanStatusCode.ERROR,
    message: "UNITARES refused drop. It needs a person.",
  };
  const typed = (type: string) => ({
    attributes: { ...toolSpan("wait").attributes, "error.type": type },
  });
  const openInference = {
    attributes: { "openinference.span.kind": "TOOL", "tool.name": "search" },
  };
  const drafts = [
    { ...toolSpan("drop"), status: refusal },
    typed("asyncio.CancelledError"),
    typed("TimeoutError"),
  ];
  await exportTo(server.url, traceOf("endings", [...drafts, openInference, agentSpan(true)]));
  const { outcomes, successes } = await recordOf(server, "endings");
  expect(outcomes.map(({ grade }) => grade)).toEqual(["tool_observed", "claim_only"]);
  expect(successes).toBe(1);
});

test("with an agent's session as the bearer token, spans count for that agent", async () => {
  const agent = await server.rest.onboard({ name: "has-session" });
  await exportTo(server.url, traceOf("other-name", [toolSpan("ping")]), { token: agent.session });
  expect((await recordOf(server, "has-session")).successes).toBe(1);
  expect(await recordsOf(server, "other-name")).toEqual([]);
});

test.each(["application/x-protobuf", "application/json"] as const)(
  "%s reports a partial success",
  async (type) => {
    const spans = traceOf(type, [
      toolSpan("ping"),
      { ...toolSpan("ping"), spanId: "0000000000000000" },
    ]);
    expect(await exportTo(server.url, spans, { type })).toEqual({
      rejected: 1,
      errorMessage: expect.stringContaining("span id"),
    });
    expect((await recordOf(server, type)).successes).toBe(1);
  },
);

const JSON_TYPE = { "content-type": "application/json" };
const PROTOBUF = { "content-type": "application/x-protobuf" };
const manySpans = JSON.stringify({
  resourceSpans: [{ scopeSpans: [{ spans: Array(50_001).fill({}) }] }],
});

test.each([
  ["an empty export", PROTOBUF, "", 200, ""],
  [
    "a cut export",
    PROTOBUF,
    encode(traceOf("cut", [toolSpan("ping")])).subarray(0, -9),
    400,
    "not an OTLP trace export",
  ],
  ["broken JSON", JSON_TYPE, "{", 400, '{"code":3,"message":"The body is not valid JSON'],
  ["snake_case keys", JSON_TYPE, '{"resource_spans":[]}', 400, "lowerCamelCase"],
  ["a wrong shape", JSON_TYPE, '{"resourceSpans":{}}', 400, "resourceSpans must be a list"],
  ["too many spans", JSON_TYPE, manySpans, 400, "50000 spans"],
  ["false gzip", { ...JSON_TYPE, "content-encoding": "gzip" }, "{}", 400, "not valid gzip"],
  ["another compression", { ...JSON_TYPE, "content-encoding": "snappy" }, "{}", 415, "gzip"],
  [
    "21 MiB in gzip",
    { ...PROTOBUF, "content-encoding": "gzip" },
    gzipSync(Buffer.alloc(21 << 20)),
    413,
    "limit of 20971520 bytes",
  ],
])("%s is answered in its own encoding", async (_, headers, body, status, said) => {
  const response = await server.rest.fetch("/v1/traces", { method: "POST", headers, body });
  expect(response.status).toBe(status);
  expect(response.headers.get("content-type")).toContain(headers["content-type"]);
  expect(await response.text()).toContain(said);
});
