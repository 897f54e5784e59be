import { isObject, MalformedRequestError, parseJsonBody } from "./json-body.ts";

export const MAX_ARGUMENTS = 100;

/** Reads `{name, arguments}`. Some model runtimes pass the arguments on as JSON text. */
export function toolCallIn(body: unknown): { name: string; input: Record<string, unknown> } {
  if (!isObject(body) || typeof body.name !== "string" || body.name.trim() === "") {
    throw new MalformedRequestError('The body must be a JSON object with the tool\'s "name".');
  }
  const given = body.arguments ?? {};
  const isJsonText = typeof given === "string" && given.trimStart().startsWith("{");
  const input = isJsonText ? parseJsonBody(Buffer.from(given)) : given;
  if (!isObject(input)) throw new MalformedRequestError('"arguments" must be an object.');
  if (Object.keys(input).length > MAX_ARGUMENTS) {
    throw new MalformedRequestError(`"arguments" has more than ${MAX_ARGUMENTS} entries.`);
  }
  return { name: body.name.trim(), input };
}
