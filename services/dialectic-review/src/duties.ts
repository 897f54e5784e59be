import {
  ModelReviewed,
  postReviewNotice,
  type Review,
  ReviewerSought,
  ReviewNoticeDelivered,
} from "@unitares/contracts";
import {
  ask,
  type EventLog,
  isClosed,
  type Owner,
  type ReadonlyState,
  type Table,
} from "@unitares/event-log";
import { type ModelClient, modelFromEnv } from "@unitares/model-client";
import type { Attachments, Replica } from "@unitares/service";
import { findPeer } from "./find-peer.ts";
import { askModel } from "./model-reviewer.ts";
import { wantsPeer } from "./routing.ts";
import { awaitingModel, openReviews, outbox, unrouted } from "./tables.ts";

const MODEL_CALLS_AT_ONCE = 4;

/** The work that needs other partitions or a model. Each result is recorded before it is used. */
export function reviewDuties({ log, env }: Replica): Attachments {
  const model = modelFromEnv(env, "UNITARES_REVIEWER", 60);
  const inHand = new Set<string>();
  const consult = (owner: Owner) => consultModel(owner, model, inHand);
  return {
    duties: [
      (owner) => seekReviewers(owner, log, model !== undefined),
      (owner) => deliverNotices(owner, log),
      ...Array.from({ length: MODEL_CALLS_AT_ONCE }, () => consult),
    ],
  };
}

async function seekReviewers(owner: Owner, log: EventLog, hasModel: boolean): Promise<void> {
  for (;;) {
    const review = await owner.when((state) => nextIn(unrouted, state));
    const peer = wantsPeer(review) ? await findPeer(log, review) : undefined;
    const { id, agent, revision } = review;
    await owner.record(ReviewerSought, agent, { review: id, revision, peer, hasModel });
  }
}

/** A notice may be posted twice after a crash. The second replaces the first. */
async function deliverNotices(owner: Owner, log: EventLog): Promise<void> {
  for (;;) {
    const { agent, to, notice, revision } = await owner.when(
      (state) => state.rows(outbox).values().next().value,
    );
    await ask(log, postReviewNotice, { to, notice }, { partition: log.partitionOf(to) });
    const { review } = notice;
    await owner.record(ReviewNoticeDelivered, agent, { review, to, revision });
  }
}

async function consultModel(owner: Owner, model: ModelClient | undefined, inHand: Set<string>) {
  for (;;) {
    const review = await owner.when((state) => nextIn(awaitingModel, state, inHand));
    const { id, agent, revision } = review;
    // Several callers wake for one review.
    if (inHand.has(id)) continue;
    inHand.add(id);
    try {
      const reply = model
        ? await askModel(model, review, owner.signal)
        : { failure: "No model is configured any more." };
      const fact = { review: id, revision, model: model?.model ?? "none", ...reply };
      await owner.record(ModelReviewed, agent, fact);
    } finally {
      inHand.delete(id);
    }
  }
}

/** A paused agent is waiting, so its review goes first. */
function nextIn(queue: Table<true>, state: ReadonlyState, taken?: ReadonlySet<string>) {
  let first: Review | undefined;
  for (const id of state.rows(queue).keys()) {
    const review = state.get(openReviews, id);
    if (!review || taken?.has(id) || review.deadline <= state.now) continue;
    if (isClosed(state, review.agent)) continue;
    if (review.pause) return review;
    first ??= review;
  }
  return first;
}
