import {
  digestOf,
  LONGEST_POLICY,
  type PolicyProblem,
  type PolicyReading,
  policySchema,
} from "@unitares/contracts";
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import { z } from "zod";
import { resolveAliases, TOO_LARGE } from "./aliases.ts";
import { type Fault, faultsIn } from "./soundness.ts";
import { syntaxMistakes, TOO_DEEP, tooDeepAt } from "./syntax.ts";

const MOST_REPORTED = 20;
const YAML_BOOLEANS = new Map([
  ...["true", "yes", "on"].map((word) => [word, true] as const),
  ...["false", "no", "off"].map((word) => [word, false] as const),
]);

type Path = readonly PropertyKey[];

/** Where in the text a path leads, or as near as it gets. A named value is found by its name. */
function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const step of path) {
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && String(key.value) === String(step))
      : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const marker = pair?.key ?? node;
    if (!isNode(marker)) break;
    offset = marker.range?.[0] ?? offset;
  }
  return offset;
}

const valueAt = (root: unknown, path: Path) =>
  path.reduce((inner, key) => (inner as Record<PropertyKey, unknown> | null)?.[key], root);

const plain = (word: string) => word.trim().toLowerCase().replace(/[ _]/g, "-");

/** What a person meant by `"0.75"`, `yes`, a lone value for a list, or a heading with nothing under it. */
function meantBy(
  issue: z.core.$ZodIssue,
  given: unknown,
  node: unknown,
): { value: unknown } | undefined {
  if (issue.code === "invalid_value" && typeof given === "string") {
    const value = issue.values.find((option) => plain(String(option)) === plain(given));
    return value === undefined ? undefined : { value };
  }
  if (issue.code !== "invalid_type") return undefined;
  const { expected } = issue;
  if (given === null)
    return expected === "object" || expected === "record" ? { value: {} } : undefined;
  if (typeof given === "number")
    return expected === "string"
      ? { value: (isScalar(node) && node.source) || String(given) }
      : undefined;
  if (typeof given !== "string") return undefined;
  if (expected === "array") return given.includes(",") ? undefined : { value: [given] };
  if (expected === "number" && /^\s*[+-]?(?:\d+(?:\.\d*)?|\.\d+)\s*$/.test(given))
    return { value: Number(given) };
  const value = expected === "boolean" ? YAML_BOOLEANS.get(given.trim().toLowerCase()) : undefined;
  return value === undefined ? undefined : { value };
}

function parseLeniently(data: object, document: Document) {
  for (;;) {
    const parsed = policySchema.safeParse(data);
    const mendable = parsed.error?.issues.flatMap((issue) => {
      const meant =
        issue.path.length > 0 &&
        meantBy(issue, valueAt(data, issue.path), document.getIn(issue.path, true));
      return meant ? { path: issue.path, ...meant } : [];
    });
    if (!mendable?.length) return parsed;
    for (const { path, value } of mendable)
      Reflect.set(valueAt(data, path.slice(0, -1)) as object, path.at(-1) ?? "", value);
  }
}

function keysAt(path: Path): string[] {
  type Schema = z.core.JSONSchema.JSONSchema | undefined;
  const schema = path.reduce<Schema>(
    (outer, step) =>
      (outer?.properties?.[String(step)] ?? outer?.items ?? outer?.additionalProperties) as Schema,
    policyJsonSchema(),
  );
  const names = schema?.propertyNames as Schema;
  return schema?.properties ? Object.keys(schema.properties) : (names?.enum ?? []).map(String);
}

function faultsOf(issue: z.core.$ZodIssue, data: object): Fault[] {
  const { path } = issue;
  if (issue.code === "unrecognized_keys") {
    const message = `is not a setting. The choices here are ${keysAt(path).join(", ")}`;
    return issue.keys.map((key) => ({ path: [...path, key], message }));
  }
  const given = valueAt(data, path);
  if (given === undefined || given === null)
    return [{ path, message: given === null ? "has no value" : "is required" }];
  const shown = typeof given === "object" ? "" : `, not ${JSON.stringify(given).slice(0, 60)}`;
  if (issue.code === "invalid_value")
    return [{ path, message: `must be one of ${issue.values.join(", ")}${shown}` }];
  if (issue.code !== "invalid_type") return [{ path, message: issue.message }];
  const kinds: Record<string, string> = {
    array: "a list",
    tuple: "a list",
    object: "a mapping",
    record: "a mapping",
    int: "a whole number",
    boolean: "true or false",
    string: "text",
  };
  return [{ path, message: `must be ${kinds[issue.expected] ?? `a ${issue.expected}`}${shown}` }];
}

let jsonSchema: z.core.JSONSchema.JSONSchema | undefined;

export function policyJsonSchema(): z.core.JSONSchema.JSONSchema {
  jsonSchema ??= z.toJSONSchema(policySchema.meta({ title: "unitares policy" }), { io: "input" });
  return jsonSchema;
}

/** A policy file's text as a checked policy, or every problem with its line. It reads nothing else. */
export function readPolicyFile(text: string): PolicyReading {
  const source = text.replace(/\r\n?/g, "\n");
  const deepAt = tooDeepAt(source);
  if (deepAt !== undefined) {
    const line = source.slice(0, deepAt).split("\n").length;
    return { ok: false, problems: [{ line, column: 1, message: TOO_DEEP }] };
  }
  const lineCounter = new LineCounter();
  const document = parseDocument(source, {
    lineCounter,
    merge: true,
    stringKeys: true,
    uniqueKeys: false,
    prettyErrors: false,
  });
  const problem = (offset: number, message: string): PolicyProblem => {
    const { line, col } = lineCounter.linePos(offset);
    return { line: Math.max(1, line), column: Math.max(1, col), message };
  };
  const refusal = (problems: PolicyProblem[]): PolicyReading => ({
    ok: false,
    problems: problems.toSorted((one, other) => one.line - other.line).slice(0, MOST_REPORTED),
  });
  const located = ({ path, message }: Fault) =>
    problem(offsetOf(document, path), `${z.core.toDotPath(path)}: ${message}`);

  const syntax = syntaxMistakes(document, source);
  const mistakes = syntax.length > 0 ? syntax : resolveAliases(document);
  if (mistakes.length > 0) return refusal(mistakes.map((mistake) => problem(...mistake)));
  // A file that was cut short by accident must not take every rule away.
  if (!isMap(document.contents))
    return refusal([problem(0, "The file holds no settings. Write {} for a policy that has none")]);
  let json: string;
  try {
    json = JSON.stringify(document.toJS());
  } catch (error) {
    return refusal([
      problem(0, `An alias cannot be used: ${(error as Error).message.split("\n")[0]}`),
    ]);
  }
  if (Buffer.byteLength(json) > LONGEST_POLICY) return refusal([problem(0, TOO_LARGE)]);

  const data = JSON.parse(json) as object;
  const parsed = parseLeniently(data, document);
  const faults = parsed.success
    ? faultsIn(parsed.data)
    : parsed.error.issues.slice(0, 10 * MOST_REPORTED).flatMap((issue) => faultsOf(issue, data));
  if (!parsed.success || faults.length > 0)
    return refusal(faults.slice(0, 10 * MOST_REPORTED).map(located));
  // The order of `agents` decides which wildcard wins, so it is part of the policy.
  const order = Object.keys(parsed.data.agents ?? {});
  return { ok: true, policy: parsed.data, digest: digestOf([parsed.data, order]) };
}
