import { predictionId, type ResponseMode, type Verdict } from "@unitares/contracts";
import { mirrorLines, mirrorQuestion, mirrorVerdict } from "./mirror.ts";
import {
  actionFields,
  basinFields,
  confidenceReliability,
  decisionField,
  healthStatus,
  marginFields,
  metricsField,
  outcomesInE,
  verdictField,
} from "./verdict-fields.ts";

export function checkInReply(agent: string, verdict: Verdict, requested: ResponseMode) {
  const mode = requested === "auto" ? "compact" : requested;
  const common = {
    ...actionFields(verdict),
    decision: decisionField(verdict),
    verdict: verdictField(verdict),
    metrics: metricsField(verdict),
    prediction_id: predictionId(agent, verdict.prediction),
    probation: verdict.probation,
    notices: verdict.notices,
    _mode: mode,
  };
  switch (mode) {
    case "minimal": {
      const { E, I, S, V, coherence, risk, margin, nearestEdge = null } = verdict;
      return {
        ...common,
        E,
        I,
        S,
        V,
        coherence,
        risk_score: risk,
        margin,
        nearest_edge: nearestEdge,
      };
    }
    case "compact":
      return { ...common, ...compactFields(verdict) };
    case "mirror":
      return { ...common, ...mirrorFields(verdict) };
    case "standard":
    case "full":
      return { ...common, ...standardFields(verdict) };
  }
}

function compactFields(verdict: Verdict) {
  return {
    ...marginFields(verdict),
    policy_evaluation: { inputs: basinFields(verdict) },
    outcomes_in_e: outcomesInE(verdict),
    confidence_reliability:
      verdict.confidence === undefined ? confidenceReliability(verdict) : undefined,
  };
}

function mirrorFields(verdict: Verdict) {
  return {
    ...(verdict.nearestEdge && marginFields(verdict)),
    verdict: { ...verdictField(verdict), value: mirrorVerdict(verdict) },
    basin: verdict.basin,
    mirror: mirrorLines(verdict),
    question: mirrorQuestion(verdict),
    outcomes_in_e: outcomesInE(verdict),
  };
}

function standardFields(verdict: Verdict) {
  const { basin, model, policy, evidence } = verdict;
  const inputs = basinFields(verdict);
  return {
    ...compactFields(verdict),
    decision: { ...decisionField(verdict), basin },
    health_status: healthStatus(verdict),
    state: { health: healthStatus(verdict), basin },
    policy_evaluation: {
      inputs: { ...inputs, policy_basin_source: inputs.primary_eisv_source },
      model_version: model,
      policy_version: policy,
    },
    confidence_reliability: confidenceReliability(verdict),
    evidence,
    mirror: mirrorLines(verdict),
    total_updates: verdict.checkIn,
  };
}
