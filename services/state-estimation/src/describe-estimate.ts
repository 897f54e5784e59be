import type { AgentEstimate } from "@unitares/contracts";
import type { ReadonlyState } from "@unitares/event-log";
import { agentModels, classOf } from "./agent-model.ts";
import { behavioralRisk, evidenceRisk, groundedCoherence, strained } from "./assessment.ts";
import { MODEL_VERSION } from "./estimate.ts";
import { weigh } from "./evidence/ledger.ts";
import { trajectoryOf } from "./habits.ts";
import * as model from "./model/index.ts";
import { latestOf, statesOf, toEisv, toTuple } from "./state-window.ts";

export function estimateOf(state: ReadonlyState, id: string): AgentEstimate | null {
  const agent = state.get(agentModels, id);
  if (!agent) return null;
  const { dynamics, baseline, checkIns } = agent;
  const agentClass = classOf(agent);
  const smoothed = latestOf(dynamics.smoothed) ?? model.INITIAL_ODE_STATE;
  const odeStates = statesOf(dynamics.ode);
  const ode = odeStates.at(-1) ?? model.INITIAL_ODE_STATE;
  const rho = model.updateCorrelation(odeStates.at(-2) ?? null, ode);
  const evidence = weigh(agent.ledger);
  const { components } = behavioralRisk(agent, { smoothed, odeStates, ode }, "mixed");
  const risks = { ...components, evidence: evidenceRisk(evidence[0]?.level ?? 0) };
  return {
    model: MODEL_VERSION,
    agentClass,
    stage: model.authorityStage(checkIns),
    baselineConfidence: brief(model.baselineConfidence(checkIns)),
    regime: dynamics.regimes.at(-1) ?? "EXPLORATION",
    smoothed,
    ode,
    baseline: {
      count: baseline.count,
      mean: toEisv(toTuple(baseline.mean)),
      spread: toEisv(toTuple(model.baselineSpread(baseline))),
    },
    riskComponents: Object.fromEntries(
      Object.entries(risks).map(([name, risk]) => [name, brief(risk)]),
    ),
    currentRisk: checkIns > 0 ? brief(agent.recentPriorRisk) : null,
    meanRisk: checkIns > 0 ? brief(agent.meanPriorRisk) : null,
    groundedCoherence: groundedCoherence(strained(smoothed, evidence[0]), agentClass),
    behavioralCoherence: brief(model.behavioralCoherence(rho)),
    lambda1: brief(dynamics.gain.lambda1),
    evidence,
    trajectory: trajectoryOf(agent.habits, checkIns),
  };
}

function brief(value: number): number {
  return model.round(value, 3);
}
