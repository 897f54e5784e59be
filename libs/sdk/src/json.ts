export type JsonObject = Record<string, unknown>;

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Undefined for text that is not a JSON object. */
export function parseObject(text: string): JsonObject | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isJsonObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** `JSON.stringify`, keeping the content of values that it would drop, empty or throw on. */
export function stringify(value: unknown, indent?: number): string {
  return JSON.stringify(value, (_, inner: unknown) => representable(inner), indent);
}

function representable(value: unknown): unknown {
  if (value instanceof Set) return [...value];
  if (value instanceof Map) return Object.fromEntries(value);
  if (typeof value === "bigint" || value instanceof Error || value instanceof RegExp)
    return value.toString();
  return value;
}
