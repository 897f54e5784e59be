import { mayReviewIn, REVIEWER_CHECK_INS, reviewerCandidates } from "@unitares/contracts";
import { fromMemory } from "@unitares/service";
import { rootOf } from "../gate/agents.ts";
import { standingOf, standings } from "../standing/standing.ts";
import { isUnderConditions } from "./conditions.ts";
import { assignmentsOf } from "./notices.ts";

/** An agent that has been quiet for longer may never see its notice. */
const AT_WORK_MS = 15 * 60_000;
const MOST_ASSIGNMENTS = 3;
const MOST_OFFERED = 8;

export const listCandidates = fromMemory(reviewerCandidates, (wanted, state) => {
  const activeSince = Math.max(state.now, Date.now()) - AT_WORK_MS;
  return state
    .rows(standings)
    .entries()
    .filter(
      ([id, { checkIns, lastCheckInAt = 0, zone }]) =>
        checkIns >= REVIEWER_CHECK_INS &&
        lastCheckInAt >= activeSince &&
        mayReviewIn(wanted.requesterZone, zone) &&
        rootOf(state, id) !== wanted.outsideLineage &&
        !wanted.except.includes(id) &&
        !isUnderConditions(state, id) &&
        standingOf(state, id)?.healthy,
    )
    .map(([id]) => ({ id, assignments: assignmentsOf(state, id) }))
    .filter(({ assignments }) => assignments < MOST_ASSIGNMENTS)
    .take(MOST_OFFERED)
    .toArray();
});
