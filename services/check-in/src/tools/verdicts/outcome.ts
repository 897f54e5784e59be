import {
  type DataOf,
  evidenceWeights,
  isObserved,
  OutcomeRecorded,
  OutcomeRepeated,
  OutcomeReported,
  outcomeEventTool,
  outcomeRequest,
  predictionId,
  REFERENCE_KEYS,
} from "@unitares/contracts";
import type { Call } from "../../calls/call.ts";
import { handle } from "../../calls/handler.ts";

const CORROBORATION_HINT = `Add detail.tool and detail.exit_code to reach tool_observed, which calibration admits and which can offset a failure. The keys ${REFERENCE_KEYS.join(", ")} reach only self_report_with_refs.`;

export const outcomeEvent = handle(outcomeEventTool, (args, call) =>
  submitOutcome(call, call.agent, outcomeRequest(call.agent, args)),
);

export async function submitOutcome(
  call: Call,
  agent: string,
  report: DataOf<typeof OutcomeReported>,
) {
  const { type, data } = await call.submit(
    OutcomeReported,
    agent,
    report,
    OutcomeRecorded,
    OutcomeRepeated,
  );
  return {
    outcome_id: data.id,
    outcome_type: data.type,
    is_bad: data.bad,
    outcome_score: data.score,
    prediction_id: data.prediction && predictionId(agent, data.prediction),
    prediction_binding: data.binding,
    confidence: data.confidence ?? null,
    corroboration_grade: data.grade,
    evidence_weight: evidenceWeights[data.grade],
    calibration_admitted: data.admitted,
    idempotent_replay: type === OutcomeRepeated.name,
    corroboration_hint: isObserved(data.grade) ? undefined : CORROBORATION_HINT,
  };
}
