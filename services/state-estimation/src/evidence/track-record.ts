import type { Trial } from "./trial.ts";

/** An agent's results over its whole life, and the best rate of success that they have proved. */
export interface TrackRecord {
  readonly trials: number;
  readonly passed: number;
  /** How many of those passes were on the agent's word alone. */
  readonly claimed: number;
  /** It only ever rises, so a slow decline cannot become the new normal. */
  readonly baseline?: number;
}

export const NO_TRACK_RECORD: TrackRecord = { trials: 0, passed: 0, claimed: 0 };

const MIN_TRIALS = 20;
const DEVIATIONS = 2.5;
/** Real failures come in bursts, so even a spotless record earns no higher expectation. */
const HIGHEST_BASELINE = 0.7;

export function addToTrackRecord(record: TrackRecord, { success, observed }: Trial): TrackRecord {
  const trials = record.trials + 1;
  const passed = record.passed + Number(success);
  const claimed = record.claimed + Number(success && !observed);
  if (trials < MIN_TRIALS) return { trials, passed, claimed };
  const proved = Math.min(HIGHEST_BASELINE, wilsonLowerBound(passed, trials));
  return { trials, passed, claimed, baseline: Math.max(record.baseline ?? 0, proved) };
}

/** Whether three quarters or more of its successes have come with a tool's result. */
export function usuallyShowsProof({ passed, claimed }: TrackRecord): boolean {
  return passed > 0 && 4 * claimed <= passed;
}

function wilsonLowerBound(passed: number, trials: number): number {
  const square = DEVIATIONS ** 2;
  const reach = DEVIATIONS * Math.sqrt((passed * (trials - passed)) / trials + square / 4);
  return (passed + square / 2 - reach) / (trials + square);
}
