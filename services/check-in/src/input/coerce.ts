import type { z } from "zod";
import { badArgument } from "../calls/refused.ts";

type Schema = z.core.JSONSchema.JSONSchema;
type Subschema = Schema | boolean | undefined;

export const MAX_DEPTH = 32;

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const BOOLEANS = new Map([
  ...["true", "yes", "1"].map((word) => [word, true] as const),
  ...["false", "no", "0"].map((word) => [word, false] as const),
]);

export interface UnknownKey {
  readonly path: string;
  readonly key: string;
  readonly known: readonly string[];
}

/**
 * Turns a value as clients and models really send it into the type that its schema asks for, and
 * cleans its text. What cannot be converted is left for validation to report.
 */
export function coerce(value: unknown, schema: Schema, unknownKeys: UnknownKey[]): unknown {
  const walk = (given: unknown, wanted: Subschema, path: string, depth: number): unknown => {
    if (depth > MAX_DEPTH) {
      throw badArgument(path.split(/[.[]/)[0] ?? path, `is nested more than ${MAX_DEPTH} deep`);
    }
    const branch = typeof wanted === "object" ? branchFor(given, wanted) : undefined;
    const converted = branch ? convert(given, branch) : given;
    if (typeof converted === "string") return cleanText(converted);
    // `1e999` is valid JSON, and could not be written again. It is read as a bare Infinity is.
    if (typeof converted === "number" && !Number.isFinite(converted)) return String(converted);
    if (typeof converted !== "object" || converted === null) return converted;
    if (Array.isArray(converted)) {
      const items = (index: number) => branch?.prefixItems?.[index] ?? (branch?.items as Subschema);
      return converted.map((item, index) =>
        walk(item, items(index), `${path}[${index}]`, depth + 1),
      );
    }

    const { properties, additionalProperties: others } = branch ?? {};
    const result: Record<string, unknown> = {};
    for (const [key, inner] of Object.entries(converted)) {
      const innerPath = path ? `${path}.${key}` : key;
      const declared = properties && Object.hasOwn(properties, key) ? properties[key] : undefined;
      if (declared !== undefined) {
        if (!isOmitted(inner, declared)) result[key] = walk(inner, declared, innerPath, depth + 1);
      } else if (properties && others === undefined) {
        unknownKeys.push({ path: innerPath, key, known: Object.keys(properties) });
      } else if (cleanText(key) !== "__proto__") {
        result[cleanText(key)] = walk(inner, others, innerPath, depth + 1);
      }
    }
    return result;
  };
  return walk(value, schema, "", 0);
}

/** PostgreSQL can store neither NUL nor half of a surrogate pair. */
export function cleanText(text: string): string {
  return (text.includes("\0") ? text.replaceAll("\0", "") : text).toWellFormed();
}

function isOmitted(value: unknown, schema: Subschema): boolean {
  if (value === null || value === undefined) return true;
  if (typeof value !== "string" || typeof schema !== "object") return false;
  const isFreeText = (schema.type ?? "string") === "string" && !schema.enum;
  return !isFreeText && /^\s*(?:null|None)?$/.test(value);
}

/** Of a union, the branch that the value already fits, or else the first. */
function branchFor(value: unknown, schema: Schema): Schema {
  const branches = schema.anyOf ?? schema.oneOf;
  if (!branches) return schema;
  const type = value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
  const fits = (branch: Schema) => (branch.type === "integer" ? "number" : branch.type) === type;
  return branches.find(fits) ?? branches[0] ?? schema;
}

function convert(value: unknown, schema: Schema): unknown {
  if (typeof value === "string") return fromText(value, schema);
  if (schema.type === "array" && !Array.isArray(value)) return [value];
  if (typeof value !== "number" && typeof value !== "boolean") return value;
  if (schema.type === "string") return String(value);
  return schema.type === "boolean" ? (BOOLEANS.get(String(value)) ?? value) : value;
}

function fromText(text: string, schema: Schema): unknown {
  if (schema.type === "string" && (!schema.enum || schema.enum.includes(text))) return text;
  const trimmed = text.trim();
  switch (schema.type) {
    case "string":
      return schema.enum?.find((option) => plain(String(option)) === plain(trimmed)) ?? text;
    case "number":
    case "integer":
      return DECIMAL.test(trimmed) ? Number(trimmed) : text;
    case "boolean":
      return BOOLEANS.get(trimmed.toLowerCase()) ?? text;
    case "object":
      return fromJsonText(trimmed) ?? text;
    case "array":
      return convert(fromJsonText(trimmed) ?? looseList(trimmed, schema), schema);
    default:
      return text;
  }
}

function plain(word: string): string {
  return word.toLowerCase().replace(/[ -]/g, "_");
}

function fromJsonText(text: string): object | undefined {
  try {
    return /^[[{]/.test(text) ? (JSON.parse(text) as object) : undefined;
  } catch {
    return undefined;
  }
}

/** `a, b` is two tags, but a sentence with a comma is one item. */
function looseList(text: string, { items }: Schema): string[] {
  const { type, maxLength = Number.POSITIVE_INFINITY } = (items ?? {}) as Schema;
  const parts = text.split(",").map((part) => part.trim());
  const areWords = type !== "string" || maxLength <= 100 || !parts.some((part) => /\s/.test(part));
  return areWords ? parts.filter((part) => part !== "") : [text];
}
