import { randomFillSync } from "node:crypto";
import {
  agentSpan,
  type ContentType,
  encode,
  toolSpan,
  traceOf,
} from "../../integrations/spans.ts";
import { type Finding, perSecond, type Suite, times } from "../suite.ts";
import { checkInBodies } from "../support/check-ins.ts";
import { measureLoad, post } from "../support/load.ts";
import { type Product, startProduct, toolSucceeded } from "../support/product.ts";

const EXPORTERS = 8;
const TARGET = 5;
const TOOLS = ["read_file", "search_code", "run_tests", "edit_file", "list_directory"];
const WORDS = ["loader", "router", "billing", "session", "importer", "index", "retry"];

interface Workload {
  readonly what: string;
  readonly traces: number;
  readonly spansPerTrace: number;
  readonly type?: ContentType;
  readonly resultBytes?: number;
  readonly isTarget?: boolean;
}

/** Only agent and tool spans, so that every one counts. Each trace is new, and so is its agent. */
const workloads: readonly Workload[] = [
  { what: "Exports of 500, runs of 50", traces: 10, spansPerTrace: 50, isTarget: true },
  { what: "  as JSON", traces: 10, spansPerTrace: 50, type: "application/json" },
  { what: "  with 10 KB of results each", traces: 10, spansPerTrace: 50, resultBytes: 10_000 },
  { what: "Exports of 500, runs of 10", traces: 50, spansPerTrace: 10 },
  { what: "Exports of 10", traces: 1, spansPerTrace: 10 },
];

/** Serialising costs more than the server's reading, so one body is reused with new trace ids. */
function exportsOf({ traces, spansPerTrace, type, resultBytes = 0 }: Workload): () => Buffer {
  const result = resultBytes > 0 && { "gen_ai.tool.call.result": "x".repeat(resultBytes) };
  const call = (at: number) => {
    const input = { path: `src/${WORDS[at % WORDS.length]}/part-${at}.ts`, limit: 200 };
    const span = toolSpan(TOOLS[at % TOOLS.length] ?? "", input, at % 20 === 7);
    return { ...span, attributes: { ...span.attributes, ...result } };
  };
  const marker = "feedfacecafebeefdeadbeef";
  const drafts = [...Array.from({ length: spansPerTrace - 1 }, (_, at) => call(at)), agentSpan()];
  const spans = Array.from({ length: traces }, (_, at) =>
    traceOf("bench", drafts, marker + `${at}`.padStart(8, "0")),
  );
  const body = encode(spans.flat(), type);
  const idOf = (hex: string) => Buffer.from(hex, type === "application/json" ? "utf8" : "hex");
  const places: number[] = [];
  for (let at = body.indexOf(idOf(marker)); at >= 0; at = body.indexOf(idOf(marker), at + 1))
    places.push(at);
  return () => {
    const fresh = idOf(randomFillSync(Buffer.alloc(12)).toString("hex"));
    for (const at of places) body.set(fresh, at);
    return body;
  };
}

async function spansPerSecond(
  product: Product,
  workload: Workload,
  seconds: number,
): Promise<number> {
  const headers = { "content-type": workload.type ?? "application/x-protobuf" };
  const started = performance.now();
  let exported = 0;
  const exporter = async (next: () => Buffer) => {
    for (; performance.now() - started < 1000 * seconds; exported++) {
      const reply = await post(`${product.server.url}/v1/traces`, next(), headers);
      if (reply !== "" && reply !== "{}")
        throw new Error(`An export was not taken whole: ${reply}`);
    }
  };
  await Promise.all(Array.from({ length: EXPORTERS }, () => exporter(exportsOf(workload))));
  return (
    (1000 * exported * workload.traces * workload.spansPerTrace) / (performance.now() - started)
  );
}

export const otlpSuite: Suite = {
  name: "otlp",
  about: "agent and tool spans made durable and estimated, against REST check-ins",
  async run({ seconds, quick }) {
    await using product = await startProduct();
    const bodies = checkInBodies(await product.onboard(quick ? 128 : 1000));
    const rest = await measureLoad({
      url: product.callUrl,
      bodies,
      seconds,
      succeeded: toolSucceeded,
    });
    const findings: Finding[] = [];
    for (const workload of workloads) {
      await spansPerSecond(product, workload, seconds / 3);
      await product.drainMs();
      const rate = await spansPerSecond(product, workload, seconds);
      findings.push({
        what: workload.what,
        measured: `${perSecond(rate)} (${times(rate / rest.rate)})`,
        baseline: `${perSecond(rest.rate)} REST check-ins`,
        ...(workload.isTarget && { target: `${TARGET}x`, met: rate >= TARGET * rest.rate }),
      });
    }
    return findings;
  },
};
