import {
  AgentPaused,
  AgentResumed,
  type DataOf,
  pauseIdOf,
  type Review,
  type ReviewedPause,
  ReviewNoticeDelivered,
  type ReviewNoticePosted,
} from "@unitares/contracts";
import {
  defineTable,
  evolve,
  type ReadonlyState,
  type Rule,
  type State,
  type Table,
} from "@unitares/event-log";
import { advance, awaitsRuling, isOpen, isRejection, reviewEvents } from "./review.ts";
import { summonsOf } from "./summons.ts";

/** Enough to answer whoever has just closed one without waiting for the database. */
const REMEMBERED_CLOSED = 200;
/** After this many lost reviews of one pause, only an operator rules on the next. */
export const LOSSES_ALLOWED = 2;

export const openReviews = defineTable<Review>("open");
const closedReviews = defineTable<Review>("closed");
const openByAgent = defineTable<string>("open-by-agent");
export const pauses = defineTable<{ pause: ReviewedPause; losses: number }>("pauses");

// Work that the duties owe. Being state, it survives a crash and moves with the partition.
export const unrouted = defineTable<true>("unrouted");
export const awaitingModel = defineTable<true>("awaiting-model");
export const outbox = defineTable<{
  agent: string;
  to: string;
  revision: number;
  notice: DataOf<typeof ReviewNoticePosted>;
}>("outbox");

export function reviewWithId(state: ReadonlyState, id: string): Review | undefined {
  return state.get(openReviews, id) ?? state.get(closedReviews, id);
}

export function openReviewOf(state: ReadonlyState, agent: string): Review | undefined {
  return state.get(openReviews, state.get(openByAgent, agent) ?? "");
}

/** Whether the next move is someone else's than the server's. */
export function isSettled(state: ReadonlyState, { id, phase, execution }: Review): boolean {
  if (state.get(unrouted, id) || state.get(awaitingModel, id)) return false;
  const letters = state.rows(outbox).values();
  return (
    (phase !== "resolved" || !!execution) && !letters.some(({ notice }) => notice.review === id)
  );
}

export const tableRules: readonly Rule[] = [
  ...reviewEvents.map((type) =>
    evolve(type, (event, state) => {
      const before = reviewWithId(state, event.data.review);
      const after = advance(before, event);
      if (!after) return;
      store(state, after);
      queueWork(state, after);
      queueNotices(state, before, after);
      if (after.failure) countLoss(state, after);
    }),
  ),

  evolve(ReviewNoticeDelivered, ({ data: { review, to, revision } }, state) => {
    const key = `${review} ${to}`;
    if (state.get(outbox, key)?.revision === revision) state.delete(outbox, key);
  }),

  evolve(AgentPaused, (event, state) => {
    const { at, reason, needs } = event.data;
    state.set(pauses, event.key, { pause: { id: pauseIdOf(event), at, reason, needs }, losses: 0 });
  }),
  evolve(AgentResumed, ({ key }, state) => state.delete(pauses, key)),
];

function store(state: State, review: Review): void {
  const { id, agent } = review;
  if (isOpen(review)) {
    state.set(openReviews, id, review);
    state.set(openByAgent, agent, id);
    return;
  }
  state.delete(openReviews, id);
  if (state.get(openByAgent, agent) === id) state.delete(openByAgent, agent);
  state.set(closedReviews, id, review);
  const closed = state.rows(closedReviews);
  if (closed.size > REMEMBERED_CLOSED)
    state.delete(closedReviews, closed.keys().next().value ?? "");
}

function queueWork(state: State, review: Review): void {
  const keepIn = (queue: Table<true>, isOwed: boolean) =>
    isOwed ? state.set(queue, review.id, true) : state.delete(queue, review.id);
  const isReviewersTurn = review.phase === "antithesis" || awaitsRuling(review);
  keepIn(unrouted, isOpen(review) && !review.route);
  keepIn(awaitingModel, review.route?.to === "model" && isReviewersTurn);
}

function queueNotices(state: State, before: Review | undefined, after: Review): void {
  const { id: review, agent, revision, deadline: until } = after;
  const post = (to: string, message?: string) =>
    state.set(outbox, `${review} ${to}`, {
      agent,
      to,
      revision,
      notice: { review, message, until },
    });
  const was = before && summonsOf(before);
  const is = summonsOf(after);
  if (was && was.to !== is?.to) post(was.to);
  if (is && (is.to !== was?.to || is.message !== was.message)) post(is.to, is.message);
}

function countLoss(state: State, { agent, pause, transcript, failure }: Review): void {
  if (!transcript.some(isRejection)) return;
  const cost = failure?.cause === "rejected" ? LOSSES_ALLOWED : 1;
  state.update(pauses, agent, (row) =>
    row.pause.id === pause?.id ? { ...row, losses: row.losses + cost } : row,
  );
}
