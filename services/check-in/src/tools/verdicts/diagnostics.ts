import type { AgentEstimate, CalibrationCurve } from "@unitares/contracts";

const TRUST_TIERS = ["unknown", "emerging", "established", "verified"];
const STRUCTURAL = "eis_structural_measurement";

export function diagnosticsFields(estimate: AgentEstimate) {
  const { trajectory } = estimate;
  return {
    agent_class: estimate.agentClass,
    authority_stage: estimate.stage,
    is_baselined: estimate.stage === "self_relative",
    baseline_confidence: estimate.baselineConfidence,
    regime: estimate.regime,
    behavioral_eisv: estimate.smoothed,
    ode_eisv: estimate.ode,
    baseline: estimate.baseline,
    risk_components: estimate.riskComponents,
    coherence_readings: [
      { value: estimate.groundedCoherence, source: "grounded", role: STRUCTURAL },
      {
        value: estimate.behavioralCoherence,
        source: "behavioral_assessment",
        role: "behavioral_update_consistency",
      },
    ],
    lambda1: estimate.lambda1,
    all_evidence: estimate.evidence,
    trajectory_identity: trajectory && {
      similarity: trajectory.similarity,
      same_agent: trajectory.sameAgent,
      trust_tier: TRUST_TIERS[trajectory.trustTier],
    },
  };
}

export function calibrationFields(curve: CalibrationCurve) {
  return {
    calibrated: curve.status === "calibrated",
    calibration_status: curve.status,
    total_samples: curve.samples,
    accuracy: curve.accuracy,
    brier_score: curve.brierScore,
    confidence_distribution: { mean: curve.meanConfidence, samples: curve.samples },
    bins: curve.bins,
    issues: curve.issues,
  };
}
