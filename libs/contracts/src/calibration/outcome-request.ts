import { stepFingerprint, toolChecksum } from "../features/step-fingerprint.ts";
import type { DataOf } from "../kit/event-type.ts";
import type { ArgumentsOf } from "../kit/tool.ts";
import { thousandths } from "../state-estimation/check-in-request.ts";
import { type Grade, type OutcomeReported, predictionNumber } from "./events.ts";
import type { outcomeEventTool } from "./tools.ts";

export type OutcomeArguments = ArgumentsOf<typeof outcomeEventTool>;
type Detail = NonNullable<OutcomeArguments["detail"]>;

const ADVERSE = new Set(["test_failed", "task_failed", "tool_rejected"]);

const TOOL_KEYS = ["tool", "tool_name", "command", "cmd"];
const EXIT_KEYS = ["exit_code", "returncode", "exitCode"];
const STEP_KEYS = ["command", "cmd", "input", "test", "test_name"];
export const REFERENCE_KEYS = ["pr", "commit", "ci_run", "test", "test_name", "command"];

/** What the log keeps of an outcome. The detail is graded here, and then dropped. */
export function outcomeRequest(
  agent: string,
  args: OutcomeArguments,
): DataOf<typeof OutcomeReported> {
  const { outcome_type: type, prediction_id: id, detail = {} } = args;
  const bad = args.is_bad ?? ADVERSE.has(type);
  const tool = firstOf(detail, TOOL_KEYS);
  const step = firstOf(detail, STEP_KEYS);
  return {
    type,
    bad,
    score: thousandths(args.outcome_score) ?? Number(!bad),
    grade: gradeOf(detail, bad),
    tool: tool && toolChecksum(tool),
    step: step && stepFingerprint(`${tool} ${step}`),
    prediction: id ? predictionNumber(agent, id.trim()) : undefined,
    confidence: thousandths(args.confidence),
  };
}

function gradeOf(detail: Detail, bad: boolean): Grade {
  const exit = Number(firstOf(detail, EXIT_KEYS));
  // An exit code that says "failed" is no support for a claim of success.
  const supported = Number.isInteger(exit) && (bad || exit === 0);
  if (supported && firstOf(detail, TOOL_KEYS)) return "tool_observed";
  return firstOf(detail, REFERENCE_KEYS) ? "self_report_with_refs" : "claim_only";
}

function firstOf(detail: Detail, keys: readonly string[]): string | undefined {
  for (const key of keys) {
    const value = detail[key] ?? "";
    const text = typeof value === "string" ? value.trim() : JSON.stringify(value);
    if (text) return text;
  }
  return undefined;
}
