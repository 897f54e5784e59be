import type { DataOf, StateEstimated, Trajectory } from "@unitares/contracts";
import { round, trustTier, unit } from "./model/index.ts";

/** How many check-ins make the first signature, and about how many the recent one remembers. */
export const SIGNATURE_LENGTH = 15;
const MIN_RECENT = 10;
const SAME_AGENT_FROM = 0.6;
const ABSENT = -0.5;

/** The least deviation of each feature, so that a perfectly regular agent may still vary a little. */
const RESOLUTIONS = [0.25, 0.02, 0.05, 0.05, 0.03, 0.03, 0.03];

/** The mean and the variance of each feature, in turn. */
export type Signature = readonly number[];

export interface Habits {
  readonly first: Signature;
  readonly recent: Signature;
}

export const NO_HABITS: Habits = { first: [], recent: [] };

export function addToHabits(
  { first, recent }: Habits,
  checkIns: number,
  { reading, carry }: DataOf<typeof StateEstimated>,
): Habits {
  const { derivedComplexity, complexity = ABSENT, confidence = ABSENT } = reading;
  const [E, I, S] = carry.smoothed;
  const features = [Math.log1p(carry.tokens), derivedComplexity, complexity, confidence, E, I, S];
  const since = checkIns - SIGNATURE_LENGTH;
  return since > 0
    ? { first, recent: blend(recent, features, 1 / Math.min(since, SIGNATURE_LENGTH)) }
    : { first: blend(first, features, 1 / checkIns), recent };
}

/** Each feature is taken as a normal curve. This is the root of their joint overlap (Bhattacharyya). */
export function similarity(a: Signature, b: Signature): number {
  const distance = RESOLUTIONS.reduce((sum, resolution, feature) => {
    const gap = (a[2 * feature] ?? 0) - (b[2 * feature] ?? 0);
    const [spreadA = 1, spreadB = 1] = [a, b].map(
      (s) => (s[2 * feature + 1] ?? 0) + resolution ** 2,
    );
    const pooled = (spreadA + spreadB) / 2;
    return sum + gap ** 2 / (8 * pooled) + Math.log(pooled / Math.sqrt(spreadA * spreadB)) / 2;
  }, 0);
  return Math.exp(-distance / 2);
}

/** "Is this still the same agent?" It is for reading: no verdict depends on it. */
export function trajectoryOf({ first, recent }: Habits, checkIns: number): Trajectory | null {
  if (checkIns < SIGNATURE_LENGTH + MIN_RECENT) return null;
  const lineage = similarity(first, recent);
  return {
    similarity: round(lineage, 3),
    sameAgent: lineage >= SAME_AGENT_FROM,
    trustTier: trustTier({ checkIns, confidence: unit(checkIns / 200) }, lineage, 1),
  };
}

function blend(signature: Signature, features: readonly number[], rate: number): Signature {
  const next = signature.length > 0 ? signature.slice() : features.flatMap(() => [0, 0]);
  features.forEach((value, feature) => {
    const mean = next[2 * feature] ?? 0;
    const variance = next[2 * feature + 1] ?? 0;
    const gap = value - mean;
    next[2 * feature] = mean + rate * gap;
    next[2 * feature + 1] = (1 - rate) * (variance + rate * gap ** 2);
  });
  return next;
}
