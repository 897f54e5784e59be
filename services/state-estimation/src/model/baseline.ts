import { type Eisv, mapDimensions } from "./eisv.ts";

/** Welford's running mean and sum of squared deviations, for each dimension. */
export type Baseline = { readonly count: number; readonly mean: Eisv; readonly squares: Eisv };

const ORIGIN: Eisv = { E: 0, I: 0, S: 0, V: 0 };
export const EMPTY_BASELINE: Baseline = { count: 0, mean: ORIGIN, squares: ORIGIN };

/** Keeps a very steady agent's smallest wobble from scoring as a large deviation. */
const MIN_SPREAD = 0.05;

export function addToBaseline(baseline: Baseline, state: Eisv): Baseline {
  const { mean: before, squares } = baseline;
  const count = baseline.count + 1;
  const mean = mapDimensions((d) => before[d] + (state[d] - before[d]) / count);
  return {
    count,
    mean,
    squares: mapDimensions((d) => squares[d] + (state[d] - before[d]) * (state[d] - mean[d])),
  };
}

/** Sample standard deviation; 0 below two samples. */
export function baselineSpread({ count, squares }: Baseline): Eisv {
  return count < 2 ? ORIGIN : mapDimensions((d) => Math.sqrt(squares[d] / (count - 1)));
}

export function zScores(baseline: Baseline, state: Eisv): Eisv {
  const spread = baselineSpread(baseline);
  return mapDimensions((d) => (state[d] - baseline.mean[d]) / Math.max(spread[d], MIN_SPREAD));
}
