import { parse } from "secure-json-parse";

export const MAX_BODY_BYTES = 1024 * 1024;

/** The request cannot be read at all. HTTP answers 400. */
export class MalformedRequestError extends Error {}

const STRING_OR_NON_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"?|NaN|-?Infinity/g;

export function parseJsonBody(body: Buffer): unknown {
  const text = body.toString();
  const options = { protoAction: "remove", constructorAction: "remove" } as const;
  try {
    return parse(text, null, options);
  } catch (cause) {
    // Python writes NaN and Infinity bare. As strings they reach validation, which names the field.
    const quoted = text.replace(STRING_OR_NON_NUMBER, (found) =>
      found.startsWith('"') ? found : `"${found}"`,
    );
    if (quoted !== text) return parseJsonBody(Buffer.from(quoted));
    const where = /at position \d+/.exec(String(cause))?.[0];
    throw new MalformedRequestError(`The body is not valid JSON${where ? ` (${where})` : ""}.`);
  }
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
