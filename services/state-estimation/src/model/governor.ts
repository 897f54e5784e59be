import { column, type Eisv } from "./eisv.ts";
import { mix, variance } from "./numeric.ts";
import {
  FLIP_WINDOW,
  isCalm,
  NO_OSCILLATION,
  type Oscillation,
  trackOscillation,
} from "./oscillation.ts";
import { atRest, relax, type Steered, steer } from "./pid.ts";
import { newest } from "./window.ts";

/** Per-agent thresholds that oscillation is measured against, and the ODE's valence damping. */
export type Governor = {
  /** The coherence threshold. */
  readonly tau: Steered;
  /** The risk threshold. */
  readonly beta: Steered;
  /** `delta.value` is the ODE's `delta`. */
  readonly delta: Steered;
  readonly valenceVariance: number;
  readonly oscillation: Oscillation;
};

const TAU = { start: 0.44, low: 0.25, high: 0.75 };
const BETA = { start: 0.7, low: 0.2, high: 0.8 };
const DELTA = { start: 0.25, low: 0.15, high: 0.5 };
const EXPLORING = { coherence: 0.38, risk: 0.55, damping: 0.5 };
const INTEGRATING = { coherence: 0.44, risk: 0.7, damping: 1 };
const TARGET_VALENCE_VARIANCE = 0.005;

export const INITIAL_GOVERNOR: Governor = {
  tau: atRest(TAU),
  beta: atRest(BETA),
  delta: atRest(DELTA),
  valenceVariance: 0,
  oscillation: NO_OSCILLATION,
};

/** Both windows include this check-in, and only their last ten entries are read. */
export type GovernorInput = {
  readonly odeStates: readonly Eisv[];
  readonly verdicts: readonly string[];
  readonly coherence: number;
  readonly risk: number;
};

export function stepGovernor(governor: Governor, input: GovernorInput): Governor {
  const { odeStates, coherence, risk } = input;
  const target = isExploring(odeStates) ? EXPLORING : INTEGRATING;
  const tau = steer(governor.tau, target.coherence - coherence, target.damping, TAU);
  const beta = steer(governor.beta, target.risk - risk, target.damping, BETA);
  const oscillation = trackOscillation(
    governor.oscillation,
    coherence - tau.value,
    risk - beta.value,
    newest(input.verdicts, FLIP_WINDOW),
  );
  const calm = isCalm(oscillation);

  let { delta, valenceVariance } = governor;
  if (odeStates.length >= 5) {
    valenceVariance = mix(valenceVariance, variance(column(newest(odeStates, 10), "V")), 0.3);
    delta = steer(delta, valenceVariance - TARGET_VALENCE_VARIANCE, target.damping, DELTA);
    if (calm) delta = relax(delta, DELTA);
  }
  return {
    tau: calm ? relax(tau, TAU) : tau,
    beta: calm ? relax(beta, BETA) : beta,
    delta,
    valenceVariance,
    oscillation,
  };
}

/** Limits that no tuning of the governor can move. */
export function isHardBlock(coherence: number, risk: number): boolean {
  return coherence < TAU.low || risk > BETA.high;
}

function isExploring(odeStates: readonly Eisv[]): boolean {
  const earlier = odeStates.at(-5);
  const latest = odeStates.at(-1);
  if (odeStates.length < 6 || earlier === undefined || latest === undefined) return false;
  return latest.I - earlier.I > 0.04 && earlier.S - latest.S > 0.04;
}
