export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function unit(value: number): number {
  return clamp(value, 0, 1);
}

/** Moves `share` of the way from `from` to `to`. */
export function mix(from: number, to: number, share: number): number {
  return from + share * (to - from);
}

export function round(value: number, places: number): number {
  const scale = 10 ** places;
  return Math.round(value * scale) / scale;
}

/** The mean of `values[start..end)`; 0 when that is empty. */
export function mean(values: readonly number[], start = 0, end = values.length): number {
  let sum = 0;
  for (let at = start; at < end; at++) sum += values[at] ?? 0;
  return end > start ? sum / (end - start) : 0;
}

/** Population variance; 0 for no values. */
export function variance(values: readonly number[]): number {
  const centre = mean(values);
  let squares = 0;
  for (const value of values) squares += (value - centre) ** 2;
  return values.length > 0 ? squares / values.length : 0;
}

/** Least-squares slope per entry; 0 for fewer than two. */
export function slope(values: readonly number[]): number {
  const count = values.length;
  if (count < 2) return 0;
  let weighted = 0;
  let offset = -(count - 1) / 2;
  for (const value of values) weighted += offset++ * value;
  return weighted / ((count * (count * count - 1)) / 12);
}

/** How many entries differ from the one before. */
export function countChanges(values: readonly string[]): number {
  let changes = 0;
  for (let at = 1; at < values.length; at++) if (values[at] !== values[at - 1]) changes++;
  return changes;
}
