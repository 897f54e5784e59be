import type { Eisv } from "./eisv.ts";

export type Regime = "STABLE" | "EXPLORATION" | "DIVERGENCE" | "TRANSITION" | "CONVERGENCE";

const STABLE_AFTER = 3;
const NOISE = 0.002;

/** How many check-ins in a row, up to this state, had high integrity and low entropy. */
export function nextStableStreak(streak: number, { I, S }: Eisv): number {
  return I >= 0.85 && S <= 0.1 ? streak + 1 : 0;
}

/** `previous` is null at the first check-in; `stableStreak` already counts `current`. */
export function classifyRegime(previous: Eisv | null, current: Eisv, stableStreak: number): Regime {
  if (stableStreak >= STABLE_AFTER) return "STABLE";
  if (previous === null) return "EXPLORATION";
  const entropyChange = current.S - previous.S;
  if (entropyChange > NOISE && Math.abs(current.V) > 0.05) return "DIVERGENCE";
  if (entropyChange < -NOISE && current.I - previous.I > NOISE) return "TRANSITION";
  if (current.S < 0.25 && entropyChange <= NOISE && current.I > 0.7) return "CONVERGENCE";
  return "EXPLORATION";
}
