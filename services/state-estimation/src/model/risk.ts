import { column, type Eisv, type RiskVerdict } from "./eisv.ts";
import { round, slope, unit } from "./numeric.ts";
import { newest } from "./window.ts";

export const TREND_WINDOW = 5;

type StateRisk = {
  readonly low_E: number;
  readonly low_I: number;
  readonly high_S: number;
  readonly high_V: number;
};
export type RiskComponents = StateRisk & {
  readonly adversarial_rho: number;
  readonly high_CE: number;
};
export type Health = "healthy" | "moderate" | "at_risk" | "critical";

export type RiskInput = {
  /** The behavioural state after this check-in. */
  readonly state: Eisv;
  /** Scores against the agent's baseline; null before the self-relative stage. */
  readonly z: Eisv | null;
  readonly taskType: string;
  readonly rho: number;
  readonly continuityEnergy: number;
  /** See `isImproving`. */
  readonly improving: boolean;
};

export type RiskAssessment = {
  readonly risk: number;
  readonly verdict: RiskVerdict;
  readonly health: Health;
  readonly components: RiskComponents;
};

export function assessRisk(input: RiskInput): RiskAssessment {
  const components = riskComponents(input);
  const { low_E, low_I, high_S, high_V, adversarial_rho, high_CE } = components;
  const total = low_E + low_I + high_S + high_V + adversarial_rho + high_CE;
  const risk = unit(total - (input.improving ? 0.05 : 0));
  return { risk: round(risk, 4), verdict: riskVerdict(risk), health: healthOf(risk), components };
}

/** Whether energy and integrity both rose over the last five states, the current one included. */
export function isImproving(states: readonly Eisv[]): boolean {
  if (states.length < TREND_WINDOW) return false;
  const recent = newest(states, TREND_WINDOW);
  return slope(column(recent, "E")) > 0.005 && slope(column(recent, "I")) > 0.005;
}

export function riskVerdict(risk: number): RiskVerdict {
  if (risk < 0.35) return "safe";
  return risk < 0.6 ? "caution" : "high-risk";
}

export function healthOf(risk: number): Health {
  if (risk < 0.2) return "healthy";
  if (risk < 0.35) return "moderate";
  return risk < 0.6 ? "at_risk" : "critical";
}

function riskComponents({ state, z, taskType, rho, continuityEnergy }: RiskInput): RiskComponents {
  const convergent = taskType === "convergent";
  const stage = z === null ? fixedRisk(state, convergent) : selfRelativeRisk(state, z, convergent);
  const floor = floorRisk(state);
  return {
    low_E: 0.3 * Math.max(stage.low_E, floor.low_E),
    low_I: 0.3 * Math.max(stage.low_I, floor.low_I),
    high_S: 0.2 * Math.max(stage.high_S, floor.high_S),
    high_V: 0.2 * Math.max(stage.high_V, floor.high_V),
    adversarial_rho: 0.15 * ramp(rho, -0.2, -1),
    high_CE: 0.1 * ramp(continuityEnergy, 0.5, 2),
  };
}

function fixedRisk({ E, I, S, V }: Eisv, convergent: boolean): StateRisk {
  return {
    low_E: ramp(E, 0.4, 0),
    low_I: ramp(I, 0.4, 0),
    high_S: ramp(S, convergent ? 0.6 : 0.5, 1),
    high_V: ramp(Math.abs(V), 0.15, 1),
  };
}

/** An unusual reading counts only as far as it has also left the healthy region. */
function selfRelativeRisk({ E, I, S, V }: Eisv, z: Eisv, convergent: boolean): StateRisk {
  return {
    low_E: ramp(-z.E, 1.5, 3) * ramp(E, 0.6, 0.3),
    low_I: ramp(-z.I, 1.5, 3) * ramp(I, 0.7, 0.3),
    high_S: ramp(z.S, convergent ? 2 : 1.5, 3) * ramp(S, 0.25, 0.7),
    high_V: ramp(Math.abs(z.V), 1.5, 3) * ramp(Math.abs(V), 0.15, 0.5),
  };
}

/** Holds at every stage, so that no baseline can make an extreme state look normal. */
function floorRisk({ E, I, S, V }: Eisv): StateRisk {
  return {
    low_E: ramp(E, 0.3, 0),
    low_I: ramp(I, 0.3, 0),
    high_S: ramp(S, 0.7, 1),
    high_V: ramp(Math.abs(V), 0.5, 1),
  };
}

/** 0 at `from` and 1 at `to`, linear between them and flat beyond. */
function ramp(value: number, from: number, to: number): number {
  return unit((value - from) / (to - from));
}
