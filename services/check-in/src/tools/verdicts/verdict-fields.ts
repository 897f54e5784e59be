import { isPause, type Verdict } from "@unitares/contracts";

/*
 * The parts of a verdict as clients read them. Several facts appear under two names, because the
 * Python SDK, the plugin and the UNITARES documentation each read a different one.
 */

const GLOSSARY = {
  safe: { meaning: "Nothing is wrong", next_action: "Continue" },
  caution: { meaning: "Something is off", next_action: "Follow the guidance" },
  "high-risk": { meaning: "Failing", next_action: "Stop" },
} as const;

/** In observe mode a pause must read as guidance, or the client would enforce it itself. */
export function actionFields({ subAction, unenforced }: Verdict) {
  if (unenforced) return { action: "proceed", sub_action: "guide", unenforced: subAction } as const;
  return { action: isPause(subAction) ? "pause" : "proceed", sub_action: subAction } as const;
}

export function decisionField(verdict: Verdict) {
  const { action, sub_action } = actionFields(verdict);
  return { action, sub_action, reason: verdict.reason ?? "Healthy", guidance: verdict.guidance };
}

export function verdictField({ verdict, unenforced }: Verdict) {
  const { meaning, next_action } = GLOSSARY[verdict];
  return {
    value: verdict,
    meaning,
    next_action: unenforced ? GLOSSARY.caution.next_action : next_action,
  };
}

export function marginFields({ margin, nearestEdge }: Verdict) {
  const fields = { margin, nearest_edge: nearestEdge ?? null };
  if (margin !== "comfortable" && margin !== "tight") return fields;
  // Legacy coherence is controller feedback, which has no meaningful distance to an edge.
  return { ...fields, margin_scope: "measured_edges_only", unmeasurable_edges: ["coherence"] };
}

export const COHERENCE_PROVENANCE = {
  coherence_source: "legacy_tanh_v",
  coherence_role: "ode_control_feedback",
} as const;

export function metricsField({ E, I, S, V, coherence, risk, verdict }: Verdict) {
  return {
    E,
    I,
    S,
    V,
    energy: E,
    integrity: I,
    entropy: S,
    coherence,
    ...COHERENCE_PROVENANCE,
    risk,
    risk_score: risk,
    verdict,
  };
}

export function basinFields({ basin, source }: Verdict) {
  return { basin, policy_basin: basin, primary_eisv_source: source ?? "behavioral" };
}

export function healthStatus({ verdict }: Verdict) {
  return ({ safe: "healthy", caution: "moderate", "high-risk": "critical" } as const)[verdict];
}

export function outcomesInE({ outcomesInE: term }: Verdict) {
  return term && { counted: term[0], adverse: term[1], share: term[2], cost_of_one_more: term[3] };
}

export function confidenceReliability({ confidence, estimatedConfidence }: Verdict) {
  if (confidence !== undefined) return { source: "reported", confidence };
  return {
    source: "estimated",
    confidence: estimatedConfidence,
    coherence_dependency: "ode_control_feedback",
  };
}
