import { parse } from "secure-json-parse";

export const MAX_BODY_BYTES = 1024 * 1024;

/** The request cannot be read at all. HTTP answers 400. */
export class MalformedRequestError extends Error {}

const STRING_OR_NON_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"?|NaN|-?Infinity/g;

/** More than a body of `MAX_BODY_BYTES` can sensibly hold, so that only larger ones are counted. */
const MAX_VALUES = 1024 * 1024;
const [QUOTE, BACKSLASH, COMMA, BRACKET, BRACE] = Buffer.from('"\\,[{');

/** Parsed, `[{},{},…]` takes twenty times its size, so a limit on bytes does not bound memory. */
function refuseTooManyValues(body: Buffer, most: number): void {
  let [values, inString] = [0, false];
  for (let at = 0; at < body.length; at++) {
    const byte = body[at];
    if (byte === QUOTE) inString = !inString;
    else if (inString) at += Number(byte === BACKSLASH);
    else if ((byte === COMMA || byte === BRACKET || byte === BRACE) && ++values > most)
      throw new MalformedRequestError(`The body holds more than ${most} JSON values.`);
  }
}

export function parseJsonBody(body: Buffer, mostValues = MAX_VALUES): unknown {
  if (body.length > mostValues) refuseTooManyValues(body, mostValues);
  const text = body.toString();
  const options = { protoAction: "remove", constructorAction: "remove" } as const;
  try {
    return parse(text, null, options);
  } catch (cause) {
    // Python writes NaN and Infinity bare. As strings they reach validation, which names the field.
    const quoted = text.replace(STRING_OR_NON_NUMBER, (found) =>
      found.startsWith('"') ? found : `"${found}"`,
    );
    if (quoted !== text) return parseJsonBody(Buffer.from(quoted), mostValues);
    const where = /at position \d+/.exec(String(cause))?.[0];
    throw new MalformedRequestError(`The body is not valid JSON${where ? ` (${where})` : ""}.`);
  }
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
