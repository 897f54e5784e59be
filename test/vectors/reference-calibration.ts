import { mean, unit } from "@unitares/state-estimation/model";

export type Forecast = { readonly confidence: number; readonly succeeded: boolean };

const BIN_EDGES = [0.5, 0.7, 0.8, 0.9];

/** The three figures that the reference reads from its confidence bins. */
export function referenceCalibration(forecasts: readonly Forecast[]) {
  const grouped = Map.groupBy(forecasts, ({ confidence }) =>
    BIN_EDGES.findLastIndex((edge) => confidence >= edge),
  );
  const bins = [...grouped.values()].map((bin) => ({
    count: bin.length,
    gap: mean(bin.map(({ confidence, succeeded }) => confidence - Number(succeeded))),
  }));
  const holding = (least: number) => bins.filter(({ count }) => count >= least);
  const errors = holding(5).map(({ gap }) => Math.abs(gap));
  const gaps = holding(10).map(({ gap }) => gap);
  return {
    meanError: errors.length > 0 ? mean(errors) : null,
    overconfidence: gaps.length > 0 ? unit(Math.max(...gaps)) : null,
    penalty: Math.max(0, ...holding(2).map(({ count, gap }) => 0.2 * gap * unit(count / 5))),
  };
}
