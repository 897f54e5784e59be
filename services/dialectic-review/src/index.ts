import { liveReview, postReviewNotice, ReviewNoticePosted } from "@unitares/contracts";
import type { ReadonlyState } from "@unitares/event-log";
import { defineService, fromOwner } from "@unitares/service";
import { archive, archiveAnswers } from "./archive.ts";
import { arguingRules } from "./arguing.ts";
import { reviewDuties } from "./duties.ts";
import { openingRules } from "./opening.ts";
import { routingRules } from "./routing.ts";
import { isSettled, reviewWithId, tableRules } from "./tables.ts";

export const dialecticReviewService = defineService({
  name: "dialectic-review",
  stateVersion: 1,
  rules: [...openingRules, ...arguingRules, ...routingRules, ...tableRules],
  projections: [archive],
  answers: [
    fromOwner(liveReview, async ({ id, waitMs }, owner) => {
      const look = () => owner.read((state) => reviewWithId(state, id) ?? null);
      const review = await look();
      if (!review || !waitMs) return review;
      const settled = (state: ReadonlyState) => {
        const now = reviewWithId(state, id);
        return now && isSettled(state, now) ? now : undefined;
      };
      return owner.when(settled, AbortSignal.timeout(waitMs)).catch(look);
    }),
    fromOwner(postReviewNotice, async ({ to, notice }, owner) => {
      await owner.record(ReviewNoticePosted, to, notice);
      return null;
    }),
    ...archiveAnswers,
  ],
  attach: [reviewDuties],
});
