import type { CalibrationCurve, Outcome, ReliabilityBin, Verdict } from "@unitares/contracts";

const EDGES = [0, 0.5, 0.7, 0.8, 0.9, 1];
const MIN_SAMPLES = 10;
const LARGEST_GAP = 0.2;

export interface Forecast {
  readonly confidence: number;
  readonly succeeded: boolean;
}

/**
 * Sums over the forecasts of one bin. Confidence is in thousandths and its squared error in
 * millionths, so the sums are whole numbers and come out the same in any order.
 */
export interface BinSums {
  readonly bin: number;
  readonly count: number;
  readonly succeeded: number;
  readonly confidence: number;
  readonly error: number;
}

export function forecastOf({ admitted, confidence, bad }: Outcome): Forecast[] {
  return admitted && confidence !== undefined ? [{ confidence, succeeded: !bad }] : [];
}

export function forecastsIn({ results = [] }: Verdict): Forecast[] {
  return results.flatMap(({ confidence, bad }) =>
    confidence === undefined ? [] : { confidence, succeeded: !bad },
  );
}

export function addForecast(
  bins: readonly BinSums[],
  { confidence, succeeded }: Forecast,
): BinSums[] {
  const bin = Math.min(
    EDGES.length - 2,
    EDGES.findLastIndex((edge) => edge <= confidence),
  );
  const before = bins.find((sums) => sums.bin === bin);
  const claimed = Math.round(confidence * 1000);
  const sums = {
    bin,
    count: (before?.count ?? 0) + 1,
    succeeded: (before?.succeeded ?? 0) + Number(succeeded),
    confidence: (before?.confidence ?? 0) + claimed,
    error: (before?.error ?? 0) + (claimed - 1000 * Number(succeeded)) ** 2,
  };
  return before ? bins.with(bins.indexOf(before), sums) : bins.concat(sums);
}

/** `samples` differs from the bins' counts where those have been weighted. */
export function curveOf(
  sums: readonly BinSums[],
  samples?: ReadonlyMap<number, number>,
): CalibrationCurve {
  const bins = sums
    .toSorted((first, second) => first.bin - second.bin)
    .map(({ bin, count, succeeded, confidence }) => ({
      from: EDGES[bin] ?? 0,
      to: EDGES[bin + 1] ?? 1,
      count: samples?.get(bin) ?? count,
      confidence: rounded(confidence / count / 1000),
      accuracy: rounded(succeeded / count),
    }));
  const total = (field: keyof BinSums) => sums.reduce((sum, bin) => sum + bin[field], 0);
  const mean = (field: keyof BinSums, scale: number) =>
    sums.length === 0 ? null : rounded(total(field) / total("count") / scale);
  const judged = bins.filter(({ count }) => count >= MIN_SAMPLES);
  const overconfident = judged.filter((bin) => isOff(bin) && bin.confidence > bin.accuracy);
  const unjudged = bins.length === 0 ? "no_data" : "insufficient_data";
  const judgement = overconfident.length > 0 ? "miscalibrated" : "calibrated";
  return {
    status: judged.length === 0 ? unjudged : judgement,
    samples: bins.reduce((sum, { count }) => sum + count, 0),
    accuracy: mean("succeeded", 1),
    meanConfidence: mean("confidence", 1000),
    brierScore: mean("error", 1_000_000),
    bins,
    issues: judged.filter(isOff).map(describeGap),
  };
}

/** The gap must be large, and beyond two standard errors. */
function isOff({ confidence, accuracy, count }: ReliabilityBin): boolean {
  const noise = 2 * Math.sqrt((confidence * (1 - confidence)) / count);
  return Math.abs(confidence - accuracy) > Math.max(LARGEST_GAP, noise);
}

function describeGap({ confidence, accuracy, count }: ReliabilityBin): string {
  const kind = confidence > accuracy ? "Overconfident" : "Underconfident";
  return `${kind}: claimed ${confidence.toFixed(2)} on average, and ${Math.round(100 * accuracy)}% of ${count} succeeded.`;
}

function rounded(value: number): number {
  return Math.round(value * 10_000) / 10_000;
}
