import {
  DisagreementNoted,
  type Evidence,
  positionId,
  REVIEW_ID_PREFIX,
  type Review,
  type ReviewedPause,
  ReviewFailed,
  ReviewOpened,
  ReviewRequested,
} from "@unitares/contracts";
import {
  answer,
  decide,
  defineTable,
  emit,
  evolve,
  type ReadonlyState,
  type Rule,
  refuse,
} from "@unitares/event-log";
import { argument, faultInThesis } from "./statements.ts";
import { LOSSES_ALLOWED, openReviewOf, pauses } from "./tables.ts";

/** A fault that hits a whole fleet at once must not call every healthy agent away to review. */
export const AUTOMATIC_REVIEWS_AN_HOUR = 30;

const automaticOpenings = defineTable<readonly number[]>("automatic-openings");

export const openingRules: readonly Rule[] = [
  decide(ReviewRequested, ({ key: agent, position, data: { issue, thesis } }, state) => {
    const fault = thesis && faultInThesis(thesis);
    if (fault) return [refuse("PARAMETER_ERROR", fault)];
    const { pause, losses = 0 } = state.get(pauses, agent) ?? {};
    const earlier = openReviewOf(state, agent);
    if (earlier && !givesWay(earlier, pause)) {
      const message = `You already have the open review ${earlier.id}, in its ${earlier.phase} phase. Call dialectic with action "get" to see what it waits for.`;
      return [refuse("CONFLICT", message, { session_id: earlier.id, phase: earlier.phase })];
    }
    const id = positionId(REVIEW_ID_PREFIX, position);
    const at = state.now;
    const operatorOnly = pause?.needs === "operator" || losses >= LOSSES_ALLOWED;
    const superseded = { at, cause: "superseded", detail: `${id} has taken its place.` } as const;
    const requester = { role: "requester", author: agent, at } as const;
    return [
      ...(earlier ? [emit(ReviewFailed, { review: earlier.id, ...superseded })] : []),
      answer(ReviewOpened, { review: id, at, trigger: "request", issue, pause, operatorOnly }),
      ...(thesis ? [argument({ id, agent }, "thesis", requester, thesis)] : []),
    ];
  }),

  decide(DisagreementNoted, ({ key: agent, position, data: { evidence } }, state) => {
    const isBusy = openedInLastHour(state).length >= AUTOMATIC_REVIEWS_AN_HOUR;
    if (isBusy || openReviewOf(state, agent) || state.get(pauses, agent)) return [];
    const id = positionId(REVIEW_ID_PREFIX, position);
    const at = state.now;
    const issue = "The agent's confidence and its results disagree.";
    const server = { role: "server", author: "unitares", at } as const;
    // The server states the case, so that it does not wait on the agent that it is about.
    return [
      emit(ReviewOpened, { review: id, at, trigger: "disagreement", issue, operatorOnly: false }),
      argument({ id, agent }, "thesis", server, caseFrom(evidence)),
    ];
  }),

  evolve(ReviewOpened, ({ data }, state) => {
    if (data.trigger === "disagreement")
      state.set(automaticOpenings, "times", [...openedInLastHour(state), data.at]);
  }),
];

/** The agent's own request comes before one made for it, and before one that cannot lift its pause. */
function givesWay(open: Review, pause: ReviewedPause | undefined): boolean {
  if (pause && open.pause?.id !== pause.id) return true;
  return open.trigger === "disagreement" && !open.reviewer;
}

function openedInLastHour(state: ReadonlyState): number[] {
  return (state.get(automaticOpenings, "times") ?? []).filter((at) => at > state.now - 3_600_000);
}

function caseFrom({ expected = 1, passed, trials }: Evidence) {
  return {
    rootCause: "Stated confidence is higher than the results support.",
    reasoning: `The agent claimed ${expected.toFixed(2)} on average, and ${passed} of ${trials} attempts succeeded.`,
    conditions: ["State a confidence that recent results support", "Monitor for 6 hours"],
  };
}
