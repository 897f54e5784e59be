import { mix, unit } from "./numeric.ts";
import { isOpenEndedTask } from "./task-type.ts";

/** Four ways in which an agent can move away from its usual conduct, each in 0..1. */
export type Drift = {
  readonly calibration: number;
  readonly complexity: number;
  readonly coherence: number;
  readonly stability: number;
};

type Trace = { readonly average: number; readonly previous: number | null };

/** What drift is measured against. */
export type DriftBaseline = { readonly confidence: Trace; readonly coherence: Trace };

const NEUTRAL_CONFIDENCE = 0.6;

export const INITIAL_DRIFT_BASELINE: DriftBaseline = {
  confidence: { average: NEUTRAL_CONFIDENCE, previous: null },
  coherence: { average: 0.5, previous: null },
};

export type DriftInput = {
  /** This check-in's number, from 1. */
  readonly checkIns: number;
  readonly taskType: string;
  readonly confidence: number | null;
  /** Legacy coherence before this check-in's ODE step. */
  readonly coherence: number;
  readonly divergence: number;
  /** Measured overconfidence. Without it, the swing in stated confidence stands in. */
  readonly overconfidence: number | null;
  /** One minus the consistency of recent decisions. */
  readonly inconsistency: number;
  /** Euclidean length of the previous ODE step. */
  readonly previousStepLength: number;
  /** The agent's own estimate of its calibration, coherence and stability drift. */
  readonly reported: readonly [number, number, number] | null;
};

export function measureDrift(baseline: DriftBaseline, input: DriftInput): Drift {
  const warmUp = unit((input.checkIns - 1) / 5);
  const openEnded = isOpenEndedTask(input.taskType);
  const miscalibration =
    input.overconfidence ?? deviation(baseline.confidence, input.confidence ?? NEUTRAL_CONFIDENCE);
  let calibration = warmUp * miscalibration * (openEnded ? 0.3 : 1);
  let coherence = warmUp * deviation(baseline.coherence, input.coherence);
  let stability = warmUp * input.inconsistency;

  const motion = input.checkIns > 2 ? Math.min(0.5, input.previousStepLength) : 0;
  if (motion > 0.01) {
    calibration = Math.max(calibration, 0.3 * motion);
    coherence = Math.max(coherence, 0.5 * motion);
  }
  const { reported } = input;
  if (reported !== null && Math.hypot(...reported) > 0.01) {
    calibration = mix(calibration, unit(Math.abs(reported[0])), 0.3);
    coherence = mix(coherence, unit(Math.abs(reported[1])), 0.3);
    stability = mix(stability, unit(Math.abs(reported[2])), 0.3);
  }
  return {
    calibration,
    complexity: input.divergence * (openEnded ? 0.5 : 1),
    coherence,
    stability,
  };
}

/** Folds in the confidence and coherence that `measureDrift` was given. */
export function advanceDriftBaseline(
  baseline: DriftBaseline,
  confidence: number | null,
  coherence: number,
): DriftBaseline {
  return {
    confidence: advanceTrace(baseline.confidence, confidence ?? NEUTRAL_CONFIDENCE),
    coherence: advanceTrace(baseline.coherence, coherence),
  };
}

export function driftNorm({ calibration, complexity, coherence, stability }: Drift): number {
  return Math.sqrt(calibration ** 2 + complexity ** 2 + coherence ** 2 + stability ** 2);
}

/** The norm that drives the ODE and the prior, where complex work is never free of drift. */
export function drivingDriftNorm(drift: Drift, derivedComplexity: number): number {
  const norm = driftNorm(drift);
  if (norm ** 2 >= 0.001 || derivedComplexity <= 0.3) return norm;
  const floor = 0.0125 * derivedComplexity;
  return driftNorm({
    calibration: Math.max(drift.calibration, floor),
    complexity: Math.max(drift.complexity, floor),
    coherence: Math.max(drift.coherence, floor),
    stability: Math.max(drift.stability, floor),
  });
}

function deviation({ average, previous }: Trace, value: number): number {
  return Math.max(Math.abs(value - average), Math.abs(value - (previous ?? value)));
}

function advanceTrace(trace: Trace, value: number): Trace {
  return { average: mix(trace.average, value, 0.1), previous: value };
}
