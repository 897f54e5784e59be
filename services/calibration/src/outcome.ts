import {
  type Binding,
  type DataOf,
  evidenceWeights,
  isObserved,
  isSuccess,
  type LoggedEvent,
  OBSERVED_WEIGHT,
  type Outcome,
  OutcomeRecorded,
  OutcomeRepeated,
  type OutcomeReported,
  positionId,
  predictionId,
} from "@unitares/contracts";
import { answer, type NewEvent, refuse } from "@unitares/event-log";
import { lookUp, type Predictions, type Settlement } from "./predictions.ts";

type Report = DataOf<typeof OutcomeReported>;

export function decideOutcome(request: LoggedEvent<Report>, predictions: Predictions): NewEvent {
  const { key, by, position } = request;
  const claimsTooMuch = by?.operator === undefined && isOutside(request.data);
  const report: Report = claimsTooMuch ? { ...request.data, grade: "tool_observed" } : request.data;
  const number = report.prediction;
  const found = number === undefined ? undefined : lookUp(predictions, number);
  const ownId = positionId("o", position);
  if (number === undefined || typeof found !== "object") {
    const { confidence, binding } = fallBack(report, found, predictions);
    const outcome = { ...report, id: ownId, prediction: undefined, confidence, binding };
    return answer(OutcomeRecorded, admit(outcome, report.confidence !== undefined));
  }

  const id = predictionId(key, number);
  const confidence = found.confidence ?? report.confidence;
  const bound = { ...report, id: `o${id.slice(1)}`, binding: "registry", confidence } as const;
  const { settlement } = found;
  // What CI saw is recorded whatever the agent has said of the same work.
  if (isOutside(report)) return answer(OutcomeRecorded, admit({ ...bound, id: ownId }, true));
  if (!settlement) return answer(OutcomeRecorded, admit(bound, true));
  if (isSameOutcome(settlement, report)) {
    return answer(OutcomeRepeated, admit({ ...bound, ...settlement }, true));
  }
  const message = `Prediction ${id} already has the outcome ${settlement.type}, which stands. Record a further result without prediction_id.`;
  return refuse("CONFLICT", message, { prediction_id: id, recorded_outcome_type: settlement.type });
}

function isOutside({ grade }: Report): boolean {
  return evidenceWeights[grade] > OBSERVED_WEIGHT;
}

function isSameOutcome(first: Settlement, second: Settlement): boolean {
  return first.type === second.type && first.bad === second.bad && first.score === second.score;
}

function fallBack(
  { confidence }: Report,
  found: ReturnType<typeof lookUp> | undefined,
  predictions: Predictions,
): { confidence: number | undefined; binding: Binding } {
  const latest = lookUp(predictions, predictions.latest);
  const borrowed = typeof latest === "object" ? latest.confidence : undefined;
  const fallback = confidence ?? borrowed;
  if (found === "missing") return { confidence: fallback, binding: "missing_prediction" };
  if (found === "expired") return { confidence: fallback, binding: "ttl_expired_fallback" };
  if (confidence !== undefined) return { confidence, binding: "argument_fallback" };
  return {
    confidence: borrowed,
    binding: borrowed === undefined ? "no_binding" : "prev_confidence_fallback",
  };
}

/** A curve takes only observed results, and only against a confidence that was meant for them. */
function admit(outcome: Omit<Outcome, "admitted">, meant: boolean): Outcome {
  const decisive = outcome.bad || isSuccess(outcome);
  const admitted =
    meant && decisive && outcome.confidence !== undefined && isObserved(outcome.grade);
  return { ...outcome, admitted };
}
