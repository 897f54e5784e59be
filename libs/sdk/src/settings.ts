/** Node's timers fire at once when given more. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function wholeNumber(name: string, value: number, least: number, most = LONGEST_TIMER_MS) {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new RangeError(`${name} must be a whole number from ${least} to ${most}, not ${value}.`);
}

/** Where the SDK reports trouble that it carries on through. */
export type Warn = (message: string) => void;

export const warnOnConsole: Warn = (message) => console.warn(`unitares: ${message}`);
