/** A running summary of how long legacy coherence takes to come back after it dips. */
export type Dips = {
  /** Check-ins since the open dip began, its first included; 0 outside a dip. */
  readonly age: number;
  readonly recovered: number;
  readonly totalLength: number;
};

export const NO_DIPS: Dips = { age: 0, recovered: 0, totalLength: 0 };

const DIPPED_BELOW = 0.46;
const RECOVERED_AT = 0.49;
const USUAL_RECOVERY = 3;

/** One low reading alone is noise: a dip takes two in a row. */
export function trackDips(dips: Dips, coherence: number): Dips {
  const { age, recovered, totalLength } = dips;
  if (age < 2 && coherence >= DIPPED_BELOW) return age === 0 ? dips : { ...dips, age: 0 };
  if (coherence < RECOVERED_AT) return { age: age + 1, recovered, totalLength };
  return { age: 0, recovered: recovered + 1, totalLength: totalLength + age };
}

/** Mean check-ins from the start of a dip to its end. */
export function recoveryTime({ recovered, totalLength }: Dips): number {
  return recovered === 0 ? USUAL_RECOVERY : totalLength / recovered;
}
