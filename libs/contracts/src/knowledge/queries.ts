import { ownerQuery, replicaQuery } from "../kit/query.ts";
import type { CleanupCandidate, DiscoveryAuthor, DiscoveryContent } from "./events.ts";
import type {
  DiscoverySeverity,
  DiscoveryStatus,
  DiscoveryType,
  LinkRelation,
} from "./vocabulary.ts";

export const stalenessLevels = ["healthy", "aging", "stale", "candidate_for_archive"] as const;
export type Staleness = (typeof stalenessLevels)[number];

export interface Discovery extends DiscoveryContent {
  readonly id: string;
  readonly status: DiscoveryStatus;
  readonly supersededBy?: string;
  readonly author: DiscoveryAuthor;
  /** The id of the event that stored it. */
  readonly event: string;
  readonly revision: number;
  readonly createdAt: number;
  readonly updatedAt: number;
  readonly staleness: Staleness;
  /** In a list, `details` is only their start, and this says when there is more. */
  readonly hasMoreDetails: boolean;
}

export interface DiscoveryFilter {
  /** Any one of them will do. */
  readonly tags?: readonly string[];
  readonly type?: DiscoveryType;
  readonly severity?: DiscoverySeverity;
  readonly status?: DiscoveryStatus;
  readonly author?: string;
  readonly includeRetired?: boolean;
}

export const discoveryStatus = ownerQuery<{ id: string }, DiscoveryStatus | null>(
  "knowledge",
  "discovery-status",
);

/** A search pages through this many of its best matches. */
export const SEARCH_DEPTH = 100;

export interface DiscoverySearch {
  readonly query: string;
  /** Without one, all the words are tried first, then any of them. */
  readonly operator?: "AND" | "OR";
  readonly mode: "auto" | "fts" | "semantic" | "hybrid";
  readonly filter: DiscoveryFilter;
  readonly offset: number;
  readonly limit: number;
}

export type DiscoveryHit = Discovery & { readonly relevance: number };

export interface DiscoveryMatches {
  readonly hits: DiscoveryHit[];
  /** At most `SEARCH_DEPTH`. */
  readonly total: number;
  readonly mode: "fts" | "semantic" | "hybrid";
  /** Why the mode that ran is not the one that was asked for, or that is configured. */
  readonly fallback?: string;
  readonly operator?: "AND" | "OR";
  /** Words that no discovery holds, and the stems that were searched for instead. */
  readonly corrections: Record<string, string[]>;
  readonly weak: boolean;
}

export const searchDiscoveries = replicaQuery<DiscoverySearch, DiscoveryMatches>(
  "knowledge",
  "search",
);

export const priorWork = replicaQuery<{ text: string }, DiscoveryHit[]>("knowledge", "prior-work");

/** Newest first. `after` is the id of the last discovery on the page before. */
export const listDiscoveries = replicaQuery<
  { filter: DiscoveryFilter; after?: string; limit: number },
  { discoveries: Discovery[]; next: string | null }
>("knowledge", "list");

export interface DiscoveryRevision {
  readonly revision: number;
  readonly at: number;
  readonly author: DiscoveryAuthor;
  readonly status: DiscoveryStatus;
  readonly changed: readonly string[];
  readonly note: string | null;
}

export interface DiscoveryLink {
  readonly from: string;
  readonly to: string;
  readonly relation: LinkRelation;
  readonly by: string;
}

export interface DiscoveryDetails {
  readonly discovery: Discovery;
  /** The latest ones, newest first. */
  readonly revisions: DiscoveryRevision[];
  readonly links: DiscoveryLink[];
  readonly linked: (Discovery & { readonly distance: number })[];
  readonly linksTruncated: boolean;
}

export const discoveryDetails = replicaQuery<
  { id: string; depth: number; relation?: LinkRelation },
  DiscoveryDetails | null
>("knowledge", "details");

export const knowledgeStats = replicaQuery<
  Record<string, never>,
  { total: number } & Record<"status" | "type" | "severity" | "tag", Record<string, number>>
>("knowledge", "stats");

export const knowledgeAudit = replicaQuery<
  { filter: DiscoveryFilter; limit: number; now: number },
  { buckets: Record<Staleness, number>; stalest: Discovery[] }
>("knowledge", "audit");

export const cleanupCandidates = replicaQuery<
  { limit: number; now: number },
  { total: number; candidates: CleanupCandidate[] }
>("knowledge", "cleanup-candidates");
