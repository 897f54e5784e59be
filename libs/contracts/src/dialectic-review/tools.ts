import { z } from "zod";
import { defineTool } from "../kit/tool.ts";
import { reviewPhases } from "./queries.ts";

export const reviewTextLimits = { reasoning: 4000, rootCause: 1000, item: 500, items: 10 } as const;

const { reasoning, rootCause, item, items } = reviewTextLimits;
const list = z.array(z.string().trim().max(item)).max(items).optional();

export const dialecticTool = defineTool({
  name: "dialectic",
  aliases: [
    {
      name: "request_review",
      preset: { action: "request" },
      lists: ["issue_description", "root_cause", "proposed_conditions", "reasoning"],
    },
  ],
  description:
    "Peer review, also while paused. The requester calls request, then thesis (root_cause, proposed_conditions); another agent calls antithesis, then synthesis, where agrees=true resumes the requester under the conditions. Follow next_action. queue and rule are for operators.",
  service: "dialectic-review",
  access: {
    request: "agent",
    thesis: "agent",
    antithesis: "agent",
    synthesis: "agent",
    get: "anyone",
    list: "anyone",
    queue: "viewer",
    rule: "approver",
  },
  writes: true,
  input: z.object({
    action: z
      .enum(["list", "get", "request", "thesis", "antithesis", "synthesis", "queue", "rule"])
      .default("list"),
    session_id: z.string().trim().max(100).optional(),
    issue_description: z.string().trim().max(reasoning).optional(),
    reason: z.string().trim().max(reasoning).optional().describe("Same as issue_description"),
    root_cause: z.string().trim().max(rootCause).optional(),
    proposed_conditions: list.describe(
      "Enforced forms: reduce complexity to 0.4, set risk to 0.5, monitor for 8 hours",
    ),
    reasoning: z.string().trim().max(reasoning).optional(),
    concerns: list,
    observed_metrics: z.record(z.string(), z.unknown()).optional(),
    agrees: z.boolean().optional(),
    status: z.enum(["open", "active", ...reviewPhases]).optional(),
    agent_id: z.string().max(100).optional(),
    limit: z.int().min(1).max(100).default(20),
    cursor: z.string().max(100).optional(),
  }),
  ignores: ["check_timeout"],
});
