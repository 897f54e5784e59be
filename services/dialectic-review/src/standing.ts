import {
  mayReviewIn,
  REVIEWER_CHECK_INS,
  type Review,
  type ReviewerFacts,
} from "@unitares/contracts";

/** Why an agent may not review, as phrases that follow "you". Empty if it may. */
export function lackOfStanding(facts: ReviewerFacts, { pause, openedAt }: Review): string[] {
  const { onboardedAt, checkIns, healthy, sameLineage, zone, requesterZone } = facts;
  return [
    onboardedAt >= (pause?.at ?? openedAt) &&
      `onboarded after the ${pause ? "pause began" : "review opened"}`,
    checkIns < REVIEWER_CHECK_INS &&
      `have ${checkIns} of the ${REVIEWER_CHECK_INS} check-ins needed`,
    !healthy && "are paused, on probation, or were guided at your last check-in",
    sameLineage && "share the requester's lineage",
    !mayReviewIn(requesterZone, zone) && `are in the ${zone} zone, not ${requesterZone}`,
  ].filter((lack) => typeof lack === "string");
}
