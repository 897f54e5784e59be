import { expect, test } from "vitest";
import { NO_DIPS, recoveryTime, trackDips } from "./dips.ts";
import { INITIAL_ODE_STATE } from "./ode.ts";
import { trajectorySignature, trajectorySimilarity } from "./trajectory.ts";
import { isSameAgent, shouldReplaceGenesis, trustTier } from "./trust-tier.ts";

function motionless(checkIns: number, preferences: number[] | null = null) {
  const states = Array.from({ length: checkIns }, () => INITIAL_ODE_STATE);
  return trajectorySignature({ checkIns, states, decisions: [], dips: NO_DIPS, preferences });
}

test("a signature needs ten states, and gains confidence with age", () => {
  expect(motionless(9)).toBeNull();
  expect(motionless(10)?.confidence).toBeCloseTo(0.05);
  expect(motionless(300)?.confidence).toBeCloseTo(1);
});

test.for([
  { other: [1, 0], similarity: 1 },
  { other: [-1, 0], similarity: 0.85 },
  { other: [0, 0], similarity: 1 },
  { other: [-1, 0, 0], similarity: 1 },
  { other: null, similarity: 1 },
])("preferences count only when comparable: $other", ({ other, similarity }) => {
  const a = motionless(10, [1, 0]);
  const b = motionless(10, other);
  expect(a && b && trajectorySimilarity(a, b)).toBeCloseTo(similarity, 6);
});

test.for([
  { coherence: [0.4, 0.5, 0.4, 0.47, 0.4, 0.5], time: 3 },
  { coherence: [0.4, 0.4, 0.5], time: 2 },
  { coherence: [0.4, 0.4, 0.5, 0.4, 0.4, 0.47, 0.48, 0.4, 0.4, 0.49], time: 4 },
  { coherence: [0.4, 0.4, 0.4, 0.4, 0.4], time: 3 },
])("recovery takes $time check-ins over $coherence", ({ coherence, time }) => {
  expect(recoveryTime(coherence.reduce(trackDips, NO_DIPS))).toBe(time);
});

test.for([
  { checkIns: 49, confidence: 1, lineage: 1, held: 1, tier: 1 },
  { checkIns: 100, confidence: 0.5, lineage: 0.71, held: 1, tier: 2 },
  { checkIns: 100, confidence: 0.46, lineage: 0.71, held: 1, tier: 1 },
  { checkIns: 100, confidence: 0.46, lineage: 0, held: 2, tier: 2 },
  { checkIns: 100, confidence: 0.44, lineage: 1, held: 2, tier: 1 },
  { checkIns: 200, confidence: 0.7, lineage: 0.81, held: 2, tier: 3 },
  { checkIns: 200, confidence: 0.66, lineage: 0.76, held: 2, tier: 2 },
  { checkIns: 200, confidence: 0.66, lineage: 0.76, held: 3, tier: 3 },
] as const)("tier $held becomes $tier in case %#", ({ lineage, held, tier, ...current }) => {
  expect(trustTier(current, lineage, held)).toBe(tier);
});

test("an established agent keeps its first signature, and must still resemble it", () => {
  const signature = { checkIns: 100, confidence: 0.5 };
  expect(shouldReplaceGenesis(signature, signature, 0.5, 1)).toBe(true);
  expect(shouldReplaceGenesis(signature, signature, 0.5, 2)).toBe(false);
  expect(isSameAgent(0.7, 0.6)).toBe(true);
  expect(isSameAgent(1, 0.5)).toBe(false);
});
