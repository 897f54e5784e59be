import { behavioralCoherence } from "./coherence.ts";
import { clamp, unit } from "./numeric.ts";
import { voidFrequency } from "./void.ts";

/** Lambda1, the ODE's gain from drift to entropy, with the integral of its controller. */
export type DriftGain = { readonly lambda1: number; readonly integral: number };
export const INITIAL_DRIFT_GAIN: DriftGain = { lambda1: 0.125, integral: 0 };

const TARGET_VOID_FREQUENCY = 0.02;

export type DriftGainInput = {
  readonly checkIns: number;
  readonly confidence: number;
  /** Legacy coherence after the step. */
  readonly coherence: number;
  readonly rho: number;
  /** As for `voidThreshold`. */
  readonly imbalances: readonly number[];
};

/** Retunes at every fifth check-in, if the agent is confident enough to learn from. */
export function tuneDriftGain(gain: DriftGain, input: DriftGainInput): DriftGain {
  const confidenceNeeded = 0.55 - 0.15 * unit((0.45 - input.coherence) / 0.1);
  if (input.checkIns % 5 !== 0 || input.confidence < confidenceNeeded) return gain;
  const error = TARGET_VOID_FREQUENCY - voidFrequency(input.imbalances);
  const integral = clamp(gain.integral + error, -5, 5);
  const consistency = behavioralCoherence(input.rho);
  const correction = 0.35 * error + 0.15 * (consistency - 0.5) + 0.05 * integral;
  const lambda1 = clamp(gain.lambda1 + Math.max(0.5, consistency) * correction, 0.05, 0.2);
  return { lambda1, integral };
}
