import type { Evidence, Signal } from "@unitares/contracts";
import type { AgentModel } from "./agent-model.ts";
import { GUIDE_LEVEL } from "./evidence/cusum.ts";
import * as model from "./model/index.ts";
import { groundSensed, type Movement } from "./movement.ts";
import { statesOf } from "./state-window.ts";

/** The edge of the low basin. */
const VOID_THRESHOLD = 0.3;
/** Two check-ins are too few to pause on, unless results say so. */
const HIGHEST_PRIOR_RISK = 0.59;
/** Rho is only a sign, so it counts only when both readings really moved. */
const REAL_MOVE = 0.01;

/** Where the state shown stands when each kind of evidence is enough to pause. */
const FAILING: Readonly<Record<Signal, model.Eis>> = {
  overconfidence: { E: 0.45, I: 0.35, S: 0.5 },
  decline: { E: 0.25, I: 0.45, S: 0.5 },
  failures: { E: 0.15, I: 0.45, S: 0.5 },
  loop: { E: 0.25, I: 0.45, S: 0.75 },
};
/** How far towards it the state goes while the agent is only guided: never into the low basin. */
const GUIDED_STRAIN = { least: 0.25, most: 0.55 };

export interface Assessment {
  readonly shown: model.Eisv;
  readonly coherence: number;
  readonly risk: number;
  readonly verdict: model.RiskVerdict;
  readonly basin: model.Basin;
  readonly imbalance: number;
  readonly voidActive: boolean;
  /** The strongest evidence, if it is enough to guide. */
  readonly evidence: Evidence | undefined;
}

/** Risk is the greater of what the state and the evidence say, and the state shown bears both. */
export function assess(
  agent: AgentModel,
  movement: Movement,
  strongest: Evidence | undefined,
  taskType: string,
): Assessment {
  const early = model.authorityStage(agent.checkIns + 1) === "prior";
  const state = early && !agent.sensed ? movement.ode : movement.smoothed;
  const judged = agent.sensed ? groundSensed(state) : state;
  // Rounded first, so that policy reads the same side of each limit as the basin does.
  const coherence = model.round(model.legacyCoherence(movement.ode.V), 3);
  const stateRisk = early
    ? Math.min(HIGHEST_PRIOR_RISK, model.decidingPriorRisk(movement.prior.risk, taskType))
    : behavioralRisk(agent, movement, taskType).risk;
  const stateBasin = model.classifyBasin(judged, coherence, stateRisk);
  const level = strongest?.level ?? 0;
  const risk = model.round(Math.max(stateRisk, evidenceRisk(level)), 3);
  const evidence = level >= GUIDE_LEVEL ? strongest : undefined;

  let basin = early && stateBasin === "low" ? "boundary" : stateBasin;
  if (evidence && basin === "high") basin = "boundary";
  if (level >= 1) basin = "low";
  return {
    shown: strained(state, evidence),
    coherence,
    risk,
    verdict: model.riskVerdict(risk),
    basin,
    imbalance: judged.V,
    voidActive: !early && model.isVoid(judged.V, VOID_THRESHOLD),
    evidence,
  };
}

export function behavioralRisk(
  { sensed, baseline, checkIns, dynamics }: AgentModel,
  { smoothed, odeStates, ode }: Pick<Movement, "smoothed" | "odeStates" | "ode">,
  taskType: string,
): model.RiskAssessment {
  const baselined = model.authorityStage(checkIns + 1) === "self_relative";
  const previous = odeStates.at(-2) ?? ode;
  const moved = Math.min(Math.abs(ode.E - previous.E), Math.abs(ode.I - previous.I)) > REAL_MOVE;
  return model.assessRisk({
    state: sensed ? groundSensed(smoothed) : smoothed,
    z: baselined ? model.zScores(baseline, smoothed) : null,
    taskType,
    rho: moved ? model.updateCorrelation(previous, ode) : 0,
    continuityEnergy: model.continuityEnergy(odeStates, dynamics.verdicts),
    improving: model.isImproving([...statesOf(dynamics.smoothed), smoothed]),
  });
}

/** Nearness to the healthy centre of a class. Doing better than the centre is no distance from it. */
export function groundedCoherence({ E, I, S }: model.Eis, agentClass: model.AgentClass): number {
  const profile = model.classProfile(agentClass);
  const { centre } = profile;
  const shortfall = {
    E: Math.min(E, centre.E),
    I: Math.min(I, centre.I),
    S: Math.max(S, centre.S),
  };
  return model.round(model.groundedCoherence(shortfall, profile), 2);
}

/** `safe` below the level that guides, `caution` from there, and `high-risk` from 1. */
export function evidenceRisk(level: number): number {
  if (level >= 1) return Math.min(0.95, 0.75 + 0.4 * (level - 1));
  if (level < GUIDE_LEVEL) return (0.3 * level) / GUIDE_LEVEL;
  return model.mix(0.46, 0.59, progressToPause(level));
}

function progressToPause(level: number): number {
  return (level - GUIDE_LEVEL) / (1 - GUIDE_LEVEL);
}

/** The moving averages lag by design, and must not look calm beside a verdict that is not. */
export function strained(state: model.Eisv, evidence: Evidence | undefined): model.Eisv {
  if (!evidence || evidence.level < GUIDE_LEVEL) return state;
  const { E, I, S, V } = state;
  const { signal, level } = evidence;
  const { least, most } = GUIDED_STRAIN;
  const strain = level >= 1 ? 1 : model.mix(least, most, progressToPause(level));
  const failing = FAILING[signal];
  return {
    E: Math.min(E, model.mix(E, failing.E, strain)),
    I: Math.min(I, model.mix(I, failing.I, strain)),
    S: Math.max(S, model.mix(S, failing.S, strain)),
    V,
  };
}
