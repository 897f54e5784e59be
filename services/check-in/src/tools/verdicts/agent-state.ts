import {
  type AgentStanding,
  agentCalibration,
  agentEstimate,
  agentStanding,
  getGovernanceMetricsTool,
  type Verdict,
  waysOut,
} from "@unitares/contracts";
import type { Call } from "../../calls/call.ts";
import { handle } from "../../calls/handler.ts";
import { type Refused, refused } from "../../calls/refused.ts";
import { calibrationFields, diagnosticsFields } from "./diagnostics.ts";
import {
  basinFields,
  COHERENCE_PROVENANCE,
  confidenceReliability,
  decisionField,
  healthStatus,
  marginFields,
  metricsField,
  verdictField,
} from "./verdict-fields.ts";

const THRESHOLDS = { risk_caution: 0.35, risk_pause: 0.6, coherence_pause: 0.4, void: 0.3 };

const UNBOUND = {
  status: "unbound",
  verdict: {
    value: "unbound",
    meaning: "No valid session came with this call",
    next_action: "Pass the client_session_id from onboard or identity",
  },
};

const UNINITIALIZED = {
  verdict: {
    value: "uninitialized",
    meaning: "No check-in yet",
    next_action: "Call process_agent_update",
  },
  metrics: {},
  risk_score: null,
  risk_score_source: "phi_history",
};

export const getGovernanceMetrics = handle(getGovernanceMetricsTool, async (args, call) => {
  const agent = args.agent_id ? call.agentNamed("agent_id", args.agent_id) : call.session?.agent;
  if (!agent) return UNBOUND;
  const detailed = !args.lite || args.include_state || (args.verbosity ?? "minimal") !== "minimal";
  return agentState(call, agent, detailed);
});

export function noSuchAgent(agent: string): Refused {
  return refused("NOT_FOUND", `No agent has the id ${agent}.`);
}

/** One agent as its last verdict left it, from the memory of the services that own it. */
export async function agentState(call: Call, agent: string, detailed: boolean) {
  const [standing, estimate, curve] = await Promise.all([
    call.askOwner(agentStanding, agent, { agent }),
    call.askOwner(agentEstimate, agent, { agent }),
    detailed ? call.askOwner(agentCalibration, agent, { agent }) : null,
  ]);
  if (!standing || !estimate) throw noSuchAgent(agent);
  return {
    agent_id: agent,
    ...standingFields(standing),
    ...(standing.lastVerdict ? lastVerdictFields(standing.lastVerdict) : UNINITIALIZED),
    current_risk: estimate.currentRisk,
    mean_risk: estimate.meanRisk,
    ...(curve && {
      ...diagnosticsFields(estimate),
      calibration: calibrationFields(curve),
      thresholds: THRESHOLDS,
    }),
  };
}

function standingFields(standing: AgentStanding) {
  const { lastVerdict, lastCheckInAt, checkIns, strikes, probation } = standing;
  const counts = {
    paused: standing.paused,
    history_size: checkIns,
    last_update: lastCheckInAt === undefined ? null : new Date(lastCheckInAt).toISOString(),
    strikes,
    probation,
  };
  if (!standing.paused) {
    const health = lastVerdict ? healthStatus(lastVerdict) : "uninitialized";
    return { status: probation > 0 ? "probation" : health, ...counts };
  }
  const { pausedAt, reason, needs } = standing;
  const pause = { paused_at: new Date(pausedAt).toISOString(), pause_reason: reason };
  return { status: "paused", ...counts, ...pause, recovery: { needs, hint: waysOut[needs] } };
}

function lastVerdictFields(verdict: Verdict) {
  const { E, I, S, V, coherence, risk, evidence } = verdict;
  return {
    E,
    I,
    S,
    V,
    coherence,
    ...COHERENCE_PROVENANCE,
    risk_score: risk,
    risk_score_source: "resolved",
    verdict: verdictField(verdict),
    last_decision: decisionField(verdict),
    ...marginFields(verdict),
    ...basinFields(verdict),
    metrics: metricsField(verdict),
    confidence_reliability: confidenceReliability(verdict),
    evidence,
  };
}
