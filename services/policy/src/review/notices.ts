import {
  ArgumentMade,
  type Notice,
  ResolutionApplied,
  ReviewFailed,
  ReviewNoticePosted,
  ReviewNoticesShown,
  ReviewOpened,
} from "@unitares/contracts";
import {
  defineTable,
  emit,
  evolve,
  type ReadonlyState,
  type Rule,
  type State,
} from "@unitares/event-log";
import type { Examiner } from "../verdict/examiner.ts";

const MOST_KEPT = 8;
const NEWS_MS = 6 * 3_600_000;
const ASSIGNED = "review_assigned";

/** An assignment stays after it is shown, to count towards its reviewer's load. */
type Kept = Notice & { readonly until: number; readonly shown?: true };

const inboxes = defineTable<readonly Kept[]>("review-notices");

export function assignmentsOf(state: ReadonlyState, agent: string): number {
  return current(state, agent).filter(({ kind }) => kind === ASSIGNED).length;
}

export const examineNotices: Examiner = ({ agent }, state) => {
  const inbox = state.get(inboxes, agent);
  if (!inbox || inbox.every(({ shown }) => shown)) return undefined;
  const unread = current(state, agent).filter(({ shown }) => !shown);
  return {
    notices: unread.map(({ kind, message, about }) => ({ kind, message, about })),
    events: [emit(ReviewNoticesShown, {})],
  };
};

export const noticeRules: readonly Rule[] = [
  evolve(ReviewNoticePosted, ({ key, data: { review, message, until } }, state) =>
    post(state, key, review, message ? { kind: ASSIGNED, message, until } : undefined),
  ),

  evolve(ReviewOpened, ({ key, data }, state) => {
    if (data.trigger === "disagreement")
      tell(state, key, data.review, "opened", "has opened: your confidence and results disagree");
  }),
  evolve(ArgumentMade, ({ key, data: { review, role, statement } }, state) => {
    if (role === "requester") post(state, key, review, undefined);
    else if (statement.agrees === false)
      tell(state, key, review, "disputed", "waits for your answer: the reviewer disagrees");
  }),
  evolve(ResolutionApplied, ({ key, data }, state) =>
    tell(state, key, data.review, "resolved", "is resolved, with conditions"),
  ),
  evolve(ReviewFailed, ({ key, data }, state) => {
    if (data.cause === "superseded") post(state, key, data.review, undefined);
    else tell(state, key, data.review, "failed", "has ended without agreement");
  }),

  evolve(ReviewNoticesShown, ({ key }, state) => {
    const assignments = current(state, key).filter(({ kind }) => kind === ASSIGNED);
    keep(
      state,
      key,
      assignments.map((notice) => ({ ...notice, shown: true })),
    );
  }),
];

function tell(state: State, agent: string, review: string, kind: string, news: string): void {
  const message = `Your review ${review} ${news}. Read it with dialectic, action "get".`;
  post(state, agent, review, { kind: `review_${kind}`, message, until: state.now + NEWS_MS });
}

/** An agent has one notice about a review: the latest. */
function post(state: State, agent: string, about: string, notice: Kept | undefined): void {
  const others = current(state, agent).filter((each) => each.about !== about);
  keep(state, agent, notice ? [...others, { ...notice, about }] : others);
}

function current(state: ReadonlyState, agent: string): Kept[] {
  return (state.get(inboxes, agent) ?? []).filter(({ until }) => until > state.now);
}

function keep(state: State, agent: string, notices: readonly Kept[]): void {
  if (notices.length > 0) state.set(inboxes, agent, notices.slice(-MOST_KEPT));
  else state.delete(inboxes, agent);
}
