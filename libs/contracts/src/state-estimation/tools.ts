import { z } from "zod";
import { defineTool } from "../kit/tool.ts";

export const MAX_TOOL_RESULTS = 100;
export const fraction = z.number().min(0).max(1);

const COMPLEXITY_WORDS = new Map([
  ["trivial", 0.1],
  ["low", 0.3],
  ["medium", 0.5],
  ["high", 0.7],
  ["very_high", 0.9],
]);

const complexity = z.preprocess(
  (value) =>
    typeof value === "string" ? (COMPLEXITY_WORDS.get(value.toLowerCase()) ?? value) : value,
  fraction,
);

const taskTypes = [
  "mixed",
  "convergent",
  "divergent",
  "refactoring",
  "bugfix",
  "testing",
  "documentation",
  "feature",
  "exploration",
  "research",
  "design",
  "debugging",
  "review",
  "deployment",
  "introspection",
] as const;

const toolResult = z.object({
  tool: z.string(),
  summary: z.string().optional(),
  kind: z.enum(["command", "test", "lint", "build", "file_op", "tool_call"]).optional(),
  exit_code: z.number().optional(),
  is_bad: z.boolean().optional(),
  prediction_id: z.string().optional(),
});

export const responseModes = ["auto", "minimal", "compact", "standard", "mirror", "full"] as const;
export type ResponseMode = (typeof responseModes)[number];

export const processAgentUpdateTool = defineTool({
  name: "process_agent_update",
  aliases: [{ name: "sync_state", lists: ["response_text", "complexity", "confidence"] }],
  description:
    "Check in after each step of work. On action pause, stop and follow the guidance; on sub_action guide, adjust. Report how the step turned out with outcome_event and the prediction_id.",
  service: "state-estimation",
  access: "agent",
  writes: true,
  input: z.object({
    response_text: z.string().optional().describe("What you did"),
    complexity: complexity.optional().describe("How hard it was"),
    confidence: fraction.optional().describe("Chance that it works. Omit rather than guess"),
    task_type: z.enum(taskTypes).optional(),
    response_mode: z.enum(responseModes).default("auto"),
    recent_tool_results: z.array(toolResult).max(MAX_TOOL_RESULTS).optional(),
    epistemic_class: z
      .enum(["agent_report", "substrate_observation", "substrate_interpretation", "prediction"])
      .optional(),
    ethical_drift: z.array(z.number().min(-1).max(1)).max(3).optional(),
    sensor_eisv: z
      .object({ E: fraction, I: fraction, S: fraction, V: z.number().min(-1).max(1).optional() })
      .optional()
      .describe("For embodied agents"),
  }),
  ignores: ["metadata", "agent_id", "parameters", "lite", "trajectory_signature"],
});

export const getGovernanceMetricsTool = defineTool({
  name: "get_governance_metrics",
  aliases: [{ name: "check_working_state", lists: [] }],
  description: "Read your state and last verdict without checking in.",
  service: "state-estimation",
  access: "anyone",
  writes: false,
  input: z.object({
    agent_id: z.string().optional().describe("Another agent to read"),
    lite: z.boolean().default(true).describe("False adds evidence, baseline and calibration"),
    verbosity: z.enum(["minimal", "standard", "full"]).optional(),
    include_state: z.boolean().optional(),
  }),
});
