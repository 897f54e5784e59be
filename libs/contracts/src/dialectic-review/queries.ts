import type { Zone } from "../identity/zone.ts";
import type { DataOf } from "../kit/event-type.ts";
import { ownerQuery, replicaQuery } from "../kit/query.ts";
import type {
  ArgumentMade,
  ResolutionApplied,
  ReviewedPause,
  ReviewerKind,
  ReviewFailed,
  ReviewNoticePosted,
  ReviewOpened,
  ReviewResolved,
} from "./events.ts";

export const reviewPhases = ["thesis", "antithesis", "synthesis", "resolved", "failed"] as const;
export type ReviewPhase = (typeof reviewPhases)[number];

export type TranscriptEntry = Omit<DataOf<typeof ArgumentMade>, "review">;

export interface Review {
  readonly id: string;
  /** The agent under review. */
  readonly agent: string;
  /** How many events have changed it. */
  readonly revision: number;
  readonly trigger: DataOf<typeof ReviewOpened>["trigger"];
  readonly issue: string;
  readonly pause?: ReviewedPause | undefined;
  readonly operatorOnly: boolean;
  readonly phase: ReviewPhase;
  readonly round: number;
  readonly openedAt: number;
  readonly updatedAt: number;
  /** When it fails, unless someone speaks first. */
  readonly deadline: number;
  /** Who is expected to review it, and since when. Absent while a reviewer is sought. */
  readonly route?:
    | {
        readonly to: ReviewerKind;
        readonly peer?: string | undefined;
        readonly reason: string;
        readonly since: number;
      }
    | undefined;
  /** Peers that were assigned and did not answer. */
  readonly passedOver: readonly string[];
  /** Whoever has taken it up. */
  readonly reviewer?: { readonly kind: ReviewerKind; readonly name: string } | undefined;
  readonly transcript: readonly TranscriptEntry[];
  readonly resolution?: DataOf<typeof ReviewResolved>;
  readonly execution?: DataOf<typeof ResolutionApplied>;
  readonly failure?: DataOf<typeof ReviewFailed>;
}

/** An open or recently closed review. With `waitMs`, it first lets work in progress finish. */
export const liveReview = ownerQuery<{ id: string; waitMs?: number }, Review | null>(
  "dialectic-review",
  "live-review",
);

export const storedReview = replicaQuery<{ id: string }, Review | null>(
  "dialectic-review",
  "stored-review",
);

export type ReviewSummary = Omit<Review, "transcript">;

/** Newest first. `queued` keeps those that wait for an operator. */
export const reviewList = replicaQuery<
  {
    phases?: readonly ReviewPhase[];
    queued?: boolean;
    /** As the agent under review, or as its reviewer. */
    agent?: string;
    /** The id of the last review on the page before. */
    after?: string;
    limit: number;
  },
  { reviews: ReviewSummary[]; next: string | null }
>("dialectic-review", "review-list");

/** Records a notice in the partition of the agent that it is for. */
export const postReviewNotice = ownerQuery<
  { to: string; notice: DataOf<typeof ReviewNoticePosted> },
  null
>("dialectic-review", "post-notice");

/** A few healthy agents that are at work now, those that onboarded first coming first. */
export const reviewerCandidates = ownerQuery<
  { outsideLineage: string; requesterZone: Zone; except: readonly string[] },
  { id: string; assignments: number }[]
>("policy", "reviewer-candidates");
