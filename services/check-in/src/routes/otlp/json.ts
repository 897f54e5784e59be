import { isObject, MalformedRequestError, parseJsonBody } from "../../input/json-body.ts";
import {
  type Attributes,
  DEEPEST_VALUE,
  type Encoding,
  entryText,
  isWanted,
  listText,
  MAX_SPANS,
  type Span,
  STATUS_ERROR,
  TooManySpansError,
  VALUE_CHARACTERS,
} from "./span.ts";

type Json = Record<string, unknown>;

/** About what 20 MiB of real spans hold. */
const MAX_VALUES = 2_000_000;

export const jsonEncoding: Encoding = {
  contentType: "application/json",
  decode(body) {
    const request = body.length === 0 ? {} : parseJsonBody(body, MAX_VALUES);
    // Read as an empty export, the first would lose every span without a word.
    if (!isObject(request) || "resource_spans" in request) {
      throw new MalformedRequestError(
        "OTLP's JSON is an object with resourceSpans, in lowerCamelCase.",
      );
    }
    const spans: Span[] = [];
    for (const group of listIn(request, "resourceSpans")) {
      const resource = attributesOf(objectOf(group.resource));
      for (const scope of listIn(group, "scopeSpans")) {
        for (const span of listIn(scope, "spans")) {
          if (spans.push(spanOf(span, resource)) > MAX_SPANS) throw new TooManySpansError();
        }
      }
    }
    return spans;
  },
  exported(rejection) {
    const partialSuccess = rejection && {
      rejectedSpans: String(rejection.count),
      errorMessage: rejection.message,
    };
    return JSON.stringify({ partialSuccess });
  },
  failed: (code, message) => JSON.stringify({ code, message }),
};

function spanOf(span: Json, resource: Attributes): Span {
  const { code, message } = objectOf(span.status);
  const nanoseconds = textOf(span.endTimeUnixNano);
  return {
    resource,
    attributes: attributesOf(span),
    traceId: idOf(span.traceId),
    spanId: idOf(span.spanId),
    hasParent: /[^0]/.test(idOf(span.parentSpanId)),
    name: textOf(span.name),
    endedAt: /^\d{1,20}$/.test(nanoseconds) ? Number(nanoseconds.slice(0, -6)) : 0,
    status: code === "STATUS_CODE_ERROR" ? STATUS_ERROR : Number(textOf(code)) || 0,
    statusMessage: textOf(message),
  };
}

/** OTLP asks for hexadecimal. Protobuf's own JSON mapping, which people also use, writes base64. */
function idOf(value: unknown): string {
  const id = textOf(value);
  return id.endsWith("=") ? Buffer.from(id, "base64").toString("hex") : id.toLowerCase();
}

function attributesOf(holder: Json): Attributes {
  const attributes: Attributes = {};
  for (const { key, value } of listIn(holder, "attributes")) {
    if (isWanted(key)) attributes[key] = anyValueOf(objectOf(value), 0).slice(0, VALUE_CHARACTERS);
  }
  return attributes;
}

function anyValueOf(value: Json, depth: number): string {
  const { arrayValue, kvlistValue } = value;
  const nested = arrayValue ?? kvlistValue;
  if (!nested)
    return textOf(value.stringValue ?? value.intValue ?? value.doubleValue ?? value.boolValue);
  if (depth >= DEEPEST_VALUE) return "";
  const itemText = (item: Json) =>
    arrayValue
      ? anyValueOf(item, depth + 1)
      : entryText(textOf(item.key), anyValueOf(objectOf(item.value), depth + 1));
  return listText(listIn(objectOf(nested), "values").slice(0, VALUE_CHARACTERS).map(itemText));
}

function listIn(holder: Json, field: string): Json[] {
  const list = holder[field] ?? [];
  if (Array.isArray(list) && list.every(isObject)) return list;
  throw new MalformedRequestError(`${field} must be a list of objects.`);
}

function objectOf(value: unknown): Json {
  return isObject(value) ? value : {};
}

function textOf(value: unknown): string {
  if (typeof value === "string") return value;
  return typeof value === "number" || typeof value === "boolean" ? String(value) : "";
}
