import { clamp, mean, variance } from "./numeric.ts";

/** The longest window that the void test reads. A shorter one, of ten or more, also works. */
export const VOID_WINDOW = 100;
const MIN_SAMPLES = 10;
const INITIAL_THRESHOLD = 0.15;
const WIDEST_THRESHOLD = 0.3;

/** `imbalances` holds recent values of the ODE's |V|, the current one included. */
export function voidThreshold(imbalances: readonly number[], agentClass: string): number {
  // These classes rest away from balance.
  const lopsided = agentClass === "embodied" || agentClass === "resident_persistent";
  return lopsided ? WIDEST_THRESHOLD : adaptiveThreshold(imbalances);
}

export function isVoid(odeValence: number, threshold: number): boolean {
  return Math.abs(odeValence) > threshold;
}

/** The share of `imbalances` that lie beyond the threshold that they set. */
export function voidFrequency(imbalances: readonly number[]): number {
  if (imbalances.length < MIN_SAMPLES) return 0;
  const threshold = adaptiveThreshold(imbalances);
  return imbalances.filter((imbalance) => imbalance > threshold).length / imbalances.length;
}

function adaptiveThreshold(imbalances: readonly number[]): number {
  if (imbalances.length < MIN_SAMPLES) return INITIAL_THRESHOLD;
  return clamp(mean(imbalances) + 2 * Math.sqrt(variance(imbalances)), 0.1, WIDEST_THRESHOLD);
}
