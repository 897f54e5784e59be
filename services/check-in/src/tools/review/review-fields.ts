import {
  isEnforced,
  isoTime,
  MAX_REVIEW_ROUNDS,
  type ReviewSummary,
  type TranscriptEntry,
} from "@unitares/contracts";

export function summaryFields(review: ReviewSummary) {
  const { phase, route, reviewer, failure } = review;
  const isOpen = phase !== "resolved" && phase !== "failed";
  return {
    session_id: review.id,
    phase,
    converged: phase === "resolved",
    paused_agent_id: review.agent,
    reviewer_agent_id: reviewer?.kind === "peer" ? reviewer.name : null,
    reviewer: reviewer?.name ?? null,
    assigned_reviewer_id: route?.peer ?? null,
    routed_to: route?.to ?? null,
    routing_reason: route?.reason ?? null,
    trigger: review.trigger,
    issue_description: review.issue,
    pause_reason: review.pause?.reason ?? null,
    round: Math.min(review.round, MAX_REVIEW_ROUNDS),
    max_rounds: MAX_REVIEW_ROUNDS,
    created_at: isoTime(review.openedAt),
    updated_at: isoTime(review.updatedAt),
    deadline: isOpen ? isoTime(review.deadline) : null,
    ...outcomeFields(review),
    failure: failure ? { cause: failure.cause, detail: failure.detail } : null,
  };
}

function outcomeFields({ resolution, execution }: ReviewSummary) {
  if (!resolution) return { resolution: null, execution: null };
  const { conditions, rootCause, reasoning = null, by } = resolution;
  const limits = execution?.limits;
  return {
    resolution: {
      action: execution?.resumed === false ? "conditions" : "resume",
      by,
      conditions,
      advisory_conditions: conditions.filter((condition) => !isEnforced(condition)),
      root_cause: rootCause,
      reasoning,
    },
    execution: execution
      ? {
          resumed: execution.resumed,
          new_status: execution.paused ? "paused" : "active",
          detail: execution.detail,
          enforced: limits ? { ...limits, until: isoTime(limits.until) } : null,
        }
      : null,
  };
}

export function transcriptFields({ step, role, author, at, statement }: TranscriptEntry) {
  return {
    phase: step,
    role,
    author,
    timestamp: isoTime(at),
    reasoning: statement.reasoning,
    root_cause: statement.rootCause,
    proposed_conditions: statement.conditions,
    concerns: statement.concerns,
    observed_metrics: statement.observedMetrics,
    agrees: statement.agrees,
  };
}
