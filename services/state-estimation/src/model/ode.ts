import { legacyCoherence } from "./coherence.ts";
import type { Eisv } from "./eisv.ts";
import { clamp, unit } from "./numeric.ts";

export const INITIAL_ODE_STATE: Eisv = { E: 0.7, I: 0.8, S: 0.2, V: 0 };
const MIN_ENTROPY = 0.001;

/** Held constant over one step. */
export type OdeInput = {
  readonly dt: number;
  /** See `drivingDriftNorm`. */
  readonly driftNorm: number;
  /** Derived complexity. */
  readonly complexity: number;
  /** How strongly drift raises entropy. */
  readonly lambda1: number;
  /** How fast valence decays; the governor tunes it. */
  readonly delta: number;
  readonly overconfidencePenalty: number;
  /** See `entropySetpoint`. */
  readonly setpoint: number;
  /** An observed state that the ODE is drawn towards. */
  readonly anchor: Eisv | null;
};

export function odeTimeStep(secondsSincePrevious: number | null): number {
  return clamp((secondsSincePrevious ?? 0) / 150, 0.1, 1);
}

/** One classical Runge-Kutta step. Every stage, and the result, stays within bounds. */
export function stepOde(state: Eisv, input: OdeInput): Eisv {
  const { dt } = input;
  const k1 = derivative(state, input);
  const k2 = derivative(advance(state, k1, dt / 2), input);
  const k3 = derivative(advance(state, k2, dt / 2), input);
  const k4 = derivative(advance(state, k3, dt), input);
  const rate = {
    E: k1.E + 2 * (k2.E + k3.E) + k4.E,
    I: k1.I + 2 * (k2.I + k3.I) + k4.I,
    S: k1.S + 2 * (k2.S + k3.S) + k4.S,
    V: k1.V + 2 * (k2.V + k3.V) + k4.V,
  };
  const { E, I, S, V } = advance(state, rate, dt / 6);
  return { E, I, S: Math.max(S, MIN_ENTROPY + 0.049 * input.complexity), V };
}

function derivative({ E, I, S, V }: Eisv, input: OdeInput): Eisv {
  const { anchor } = input;
  const coherence = legacyCoherence(V);
  const drift = input.driftNorm ** 2;
  const disorder = input.lambda1 * drift + 0.15 * input.complexity + input.overconfidencePenalty;
  const settling = 0.5 * (S - input.setpoint) + 0.06 * coherence;
  return {
    E: 0.42 * (I - E) - 0.1 * E * S + 0.05 * drift + restoringForce(E, anchor?.E, 0),
    I: 0.3 * coherence - 0.1 * S - 0.169 * I + restoringForce(I, anchor?.I, 0),
    S: disorder - settling + restoringForce(S, anchor?.S, MIN_ENTROPY),
    V: 0.3 * (E - I) - input.delta * V + restoringForce(V, anchor?.V, -1),
  };
}

/** The anchor's pull, and a push away from the outer 5% of the range `low`..1. */
function restoringForce(value: number, anchor: number | undefined, low: number): number {
  const range = 1 - low;
  const pull = anchor === undefined ? 0 : (0.1 * (clamp(anchor, low, 1) - value)) / range;
  return pull + barrier((value - low) / range) - barrier((1 - value) / range);
}

function barrier(clearance: number): number {
  const depth = Math.max(0, 1 - clearance / 0.05);
  return 2 * depth * depth * depth;
}

function advance(state: Eisv, rate: Eisv, dt: number): Eisv {
  return {
    E: unit(state.E + dt * rate.E),
    I: unit(state.I + dt * rate.I),
    S: clamp(state.S + dt * rate.S, MIN_ENTROPY, 1),
    V: clamp(state.V + dt * rate.V, -1, 1),
  };
}
