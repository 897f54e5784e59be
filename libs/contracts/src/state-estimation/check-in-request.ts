import { predictionNumber } from "../calibration/events.ts";
import { stepFingerprint, toolChecksum } from "../features/step-fingerprint.ts";
import { extractTextFeatures } from "../features/text-features.ts";
import type { DataOf } from "../kit/event-type.ts";
import type { ArgumentsOf } from "../kit/tool.ts";
import type { CheckInReceived, ToolResult } from "./events.ts";
import type { processAgentUpdateTool } from "./tools.ts";

export type CheckInArguments = Omit<ArgumentsOf<typeof processAgentUpdateTool>, "response_mode">;

/** What the log keeps of a check-in. Whoever can mask secrets adds the `excerpt`. */
export function checkInRequest(
  agent: string,
  args: CheckInArguments,
): DataOf<typeof CheckInReceived> {
  const {
    response_text: text = "",
    task_type,
    epistemic_class,
    ethical_drift: drift,
    sensor_eisv: sensor,
  } = args;
  const results = args.recent_tool_results?.flatMap((result) => toolResult(agent, result) ?? []);
  return {
    text: extractTextFeatures(text),
    step: stepFingerprint(text),
    complexity: thousandths(args.complexity),
    confidence: thousandths(args.confidence),
    taskType: task_type === "mixed" ? undefined : task_type,
    epistemicClass: epistemic_class === "agent_report" ? undefined : epistemic_class,
    reportedDrift: drift?.some(Boolean) ? [drift[0] ?? 0, drift[1] ?? 0, drift[2] ?? 0] : undefined,
    sensor: sensor && { ...sensor, V: sensor.V ?? sensor.E - sensor.I },
    results: results?.length ? results : undefined,
  };
}

export function thousandths(value: number | undefined): number | undefined {
  return value === undefined ? undefined : Math.round(value * 1000) / 1000;
}

/** Undefined for a call that does not say how it ended. */
function toolResult(
  agent: string,
  result: NonNullable<CheckInArguments["recent_tool_results"]>[number],
): ToolResult | undefined {
  const { tool, summary, kind, exit_code, is_bad, prediction_id } = result;
  if (is_bad === undefined && exit_code === undefined) return undefined;
  const bad = is_bad ?? exit_code !== 0;
  // A failure that the agent expected is not adverse, but it is no success either.
  if (!bad && exit_code) return undefined;
  return {
    bad,
    tool: toolChecksum(tool),
    test: kind === "test" || undefined,
    step: summary ? stepFingerprint(`${tool} ${summary}`) : undefined,
    prediction: (prediction_id && predictionNumber(agent, prediction_id)) || undefined,
  };
}
