import {
  type CheckInReceived,
  checkInRequest,
  type DataOf,
  type ObservedSpan,
  type OutcomeReported,
  type ToolResult,
} from "@unitares/contracts";

const TOOL_CALLS_PER_CHECK_IN = 20;

export type Report =
  | { readonly outcome: DataOf<typeof OutcomeReported> }
  | { readonly checkIn: DataOf<typeof CheckInReceived> };

/**
 * What an SDK adapter would have sent while watching the same calls: successes gathered into
 * check-ins, and each failure as an outcome and a step of its own.
 */
export function* reportsOf(agent: string, spans: readonly ObservedSpan[]): Generator<Report> {
  let successes: ToolResult[] = [];
  const checkIn = (failedTools: number): Report => {
    const results = successes.length > 0 ? successes : undefined;
    const response_text = `Tool calls: ${successes.length + failedTools} (${failedTools} failed).`;
    successes = [];
    // No confidence: a span holds no belief about the work.
    const epistemic_class = "substrate_interpretation";
    return { checkIn: { ...checkInRequest(agent, { response_text, epistemic_class }), results } };
  };

  for (const { tool, step, failed } of spans) {
    if (tool !== undefined && !failed) {
      if (successes.push({ bad: false, tool, step }) >= TOOL_CALLS_PER_CHECK_IN) yield checkIn(0);
      continue;
    }
    // Counted after the failure, earlier successes would read as having overcome it.
    if (failed && successes.length > 0) yield checkIn(0);
    // The agent's own process wrote the span, so it is never graded as outside evidence.
    const grade = tool === undefined ? "claim_only" : "tool_observed";
    if (failed) yield { outcome: { type: "task_failed", bad: true, score: 0, grade, tool, step } };
    yield checkIn(tool === undefined ? 0 : 1);
  }
  if (successes.length > 0) yield checkIn(0);
}
