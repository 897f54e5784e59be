import { z } from "zod";
import { defineTool } from "../kit/tool.ts";
import { fraction } from "../state-estimation/tools.ts";
import { outcomeTypes } from "./events.ts";

export const outcomeEventTool = defineTool({
  name: "outcome_event",
  aliases: [{ name: "record_result", lists: ["outcome_type", "prediction_id", "detail"] }],
  description:
    "Record how a step turned out, also while paused. Give detail.tool and detail.exit_code: a bare success cannot offset an observed failure.",
  service: "calibration",
  access: "agent",
  writes: true,
  input: z.object({
    outcome_type: z.enum(outcomeTypes),
    prediction_id: z.string().optional().describe("From the check-in. One outcome each"),
    detail: z.record(z.string(), z.unknown()).optional(),
    confidence: fraction.optional(),
    outcome_score: fraction.optional(),
    is_bad: z.boolean().optional(),
  }),
  // What an agent says of its own source cannot raise the grade.
  ignores: ["verification_source", "agent_id"],
});

export const calibrationTool = defineTool({
  name: "calibration",
  description:
    "Compare stated confidence with observed results: reliability bins and Brier score. Yours by default; without a session, the fleet's.",
  service: "calibration",
  access: "anyone",
  writes: false,
  input: z.object({
    action: z.enum(["check"]).default("check"),
    scope: z.enum(["agent", "fleet"]).optional(),
    agent_id: z.string().optional(),
    tag: z.string().optional().describe("Only this class of the fleet, such as ephemeral"),
  }),
});
