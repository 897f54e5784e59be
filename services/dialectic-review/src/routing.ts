import {
  AssignmentLapsed,
  type DataOf,
  ModelReviewed,
  type Review,
  ReviewerSought,
  ReviewFailed,
  ReviewRouted,
} from "@unitares/contracts";
import {
  decide,
  emit,
  isClosed,
  type NewEvent,
  type ReadonlyState,
  type Rule,
  timer,
} from "@unitares/event-log";
import { TIMEOUTS } from "./review.ts";
import { lackOfStanding } from "./standing.ts";
import { argument, ruling } from "./statements.ts";
import { openReviews } from "./tables.ts";

const PEERS_ASKED = 2;
const EXPIRED_AT_ONCE = 500;

type Route = Pick<DataOf<typeof ReviewRouted>, "to" | "peer" | "reason">;

export function wantsPeer({ operatorOnly, passedOver }: Review): boolean {
  return !operatorOnly && passedOver.length < PEERS_ASKED;
}

export const routingRules: readonly Rule[] = [
  decide(ReviewerSought, ({ data }, state) => {
    const review = unchanged(state, data);
    return review ? [routed(review, routeFor(review, data), state)] : [];
  }),

  decide(ModelReviewed, ({ data }, state) => {
    const review = unchanged(state, data);
    if (!review) return [];
    const { statement, failure = "It gave no ruling." } = data;
    const model = { role: "model", author: data.model, at: state.now } as const;
    const { concerns, ...verdict } = statement ?? {};
    const ruled = statement ? ruling(review, model, verdict) : { fault: failure };
    if ("fault" in ruled) {
      const reason = `The model's review failed. ${ruled.fault}`;
      return [routed(review, { to: "operator", reason }, state)];
    }
    if (review.phase !== "antithesis") return ruled;
    return [argument(review, "antithesis", model, { concerns }), ...ruled];
  }),

  timer({
    name: "review-deadlines",
    everyMs: 2000,
    isDue: (state, now) => !expiries(state, now).next().done,
    decide: (state) => expiries(state, state.now).take(EXPIRED_AT_ONCE).toArray(),
  }),
];

/** Outside work takes time. Its result counts only if the review has not moved on or run out. */
function unchanged(state: ReadonlyState, fact: { review: string; revision: number }) {
  const review = state.get(openReviews, fact.review);
  return review?.revision === fact.revision && review.deadline > state.now ? review : undefined;
}

function routeFor(review: Review, { peer, hasModel }: DataOf<typeof ReviewerSought>): Route {
  if (review.operatorOnly) {
    const isOperators = review.pause?.needs === "operator";
    const reason = isOperators ? "An operator paused the agent." : "Earlier reviews were lost.";
    return { to: "operator", reason };
  }
  if (peer && wantsPeer(review) && lackOfStanding(peer, review).length === 0)
    return { to: "peer", peer: peer.id, reason: "It has standing and is at work." };
  const reason =
    review.passedOver.length > 0
      ? "No assigned peer answered."
      : "No peer with standing is at work.";
  return { to: hasModel ? "model" : "operator", reason };
}

function routed({ id, agent }: Review, route: Route, state: ReadonlyState): NewEvent {
  return emit(ReviewRouted, { review: id, at: state.now, ...route }, agent);
}

function* expiries(state: ReadonlyState, at: number): Generator<NewEvent> {
  for (const { id: review, agent, phase, deadline, route } of state.rows(openReviews).values()) {
    if (isClosed(state, agent)) continue;
    if (deadline <= at) {
      const detail = `Time ran out in the ${phase} phase.`;
      yield emit(ReviewFailed, { review, at, cause: "timeout", detail }, agent);
    } else if (phase === "antithesis" && route?.peer && route.since + TIMEOUTS.assignment <= at) {
      yield emit(AssignmentLapsed, { review, at, peer: route.peer }, agent);
    }
  }
}
