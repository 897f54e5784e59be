import { legacyCoherence } from "./coherence.ts";
import { column, DIMENSIONS, type Eisv } from "./eisv.ts";
import { clamp, mean, unit, variance } from "./numeric.ts";
import { INITIAL_ODE_STATE } from "./ode.ts";
import { newest } from "./window.ts";

export const CONFIDENCE_WINDOW = 20;

/**
 * A stand-in for a confidence that the agent did not state, from the ODE states up to the current
 * one. Most of it is controller feedback, so it is no evidence about the agent's calibration.
 */
export function estimateOmittedConfidence(
  odeStates: readonly Eisv[],
  toolSuccessRate: number | null,
): number {
  const current = odeStates.at(-1) ?? INITIAL_ODE_STATE;
  const { I, S, V } = current;
  const support = 0.55 * legacyCoherence(V) + 0.35 * I + 0.1 * (1 - S);
  const doubt = 0.2 * S + 0.25 * unit(Math.abs(V) / 0.6);
  const base = unit(support - doubt - surprise(current, newest(odeStates, CONFIDENCE_WINDOW)));
  const disagreement = clamp(0.2 * (Math.abs((toolSuccessRate ?? 0.5) - base) - 0.1), 0, 0.08);
  return clamp(base - disagreement, 0.05, 0.95);
}

function surprise(current: Eisv, states: readonly Eisv[]): number {
  if (states.length < 5) return 0;
  let squares = 0;
  for (const dimension of DIMENSIONS) {
    const values = column(states, dimension);
    const spread = Math.sqrt(variance(values));
    if (spread >= 1e-8) squares += ((current[dimension] - mean(values)) / spread) ** 2;
  }
  return 0.25 / (1 + Math.exp(2 - Math.sqrt(squares)));
}
