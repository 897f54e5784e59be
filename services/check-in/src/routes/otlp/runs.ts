import { type ObservedSpan, stepFingerprint, toolChecksum } from "@unitares/contracts";
import { type Span, STATUS_ERROR, VALUE_CHARACTERS } from "./span.ts";

const LONGEST_NAME = 200;
const TRACE_ID = /^(?!0+$)[0-9a-f]{32}$/;
const SPAN_ID = /^(?!0+$)[0-9a-f]{16}$/;

/** Being refused by us, cancelled or made to wait for a person says nothing about an agent. */
const STOPPED_TYPE =
  /(?:ToolRefused|ActionRefused|Verdict|Abort|Cancell?ed|Interrupted)Error$|Interrupt$/;
const OUR_REFUSAL = /^(?:[\w.]+: )?UNITARES refused /;

export interface TracedSpan {
  readonly trace: string;
  readonly span: ObservedSpan;
}

/** The spans that count for one identity, in the order in which they ended. */
export interface Run {
  /** The same for every span of the run, whichever export it comes in. */
  readonly key: string;
  readonly name: string;
  readonly spans: TracedSpan[];
}

/** Picks out the agent and tool spans. `invalid` counts those of them that have no usable ids. */
export function runsIn(spans: readonly Span[]): { runs: Run[]; invalid: number } {
  const relevant = spans.filter((span) => kindOf(span) && !wasStopped(span));
  const valid = relevant.filter((span) => TRACE_ID.test(span.traceId) && SPAN_ID.test(span.spanId));
  const runs = new Map<string, Run>();
  for (const span of valid.sort(byEnding)) {
    const key = runKeyOf(span);
    const run = runs.get(key) ?? { key, name: nameOf(span), spans: [] };
    runs.set(key, run);
    run.spans.push({ trace: span.traceId, span: observe(span) });
  }
  return { runs: [...runs.values()], invalid: relevant.length - valid.length };
}

function kindOf({ attributes }: Span): "tool" | "agent" | undefined {
  const operation = attributes["gen_ai.operation.name"];
  const kind = attributes["openinference.span.kind"];
  if (operation === "execute_tool" || kind === "TOOL") return "tool";
  return operation === "invoke_agent" || kind === "AGENT" ? "agent" : undefined;
}

function hasFailed({ status, attributes }: Span): boolean {
  return status === STATUS_ERROR || Boolean(attributes["error.type"]);
}

function wasStopped(span: Span): boolean {
  if (!hasFailed(span)) return false;
  return (
    STOPPED_TYPE.test(span.attributes["error.type"] ?? "") || OUR_REFUSAL.test(span.statusMessage)
  );
}

/** Tracers' clocks disorder spans within a millisecond, so there the order of the export stands. */
function byEnding(first: Span, second: Span): number {
  return first.endedAt - second.endedAt;
}

function nameOf({ resource }: Span): string {
  const name = resource["gen_ai.agent.name"] || resource["service.name"] || "unknown_service";
  return name.slice(0, LONGEST_NAME);
}

/** A tool span is exported before its agent's, so only the resource and the trace can be relied on. */
function runKeyOf(span: Span): string {
  const { resource, traceId, hasParent } = span;
  const service = `${resource["service.namespace"] ?? ""}\n${nameOf(span)}`;
  if (resource["gen_ai.agent.id"]) return `agent\n${service}\n${resource["gen_ai.agent.id"]}`;
  if (hasParent || kindOf(span) === "agent") return `trace\n${service}\n${traceId}`;
  // A tool call that is a trace by itself belongs with the others of its process.
  const process =
    resource["service.instance.id"] ?? [resource["host.name"], resource["process.pid"]].join();
  return `process\n${service}\n${process}`;
}

function observe(span: Span): ObservedSpan {
  const { attributes } = span;
  const id = Buffer.from(span.spanId, "hex").toString("base64url");
  const failed = hasFailed(span) || undefined;
  if (kindOf(span) === "agent") return { id, failed };
  const tool =
    attributes["gen_ai.tool.name"] ||
    attributes["tool.name"] ||
    span.name.slice(0, VALUE_CHARACTERS).replace(/^execute_tool /, "");
  const input = attributes["gen_ai.tool.call.arguments"] || attributes["input.value"];
  // Without arguments the tool alone names the step, so that different tools failing are no loop.
  const step = stepFingerprint(input ? `${tool} ${input}` : tool);
  return { id, tool: toolChecksum(tool), step, failed };
}
