import { countChanges } from "./numeric.ts";

export const FLIP_WINDOW = 10;

export type Oscillation = {
  /** A moving average of signed threshold crossings. */
  readonly index: number;
  /** The sum of the sides (1 or -1) that coherence and risk were on; null before any reading. */
  readonly sides: number | null;
  /** Changes of verdict within the last `FLIP_WINDOW`. */
  readonly flips: number;
};

export const NO_OSCILLATION: Oscillation = { index: 0, sides: null, flips: 0 };

/** Each excess is a reading minus its threshold. `verdicts` includes the current one. */
export function trackOscillation(
  previous: Oscillation,
  coherenceExcess: number,
  riskExcess: number,
  verdicts: readonly string[],
): Oscillation {
  const sides = (coherenceExcess >= 0 ? 1 : -1) + (riskExcess >= 0 ? 1 : -1);
  const index = 0.65 * previous.index + 0.35 * (sides - (previous.sides ?? sides));
  return { index, sides, flips: countChanges(verdicts) };
}

export function isResonant({ index, flips }: Oscillation): boolean {
  return Math.abs(index) >= 2.5 || flips >= 4;
}

export function isCalm({ index, flips }: Oscillation): boolean {
  return Math.abs(index) < 0.5 && flips === 0;
}
