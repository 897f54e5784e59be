import type { Reading } from "@unitares/contracts";
import { type AgentModel, classOf, type Estimate, withResults } from "./agent-model.ts";
import { assess, groundedCoherence } from "./assessment.ts";
import { weigh } from "./evidence/ledger.ts";
import { countResults } from "./evidence/reports.ts";
import * as model from "./model/index.ts";
import { type CheckIn, type Movement, move } from "./movement.ts";
import { successRate } from "./recent-outcomes.ts";
import { toTuple } from "./state-window.ts";

/** Raise it with any change that gives another estimate for the same history. */
export const MODEL_VERSION = 1;

export function estimate(before: AgentModel, checkIn: CheckIn): Estimate {
  const { confidence, step, sensor } = checkIn;
  const hooked = checkIn.epistemicClass?.startsWith("substrate_") || undefined;
  const prediction = before.checkIns + 1;
  const attached =
    checkIn.results && countResults(before.reports, checkIn.results, { prediction, confidence });
  const results = attached?.counted.length ? attached.counted : undefined;
  const agent = {
    ...before,
    ...withResults(before, { step, hooked }, { confidence, results }),
    sensed: sensor !== undefined,
  };

  const evidence = weigh(agent.ledger);
  const movement = move(agent, checkIn, evidence);
  const assessment = assess(agent, movement, evidence[0], checkIn.taskType ?? "mixed");
  const { shown, risk, verdict, basin } = assessment;
  const early = model.authorityStage(prediction) === "prior";
  return {
    model: MODEL_VERSION,
    reading: {
      E: model.round(shown.E, 3),
      I: model.round(shown.I, 3),
      S: model.round(shown.S, 3),
      V: model.round(shown.V, 3),
      coherence: assessment.coherence,
      risk,
      verdict,
      basin,
      source: sensor ? "sensor" : early ? "ode" : undefined,
      confidence,
      estimatedConfidence:
        confidence === undefined ? omittedConfidence(agent, movement) : undefined,
      complexity: checkIn.complexity,
      derivedComplexity: model.round(movement.derivedComplexity, 2),
      outcomesInE: outcomesInE(movement),
      evidence: assessment.evidence,
      prediction,
      results,
    },
    imbalance: model.round(assessment.imbalance, 3),
    grounded: groundedCoherence(shown, classOf(agent)),
    voidActive: assessment.voidActive || undefined,
    resonant: model.isResonant(agent.dynamics.governor.oscillation) || undefined,
    carry: {
      smoothed: toTuple(movement.smoothed),
      ode: toTuple(movement.ode),
      priorRisk: model.round(movement.prior.risk, 3),
      tokens: checkIn.text.tokens,
      step,
      hooked,
      attached: attached?.attached,
    },
  };
}

function omittedConfidence({ outcomes }: AgentModel, { odeStates }: Movement): number {
  return model.round(model.estimateOmittedConfidence(odeStates, successRate(outcomes)), 2);
}

function outcomesInE({ influence }: Movement): Reading["outcomesInE"] {
  if (!influence) return undefined;
  const { counted, adverse, share, costOfOneMore } = influence;
  return [counted, adverse, model.round(share, 2), model.round(costOfOneMore, 3)];
}
