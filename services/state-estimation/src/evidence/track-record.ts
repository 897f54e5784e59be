/** An agent's results over its whole life, and the best rate of success that they have proved. */
export interface TrackRecord {
  readonly trials: number;
  readonly passed: number;
  /** It only ever rises, so a slow decline cannot become the new normal. */
  readonly baseline?: number;
}

export const NO_TRACK_RECORD: TrackRecord = { trials: 0, passed: 0 };

const MIN_TRIALS = 20;
const DEVIATIONS = 2.5;
/** Real failures come in bursts, so even a spotless record earns no higher expectation. */
const HIGHEST_BASELINE = 0.7;

export function addToTrackRecord(record: TrackRecord, success: boolean): TrackRecord {
  const trials = record.trials + 1;
  const passed = record.passed + Number(success);
  if (trials < MIN_TRIALS) return { trials, passed };
  const proved = Math.min(HIGHEST_BASELINE, wilsonLowerBound(passed, trials));
  return { trials, passed, baseline: Math.max(record.baseline ?? 0, proved) };
}

function wilsonLowerBound(passed: number, trials: number): number {
  const square = DEVIATIONS ** 2;
  const reach = DEVIATIONS * Math.sqrt((passed * (trials - passed)) / trials + square / 4);
  return (passed + square / 2 - reach) / (trials + square);
}
