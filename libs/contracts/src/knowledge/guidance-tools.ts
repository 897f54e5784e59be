import { z } from "zod";
import { defineTool } from "../kit/tool.ts";

const reading = { service: "check-in", access: "anyone", writes: false } as const;
const name = z.string().trim().max(100);

export const listToolsTool = defineTool({
  ...reading,
  name: "list_tools",
  description: "List the tools, a line each.",
  input: z.object({
    category: name.optional(),
    essential_only: z.boolean().optional(),
    verbose: z.boolean().optional(),
  }),
  ignores: ["lite", "tier", "include_advanced", "progressive"],
});

export const describeToolTool = defineTool({
  ...reading,
  name: "describe_tool",
  description: "One tool's arguments, limits and access.",
  input: z.object({ tool_name: name }),
  ignores: ["lite", "include_schema", "include_full_description"],
});

export const skillsTool = defineTool({
  ...reading,
  name: "skills",
  description: "Read the guide to working under this server.",
  input: z.object({ name: name.optional() }),
  ignores: ["since_version"],
});
