import { OUTCOME_WINDOW, pushWindow, type ScoredOutcome } from "./model/index.ts";

/**
 * The latest outcomes of any provenance, as the observations of E and I read them. Each is one
 * small integer: its score in thousandths, doubled, plus one if it is adverse.
 */
export type RecentOutcomes = readonly number[];

export function withOutcome(recent: RecentOutcomes, bad: boolean, score: number): RecentOutcomes {
  return pushWindow(recent, (Math.round(1000 * score) << 1) | Number(bad), OUTCOME_WINDOW);
}

export function scoredOutcomes(recent: RecentOutcomes): ScoredOutcome[] {
  return recent.map((packed) => ({ bad: packed % 2 === 1, score: (packed >> 1) / 1000 }));
}

export function successRate(recent: RecentOutcomes): number | null {
  return recent.length === 0
    ? null
    : recent.filter((packed) => packed % 2 === 0).length / recent.length;
}
