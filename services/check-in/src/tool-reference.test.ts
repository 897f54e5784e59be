import type { Tool } from "@unitares/contracts";
import { expect, test } from "vitest";
import type { z } from "zod";
import { jsonSchemaOf } from "./input/parse-input.ts";
import { handlers } from "./tools/index.ts";

type Schema = z.core.JSONSchema.JSONSchema;

const code = (value: unknown) => `\`${typeof value === "string" ? value : JSON.stringify(value)}\``;

function valuesOf(schema: Schema): string {
  const { type, minimum, maximum, maxLength, maxItems, items, properties } = schema;
  if (schema.enum) return schema.enum.map(code).join(", ");
  if (schema.anyOf) return schema.anyOf.map(valuesOf).join(" or ");
  if (properties) return `object: ${Object.keys(properties).map(code).join(", ")}`;
  if (type === "array")
    return `list${maxItems ? ` of up to ${maxItems}` : ""} (${valuesOf((items ?? {}) as Schema)})`;
  if (maxLength) return `text, up to ${maxLength}`;
  if (minimum !== undefined)
    return `${String(type)}, ${minimum} ${maximum === undefined ? "or more" : `to ${maximum}`}`;
  return type === "string" ? "text" : String(type ?? "any");
}

function accessOf({ access = "admin" }: Tool): string {
  if (typeof access === "string") return access;
  const byLevel = Map.groupBy(Object.entries(access), ([, level]) => level);
  return [...byLevel]
    .map(([level, actions]) => `${level} (${actions.map(([action]) => code(action)).join(", ")})`)
    .join("; ");
}

function sectionFor(tool: Tool): string {
  const { properties = {}, required = [] } = jsonSchemaOf(tool.input);
  const rows = Object.entries(properties as Record<string, Schema>).map(([name, schema]) => {
    const fallback = required.includes(name)
      ? "required"
      : schema.default === undefined
        ? ""
        : code(schema.default);
    const cells = [code(name), valuesOf(schema), fallback, schema.description ?? ""];
    return `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  });
  const aliases = tool.aliases?.map(({ name }) => code(name)).join(", ");
  return [
    `## ${tool.name}`,
    tool.description,
    `Access: ${accessOf(tool)}.${aliases ? ` Aliases: ${aliases}.` : ""}`,
    ...(rows.length > 0
      ? [["| Argument | Values | Default | Notes |", "|---|---|---|---|", ...rows].join("\n")]
      : []),
  ].join("\n\n");
}

const INTRODUCTION = `# Tool reference

Made from the tools' declarations by \`pnpm test tool-reference --update\`. Every tool also takes
\`client_session_id\`, and every write an \`idempotency_key\`. Access is for \`anyone\` who may reach the
server, for an \`agent\` with a session, or for an operator with the [role](security.md) named. An
action that is not listed needs \`admin\`.`;

test("the tool reference matches the declarations", async () => {
  const page = [INTRODUCTION, ...handlers.map(({ tool }) => sectionFor(tool))].join("\n\n");
  await expect(`${page}\n`).toMatchFileSnapshot("../../../docs/tools.md");
});
