import { SEARCH_DEPTH } from "@unitares/contracts";
import type { Ranked } from "./full-text.ts";

/** The customary constant of reciprocal rank fusion. It keeps first place from outweighing agreement. */
const DAMPING = 60;

/** Merges rankings by place, since their scores are on different scales. */
export function fuse(...rankings: readonly (readonly Ranked[])[]): Ranked[] {
  const merged = new Map<string, Ranked & { votes: number }>();
  for (const ranking of rankings) {
    for (const [place, { id, relevance }] of ranking.entries()) {
      const earlier = merged.get(id) ?? { votes: 0, relevance };
      const votes = earlier.votes + 1 / (DAMPING + place + 1);
      merged.set(id, { id, votes, relevance: Math.max(relevance, earlier.relevance) });
    }
  }
  return [...merged.values()].sort((a, b) => b.votes - a.votes).slice(0, SEARCH_DEPTH);
}
