import { z } from "zod";
import { defineEvent, defineRequest } from "../kit/event-type.ts";

export const outcomeTypes = [
  "test_passed",
  "test_failed",
  "task_completed",
  "task_failed",
  "tool_rejected",
  "trajectory_validated",
  "dialectic_resolved",
] as const;
export type OutcomeType = (typeof outcomeTypes)[number];

/** A grade says who checked an outcome, not how good the work was. */
export const grades = [
  "claim_only",
  "self_report_with_refs",
  "tool_observed",
  "substrate_observed",
  "externally_verified",
] as const;
export type Grade = (typeof grades)[number];

export const evidenceWeights: Readonly<Record<Grade, number>> = {
  claim_only: 0.1,
  self_report_with_refs: 0.35,
  tool_observed: 0.65,
  substrate_observed: 0.85,
  externally_verified: 1,
};

/** The least weight that calibration admits, and the most that an agent can give itself. */
export const OBSERVED_WEIGHT = evidenceWeights.tool_observed;

export const bindings = [
  "registry",
  "missing_prediction",
  "ttl_expired_fallback",
  "argument_fallback",
  "prev_confidence_fallback",
  "no_binding",
] as const;
export type Binding = (typeof bindings)[number];

const outcome = z.object({
  type: z.enum(outcomeTypes),
  bad: z.boolean(),
  score: z.number(),
  grade: z.enum(grades),
  /** The checksum of the tool's name. */
  tool: z.string().optional(),
  /** The fingerprint of the command or test that the detail names. */
  step: z.string().optional(),
  /** For outside evidence: where it comes from and what it found, with secrets masked. */
  note: z.string().optional(),
});

/** Calibration caps the grade at `tool_observed` unless an operator's credential made the request. */
export const OutcomeReported = defineRequest("OutcomeReported", {
  decidedBy: "calibration",
  schema: outcome.extend({
    /** The prediction's number; 0 for an id that was never issued to this agent. */
    prediction: z.int().optional(),
    confidence: z.number().optional(),
  }),
});

const recorded = outcome.extend({
  id: z.string(),
  binding: z.enum(bindings),
  /** Set when the binding is `registry`. */
  prediction: z.int().optional(),
  confidence: z.number().optional(),
  /** Whether it enters the calibration curves. */
  admitted: z.boolean(),
});
export type Outcome = z.infer<typeof recorded>;

export const OutcomeRecorded = defineEvent("OutcomeRecorded", {
  writer: "calibration",
  schema: recorded,
});

/** Answers a retry with the prediction's first outcome. Nothing counts it again. */
export const OutcomeRepeated = defineEvent("OutcomeRepeated", {
  writer: "calibration",
  schema: recorded,
});

/** An expected failure (`test_failed` with `is_bad: false`) is not adverse, but is no success. */
export function isSuccess({ type, bad }: Pick<Outcome, "type" | "bad">): boolean {
  return !bad && (type === "test_passed" || type === "task_completed");
}

export function isObserved(grade: Grade): boolean {
  return evidenceWeights[grade] >= OBSERVED_WEIGHT;
}

/** Predictions are numbered within an agent. The id names both, so nobody else's can match. */
export function predictionId(agent: string, prediction: number): string {
  return `p-${agent.slice(0, 8)}-${prediction}`;
}

/** 0 for an id that cannot be one of this agent's. */
export function predictionNumber(agent: string, id: string): number {
  const number = Number(/-(\d{1,12})$/.exec(id)?.[1] ?? 0);
  return predictionId(agent, number) === id ? number : 0;
}
