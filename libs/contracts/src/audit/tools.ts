import { z } from "zod";
import { defineTool } from "../kit/tool.ts";

export const historyTool = defineTool({
  name: "history",
  description:
    "Page through the events recorded about you. An operator may name any agent. Pass next_cursor as cursor for the next page.",
  service: "audit",
  access: "anyone",
  writes: false,
  input: z.object({
    agent_id: z.string().max(100).optional(),
    types: z.array(z.string().max(100)).max(50).optional().describe("Such as VerdictIssued"),
    order: z.enum(["newest", "oldest"]).default("newest"),
    limit: z.int().min(1).max(500).default(50),
    cursor: z.string().max(100).optional(),
  }),
});
