import { legacyCoherence } from "./coherence.ts";
import { type Dips, recoveryTime } from "./dips.ts";
import { DIMENSIONS, type Eisv } from "./eisv.ts";
import { fitGaussian, type Gaussian, gaussianOverlap } from "./gaussian.ts";
import { mean, unit, variance } from "./numeric.ts";
import { newest } from "./window.ts";

export const SIGNATURE_WINDOW = 20;
const MIN_STATES = 10;

/** How an agent has been moving through the state space. */
export type TrajectorySignature = {
  readonly checkIns: number;
  readonly attractor: Gaussian;
  readonly recoveryTime: number;
  /** The balance of approvals over rejections, in -1..1. */
  readonly approval: number;
  /** How far the signature can be relied on: it grows with age and with steadiness. */
  readonly confidence: number;
  readonly preferences: readonly number[] | null;
};

export type SignatureInput = {
  readonly checkIns: number;
  readonly states: readonly Eisv[];
  /** Sub-actions. */
  readonly decisions: readonly string[];
  readonly dips: Dips;
  /** A vector that the agent supplies about itself. */
  readonly preferences: readonly number[] | null;
};

/** Null until there are ten states. */
export function trajectorySignature(input: SignatureInput): TrajectorySignature | null {
  if (input.states.length < MIN_STATES) return null;
  const states = newest(input.states, SIGNATURE_WINDOW);
  const wobble = Math.sqrt(variance(states.map(({ V }) => legacyCoherence(V))));
  return {
    checkIns: input.checkIns,
    attractor: fitGaussian(states),
    recoveryTime: recoveryTime(input.dips),
    approval: mean(newest(input.decisions, SIGNATURE_WINDOW).map(approvalOf)),
    confidence: unit(input.checkIns / 200) * unit(1 - 5 * wobble),
    preferences: input.preferences,
  };
}

/** In 0..1, and symmetric: a weighted mean over the parts that both signatures have. */
export function trajectorySimilarity(a: TrajectorySignature, b: TrajectorySignature): number {
  const overlap = gaussianOverlap(a.attractor, b.attractor);
  const recovery =
    Math.min(a.recoveryTime, b.recoveryTime) / Math.max(a.recoveryTime, b.recoveryTime);
  const viabilityGap = Math.abs(viability(a.attractor.centre) - viability(b.attractor.centre));
  const parts: readonly (readonly [weight: number, score: number | null])[] = [
    [0.15, alignment(a.preferences ?? [], b.preferences ?? [])],
    [0.15, alignment(centreOf(a), centreOf(b))],
    [0.25, overlap],
    [0.2, recovery],
    [0.1, 1 - Math.abs(a.approval - b.approval) / 2],
    [0.15, 0.4 * overlap + 0.3 * recovery + 0.3 * (1 - viabilityGap)],
  ];
  let total = 0;
  let weights = 0;
  for (const [weight, score] of parts) {
    if (score === null) continue;
    total += weight * score;
    weights += weight;
  }
  return unit(total / weights);
}

function approvalOf(decision: string): number {
  if (decision === "approve") return 1;
  return decision === "reject" ? -1 : 0;
}

function centreOf({ attractor }: TrajectorySignature): number[] {
  return DIMENSIONS.map((dimension) => attractor.centre[dimension]);
}

/** Cosine similarity mapped to 0..1; null for vectors that cannot be compared. */
function alignment(a: readonly number[], b: readonly number[]): number | null {
  const scale = Math.hypot(...a) * Math.hypot(...b);
  if (a.length !== b.length || !(scale > 0 && scale < Infinity)) return null;
  return (1 + a.reduce((sum, value, at) => sum + value * (b[at] ?? 0), 0) / scale) / 2;
}

/** How deep inside the viable ranges a state lies, from 0 (outside them all) to 0.5. */
function viability({ E, I, S, V }: Eisv): number {
  return mean([depth(E, 0.1, 0.9), depth(I, 0.3, 1), depth(S, 0, 0.6), depth(V, -0.2, 0.15)]);
}

function depth(value: number, low: number, high: number): number {
  return Math.max(0, Math.min(value - low, high - value)) / (high - low);
}
