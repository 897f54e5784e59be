import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import * as contracts from "@unitares/contracts";
import { z } from "zod";

type Schema = z.core.JSONSchema.JSONSchema;

export const TOOL_ARGUMENTS_FILE = fileURLToPath(
  new URL("../src/client/tool-arguments.ts", import.meta.url),
);

const BIOME = fileURLToPath(import.meta.resolve("@biomejs/biome/bin/biome"));

/** The tools' arguments as plain TypeScript, so that the SDK's users need no zod. */
export function renderToolArguments(): string {
  const tools = Object.values<unknown>(contracts)
    .filter(isTool)
    .toSorted((first, second) => first.name.localeCompare(second.name, "en"));
  const source = `// Generated from libs/contracts by \`pnpm generate:sdk\`. Do not edit.

    export interface ToolArguments {\n${tools.map(renderTool).join("\n")}\n}`;
  return execFileSync(
    process.execPath,
    [BIOME, "format", "--stdin-file-path", TOOL_ARGUMENTS_FILE],
    {
      input: source,
      encoding: "utf8",
    },
  );
}

function isTool(value: unknown): value is contracts.Tool {
  return typeof value === "object" && value !== null && "writes" in value && "input" in value;
}

function renderTool({ name, description, input, aliases = [] }: contracts.Tool): string {
  const schema = z.toJSONSchema(input, { io: "input", unrepresentable: "any" });
  const aliased = aliases.map((alias) => {
    const preset = Object.keys(alias.preset ?? {}).map((key) => JSON.stringify(key));
    const same = `ToolArguments["${name}"]`;
    return `${alias.name}: ${preset.length > 0 ? `Omit<${same}, ${preset.join(" | ")}>` : same};`;
  });
  return [`${comment(description)}${name}: ${typeOf(schema)};`, ...aliased].join("\n");
}

function comment(text: string | undefined): string {
  return text ? `/** ${text.replaceAll("*/", "* /")} */\n` : "";
}

function typeOf(schema: Schema | boolean | undefined): string {
  if (typeof schema !== "object") return "unknown";
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return choices.map(typeOf).join(" | ");
  const values = schema.enum ?? ("const" in schema ? [schema.const] : undefined);
  if (values) return values.map((value) => JSON.stringify(value)).join(" | ");
  if (Array.isArray(schema.type))
    return schema.type.map((type) => typeOf({ ...schema, type })).join(" | ");
  switch (schema.type) {
    case "object":
      return objectType(schema);
    case "array":
      return schema.prefixItems
        ? `readonly [${schema.prefixItems.map(typeOf).join(", ")}]`
        : `readonly (${typeOf(schema.items as Schema | undefined)})[]`;
    case "integer":
      return "number";
    default:
      return schema.type ?? "unknown";
  }
}

function objectType({ properties = {}, required = [], additionalProperties }: Schema): string {
  const fields = Object.entries(properties).map(([name, field]) => {
    const about = typeof field === "object" ? comment(field.description) : "";
    return `${about}${JSON.stringify(name)}${required.includes(name) ? "" : "?"}: ${typeOf(field)};`;
  });
  if (fields.length === 0)
    return `Record<string, ${additionalProperties ? typeOf(additionalProperties) : "never"}>`;
  if (additionalProperties) fields.push("[other: string]: unknown;");
  return `{\n${fields.join("\n")}\n}`;
}
