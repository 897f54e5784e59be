import { closest, distance } from "fastest-levenshtein";
import { z } from "zod";
import { refused } from "../calls/refused.ts";
import { coerce, type UnknownKey } from "./coerce.ts";

const MOST_REPORTED = 10;

export type InputParser<Output> = (input: unknown, unknownKeys?: UnknownKey[]) => Output;

export function jsonSchemaOf(schema: z.ZodType): z.core.JSONSchema.JSONSchema {
  const { $schema: _, ...described } = z.toJSONSchema(schema, {
    io: "input",
    unrepresentable: "any",
    override: ({ jsonSchema }) => {
      // These say nothing that a caller needs, and the tool list has to stay small.
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      delete jsonSchema.propertyNames;
    },
  });
  return described;
}

/** Coerces, cleans and validates. A refusal names each field at fault and its limit. */
export function inputParser<Output>(schema: z.ZodType<Output>): InputParser<Output> {
  const described = jsonSchemaOf(schema);
  const compiled = z.compile(schema);
  return (input, unknownKeys = []) => {
    const coerced = coerce(input, described, unknownKeys);
    const parsed = compiled.safeParse(coerced);
    if (parsed.success) return parsed.data;
    const errors = parsed.error.issues.slice(0, MOST_REPORTED).map((issue) => ({
      field: z.core.toDotPath(issue.path),
      message: explain(issue, at(coerced, issue.path), schemaAt(described, issue.path)),
      type: issue.code,
    }));
    const text = errors.map(({ field, message }) => (field ? `${field}: ${message}` : message));
    const [first] = parsed.error.issues;
    const choices = first?.code === "invalid_value" && { valid_values: first.values };
    throw refused("PARAMETER_ERROR", text.join("; "), {
      errors,
      parameter: errors[0]?.field,
      ...choices,
    });
  };
}

/** A misspelt `confidence` must not vanish without a word. */
export function warningFor({ path, key, known }: UnknownKey): string {
  const meant = nearest(key, known);
  return `Unknown argument ${path.slice(0, 80)} was ignored.${meant ? ` Did you mean ${meant}?` : ""}`;
}

export function nearest(word: string, choices: readonly string[]): string | undefined {
  if (choices.length === 0 || word.length > 80) return undefined;
  const best = closest(word.toLowerCase(), choices);
  return distance(word.toLowerCase(), best) <= Math.max(1, best.length / 4) ? best : undefined;
}

type Schema = z.core.JSONSchema.JSONSchema;

function explain(issue: z.core.$ZodIssue, given: unknown, schema: Schema | undefined): string {
  if (given === undefined && issue.code !== "custom") {
    return schema?.enum ? `is required: one of ${schema.enum.join(", ")}` : "is required";
  }
  const isNumber = schema?.type === "number" || schema?.type === "integer";
  if (!isNumber || schema.minimum === undefined || schema.maximum === undefined)
    return issue.message;
  const shown = typeof given === "number" ? given : JSON.stringify(given)?.slice(0, 40);
  const kind = schema.type === "integer" ? "a whole number" : "a number";
  return `must be ${kind} from ${schema.minimum} to ${schema.maximum}, not ${shown}`;
}

function at(value: unknown, path: readonly PropertyKey[]): unknown {
  return path.reduce((inner, key) => (inner as Record<PropertyKey, unknown> | null)?.[key], value);
}

function schemaAt(schema: Schema, path: readonly PropertyKey[]): Schema | undefined {
  return path.reduce<Schema | undefined>((inner, key) => {
    const next = typeof key === "number" ? inner?.items : inner?.properties?.[String(key)];
    return typeof next === "object" && !Array.isArray(next) ? next : undefined;
  }, schema);
}
