/** Spans in one export. Collectors send at most 8,192 by default. */
export const MAX_SPANS = 50_000;
/** A step's fingerprint reads no further. */
export const VALUE_CHARACTERS = 2000;
export const DEEPEST_VALUE = 16;
export const STATUS_ERROR = 2;

/** The attributes that are read. Prompts, results and all the rest are never even decoded. */
export const attributeNames = [
  "service.name",
  "service.namespace",
  "service.instance.id",
  "host.name",
  "process.pid",
  "error.type",
  "gen_ai.operation.name",
  "gen_ai.agent.id",
  "gen_ai.agent.name",
  "gen_ai.tool.name",
  "gen_ai.tool.call.arguments",
  "openinference.span.kind",
  "tool.name",
  "input.value",
] as const;

export type AttributeName = (typeof attributeNames)[number];
export type Attributes = Partial<Record<AttributeName, string>>;

const wanted: ReadonlySet<string> = new Set(attributeNames);

export function isWanted(key: unknown): key is AttributeName {
  return typeof key === "string" && wanted.has(key);
}

/** A span as either encoding gives it. Ids are in lower-case hexadecimal. */
export interface Span {
  readonly resource: Attributes;
  readonly attributes: Attributes;
  traceId: string;
  spanId: string;
  hasParent: boolean;
  name: string;
  /** In whole milliseconds. */
  endedAt: number;
  status: number;
  statusMessage: string;
}

export class TooManySpansError extends Error {
  readonly statusCode = 400;

  constructor() {
    super(`An export may hold ${MAX_SPANS} spans. Lower the exporter's batch size.`);
  }
}

/** One of OTLP's two encodings. A reply is in the encoding of its request. */
export interface Encoding {
  readonly contentType: string;
  decode(body: Buffer): Span[];
  exported(rejection?: { count: number; message: string }): Buffer | string;
  /** A `google.rpc.Status`. */
  failed(code: number, message: string): Buffer | string;
}

/** Structured values are written alike from both encodings, so their fingerprints agree. */
export const listText = (items: readonly string[]) => `[${items.join(",")}]`;
export const entryText = (key: string, value: string) => `${key}:${value}`;
