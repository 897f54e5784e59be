import type { DataOf, Outcome, Reading, StateEstimated } from "@unitares/contracts";
import { defineTable } from "@unitares/event-log";
import { beginStep, EMPTY_LEDGER, enterTrial, type Ledger } from "./evidence/ledger.ts";
import {
  NO_REPORTS,
  noteCheckIn,
  noteOutcome,
  type Reports,
  trialOfOutcome,
  trialOfResult,
} from "./evidence/reports.ts";
import { addToHabits, type Habits, NO_HABITS } from "./habits.ts";
import * as model from "./model/index.ts";
import { type RecentOutcomes, withOutcome } from "./recent-outcomes.ts";
import { latestOf, pushState, type StateWindow, statesOf, toEisv } from "./state-window.ts";

export type Estimate = DataOf<typeof StateEstimated>;

/** The moving parts of the state formulas. */
export interface Dynamics {
  readonly smoothed: StateWindow;
  readonly ode: StateWindow;
  readonly drift: model.DriftBaseline;
  readonly gain: model.DriftGain;
  readonly governor: model.Governor;
  readonly regimes: readonly model.Regime[];
  readonly stableStreak: number;
  readonly verdicts: readonly model.RiskVerdict[];
}

export interface AgentModel {
  readonly agentClass: model.AgentClass;
  /** Its latest check-in carried a sensor reading. */
  readonly sensed: boolean;
  /** Check-ins estimated. Each opens the prediction of that number. */
  readonly checkIns: number;
  readonly dynamics: Dynamics;
  readonly baseline: model.Baseline;
  /** The mean of the prior's risk, over about ten check-ins and over all. */
  readonly recentPriorRisk: number;
  readonly meanPriorRisk: number;
  readonly habits: Habits;
  readonly outcomes: RecentOutcomes;
  readonly reports: Reports;
  readonly ledger: Ledger;
}

export const agentModels = defineTable<AgentModel>("agents");

export const INITIAL_DYNAMICS: Dynamics = {
  smoothed: [],
  ode: [],
  drift: model.INITIAL_DRIFT_BASELINE,
  gain: model.INITIAL_DRIFT_GAIN,
  governor: model.INITIAL_GOVERNOR,
  // A full window, so that settling in does not read as constant switching.
  regimes: Array.from({ length: model.OBSERVATION_WINDOW }, () => "EXPLORATION"),
  stableStreak: 0,
  verdicts: [],
};

export const NEW_AGENT: AgentModel = {
  agentClass: "default",
  sensed: false,
  checkIns: 0,
  dynamics: INITIAL_DYNAMICS,
  baseline: model.EMPTY_BASELINE,
  recentPriorRisk: 0,
  meanPriorRisk: 0,
  habits: NO_HABITS,
  outcomes: [],
  reports: NO_REPORTS,
  ledger: EMPTY_LEDGER,
};

export function classOf({ sensed, agentClass }: AgentModel): model.AgentClass {
  return sensed ? "embodied" : agentClass;
}

export function afterOutcome(agent: AgentModel, outcome: Outcome): AgentModel {
  const trial = trialOfOutcome(outcome, agent.ledger.step.stated);
  return {
    ...agent,
    outcomes: withOutcome(agent.outcomes, outcome.bad, outcome.score),
    reports: noteOutcome(agent.reports, outcome),
    ledger: trial ? enterTrial(agent.ledger, trial) : agent.ledger,
  };
}

/** The evidence once a check-in has begun a new step and its attached results have been counted. */
export function withResults(
  agent: AgentModel,
  { step, hooked }: Pick<Estimate["carry"], "step" | "hooked">,
  { confidence, results = [] }: Pick<Reading, "confidence" | "results">,
): Pick<AgentModel, "ledger" | "outcomes"> {
  let ledger = beginStep(agent.ledger, { text: step, stated: confidence, hooked });
  let { outcomes } = agent;
  for (const result of results) {
    ledger = enterTrial(ledger, trialOfResult(result));
    outcomes = withOutcome(outcomes, result.bad, Number(!result.bad));
  }
  return { ledger, outcomes };
}

/** Takes the recorded numbers into the running summaries. */
export function afterEstimate(agent: AgentModel, estimate: Estimate): AgentModel {
  const { reading, carry } = estimate;
  const checkIns = reading.prediction;
  const { ledger, outcomes } = withResults(agent, carry, reading);
  return {
    agentClass: agent.agentClass,
    sensed: reading.source === "sensor",
    checkIns,
    dynamics: advanceDynamics(agent.dynamics, estimate),
    baseline: model.addToBaseline(agent.baseline, toEisv(carry.smoothed)),
    recentPriorRisk: model.mix(agent.recentPriorRisk, carry.priorRisk, Math.max(0.1, 1 / checkIns)),
    meanPriorRisk: model.mix(agent.meanPriorRisk, carry.priorRisk, 1 / checkIns),
    habits: addToHabits(agent.habits, checkIns, estimate),
    outcomes,
    reports: noteCheckIn(agent.reports, reading.confidence, carry.attached),
    ledger,
  };
}

function advanceDynamics(before: Dynamics, { reading, carry }: Estimate): Dynamics {
  const { coherence, risk } = reading;
  const smoothed = toEisv(carry.smoothed);
  const ode = pushState(before.ode, carry.ode, model.MOTION_WINDOW);
  const odeStates = statesOf(ode);
  const previous = odeStates.at(-2) ?? null;
  const verdicts = model.pushWindow(before.verdicts, reading.verdict, model.FLIP_WINDOW);
  const stableStreak = model.nextStableStreak(before.stableStreak, smoothed);
  const regime = model.classifyRegime(latestOf(before.smoothed), smoothed, stableStreak);
  return {
    smoothed: pushState(before.smoothed, carry.smoothed, model.TREND_WINDOW),
    ode,
    drift: model.advanceDriftBaseline(
      before.drift,
      reading.confidence ?? null,
      model.legacyCoherence(previous?.V ?? 0),
    ),
    gain: model.tuneDriftGain(before.gain, {
      checkIns: reading.prediction,
      confidence: reading.confidence ?? reading.estimatedConfidence ?? 0,
      coherence,
      rho: model.updateCorrelation(previous, toEisv(carry.ode)),
      imbalances: odeStates.map(({ V }) => Math.abs(V)),
    }),
    governor: model.stepGovernor(before.governor, { odeStates, verdicts, coherence, risk }),
    regimes: model.pushWindow(before.regimes, regime, model.OBSERVATION_WINDOW),
    stableStreak,
    verdicts,
  };
}
