import type { Eisv, RiskVerdict } from "./eisv.ts";
import { unit } from "./numeric.ts";
import { isOpenEndedTask } from "./task-type.ts";

const SAFE_PHI = 0.08;

export type Prior = { readonly phi: number; readonly verdict: RiskVerdict; readonly risk: number };

export type PriorInput = {
  readonly checkIns: number;
  /** The ODE state after this check-in's step. */
  readonly state: Eisv;
  /** Manhattan length of that step. */
  readonly stepLength: number;
  /** See `drivingDriftNorm`. */
  readonly driftNorm: number;
  readonly setpoint: number;
};

/** Phi: a judgement from the ODE alone, for an agent with no history to judge by. */
export function assessPrior(input: PriorInput): Prior {
  const { E, I, S, V } = input.state;
  const phi = 0.5 * (E - (1 - I) - (S - input.setpoint) - Math.abs(V) - input.driftNorm ** 2);
  const haste = input.checkIns >= 3 ? Math.min(0.15, 2 * input.stepLength) : 0;
  return { phi, verdict: phiVerdict(phi), risk: unit(phiRisk(phi) + haste) };
}

/** The prior's risk when it decides the verdict: open-ended work is allowed more. */
export function decidingPriorRisk(risk: number, taskType: string): number {
  return isOpenEndedTask(taskType) && risk > 0.5 ? Math.max(0.45, risk - 0.08) : risk;
}

function phiVerdict(phi: number): RiskVerdict {
  if (phi >= SAFE_PHI) return "safe";
  return phi >= 0 ? "caution" : "high-risk";
}

function phiRisk(phi: number): number {
  if (phi >= SAFE_PHI) return Math.max(0, 0.3 - 0.5 * (phi - SAFE_PHI));
  return phi >= 0 ? 0.7 - 5 * phi : Math.min(1, 0.7 - 2 * phi);
}
