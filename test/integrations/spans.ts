import { randomBytes } from "node:crypto";
import { type Attributes, type SpanStatus, SpanStatusCode } from "@opentelemetry/api";
import { JsonTraceSerializer, ProtobufTraceSerializer } from "@opentelemetry/otlp-transformer";
import { resourceFromAttributes } from "@opentelemetry/resources";
import type { ReadableSpan } from "@opentelemetry/sdk-trace";

export const serializers = {
  "application/x-protobuf": ProtobufTraceSerializer,
  "application/json": JsonTraceSerializer,
};
export type ContentType = keyof typeof serializers;

export interface SpanDraft {
  readonly name?: string;
  readonly attributes?: Attributes;
  readonly status?: SpanStatus;
  readonly spanId?: string;
  readonly isRoot?: boolean;
}

const SCOPE = { name: "scripted-agent" };
const FAILED = { code: SpanStatusCode.ERROR, message: "It broke" };

export function toolSpan(tool: string, input?: unknown, failed = false): SpanDraft {
  const attributes = {
    "gen_ai.operation.name": "execute_tool",
    "gen_ai.tool.name": tool,
    "gen_ai.tool.type": "function",
    ...(input !== undefined && { "gen_ai.tool.call.arguments": JSON.stringify(input) }),
  };
  return { name: `execute_tool ${tool}`, attributes, status: failed ? FAILED : undefined };
}

export function agentSpan(failed = false): SpanDraft {
  const attributes = { "gen_ai.operation.name": "invoke_agent" };
  return { name: "invoke_agent", attributes, status: failed ? FAILED : undefined, isRoot: true };
}

/** Finished spans of one trace, as OpenTelemetry's SDK hands them to an exporter. They end in this order. */
export function traceOf(
  service: string | Attributes,
  drafts: readonly SpanDraft[],
  traceId = randomBytes(16).toString("hex"),
): ReadableSpan[] {
  const resource = resourceFromAttributes(
    typeof service === "string" ? { "service.name": service } : service,
  );
  const parent = { traceId, spanId: randomBytes(8).toString("hex"), traceFlags: 1 };
  return drafts.map(({ name = "span", attributes = {}, status, isRoot, ...draft }, at) => {
    const spanId = draft.spanId ?? randomBytes(8).toString("hex");
    return {
      name,
      kind: 0,
      spanContext: () => ({ traceId, spanId, traceFlags: 1 }),
      parentSpanContext: isRoot ? undefined : parent,
      startTime: [1_900_000_000, 0],
      endTime: [1_900_000_000 + at, 1000],
      duration: [at, 1000],
      status: status ?? { code: SpanStatusCode.UNSET },
      attributes,
      links: [],
      events: [],
      ended: true,
      resource,
      instrumentationScope: SCOPE,
      droppedAttributesCount: 0,
      droppedEventsCount: 0,
      droppedLinksCount: 0,
    };
  });
}

export function encode(
  spans: ReadableSpan[],
  type: ContentType = "application/x-protobuf",
): Buffer {
  return Buffer.from(serializers[type].serializeRequest(spans) ?? []);
}

/** Posts an export, and reads the reply with OpenTelemetry's own decoder. */
export async function exportTo(
  url: string,
  spans: ReadableSpan[],
  { type = "application/x-protobuf", token }: { type?: ContentType; token?: string } = {},
) {
  const headers = { "content-type": type, ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch(`${url}/v1/traces`, {
    method: "POST",
    headers,
    body: encode(spans, type),
  });
  const body = await response.bytes();
  if (!response.ok) throw new Error(`HTTP ${response.status}: ${Buffer.from(body).toString()}`);
  const { rejectedSpans = 0, errorMessage } =
    serializers[type].deserializeResponse(body).partialSuccess ?? {};
  return { rejected: Number(rejectedSpans), errorMessage };
}
