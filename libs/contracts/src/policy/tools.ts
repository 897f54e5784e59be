import { z } from "zod";
import { defineTool } from "../kit/tool.ts";
import { concerns } from "./queries.ts";

export const selfRecoveryTool = defineTool({
  name: "self_recovery",
  description:
    "Leave a pause. check: see what is open to you. review: resume on probation with a reflection on the cause and what you will change. quick: resume once recorded successes have lowered your risk.",
  service: "policy",
  access: "agent",
  writes: true,
  input: z.object({
    action: z.enum(["check", "quick", "review"]).default("check"),
    reflection: z.string().max(4000).optional().describe("20 characters or more"),
    conditions: z.array(z.string().max(500)).max(10).optional(),
    reason: z.string().max(4000).optional(),
  }),
  ignores: ["agent_id", "root_cause"],
});

export const observeTool = defineTool({
  name: "observe",
  description:
    "Look at other agents: one agent, the fleet in aggregate, anomalies (guided or paused), stuck agents, or silent residents.",
  service: "policy",
  access: "anyone",
  writes: false,
  input: z.object({
    action: z.enum(["agent", "aggregate", ...concerns]).optional(),
    target_agent_id: z.string().optional(),
    quiet_minutes: z.number().min(0).max(525_600).default(30).describe("For stuck and silent"),
    limit: z.int().min(1).max(200).default(20),
  }),
  ignores: ["agent_id"],
});
