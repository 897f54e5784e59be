const Z_95 = 1.959964;

/** A figure with its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

export interface Share extends Estimate {
  readonly count: number;
  readonly of: number;
}

/** With Wilson's interval, which stays honest at a count of zero. Null out of nothing. */
export function share(count: number, of: number): Share | null {
  if (of === 0) return null;
  const square = Z_95 ** 2;
  const centre = (count + square / 2) / (of + square);
  const reach = (Z_95 * Math.sqrt((count * (of - count)) / of + square / 4)) / (of + square);
  return { count, of, ...estimate(count / of, centre - reach, centre + reach) };
}

/** With the interval between order statistics, which assumes nothing about the distribution. */
export function median(values: readonly number[]): Estimate | null {
  if (values.length === 0) return null;
  const sorted = values.toSorted((a, b) => a - b);
  const last = sorted.length - 1;
  const at = (rank: number) => sorted[Math.min(last, Math.max(0, rank))] ?? 0;
  const reach = (Z_95 * Math.sqrt(sorted.length)) / 2;
  const value = (at(Math.floor(last / 2)) + at(Math.ceil(last / 2))) / 2;
  return { value, low: at(Math.floor(last / 2 - reach)), high: at(Math.ceil(last / 2 + reach)) };
}

export interface Scored {
  readonly score: number;
  /** Scores that share a group are not independent. */
  readonly group: string;
}

export interface Stratum {
  readonly positives: readonly Scored[];
  readonly negatives: readonly Scored[];
}

/**
 * The chance that a positive scores above a negative of its own stratum, ties counting half. The
 * interval is DeLong's, summed by group. Null unless some stratum has both kinds.
 */
export function auroc(strata: readonly Stratum[]): Estimate | null {
  const mixed = strata.filter(
    ({ positives, negatives }) => positives.length > 0 && negatives.length > 0,
  );
  const total = mixed.reduce((sum, { positives }) => sum + positives.length, 0);
  if (total === 0) return null;
  let area = 0;
  const influence = new Map<string, number>();
  for (const { positives, negatives } of mixed) {
    const weight = positives.length / total;
    const wins = placements(positives, negatives);
    const losses = placements(negatives, positives).map((won) => 1 - won);
    const own = wins.reduce((sum, won) => sum + won, 0) / wins.length;
    area += weight * own;
    for (const [scores, shares] of [
      [positives, wins],
      [negatives, losses],
    ] as const) {
      for (const [at, { group }] of scores.entries()) {
        const pull = (weight * ((shares[at] ?? 0) - own)) / scores.length;
        influence.set(group, (influence.get(group) ?? 0) + pull);
      }
    }
  }
  if (influence.size < 2) return estimate(area, 0, 1);
  const squares = influence.values().reduce((sum, pull) => sum + pull ** 2, 0);
  const reach = Z_95 * Math.sqrt((squares * influence.size) / (influence.size - 1));
  return estimate(area, area - reach, area + reach);
}

/** For each score, the share of `others` that lie below it. */
function placements(scores: readonly Scored[], others: readonly Scored[]): number[] {
  const sorted = Float64Array.from(others, ({ score }) => score).sort();
  const countWhile = (test: (other: number) => boolean) => {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (test(sorted[middle] ?? 0)) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return scores.map(
    ({ score }) =>
      (countWhile((other) => other < score) + countWhile((other) => other <= score)) /
      (2 * sorted.length),
  );
}

function estimate(value: number, low: number, high: number): Estimate {
  const tidy = (figure: number) => Math.round(10_000 * Math.min(1, Math.max(0, figure))) / 10_000;
  return { value: tidy(value), low: tidy(low), high: tidy(high) };
}
