import type { AgentProfile } from "../identity/queries.ts";
import { needsTokenToResume, type Zone } from "../identity/zone.ts";
import type { AgentStanding } from "../policy/queries.ts";
import type { ReviewerFacts } from "./events.ts";

export const REVIEWER_CHECK_INS = 10;

export function reviewerFacts(
  reviewer: AgentProfile,
  standing: AgentStanding,
  requester: AgentProfile,
): ReviewerFacts {
  return {
    id: reviewer.id,
    onboardedAt: reviewer.onboardedAt,
    checkIns: standing.checkIns,
    healthy: standing.healthy,
    sameLineage: reviewer.root === requester.root,
    zone: reviewer.zone,
    requesterZone: requester.zone,
  };
}

/** Onboarding into another zone may be easier, so the strict zones review their own. */
export function mayReviewIn(requesterZone: Zone, reviewerZone: Zone): boolean {
  const isStrict = needsTokenToResume(requesterZone) || reviewerZone === "sandbox";
  return !isStrict || reviewerZone === requesterZone;
}
