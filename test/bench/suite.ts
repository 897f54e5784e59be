/** One measured figure beside the baseline that it is judged against, from the same run. */
export interface Finding {
  readonly what: string;
  readonly measured: string;
  readonly baseline?: string;
  readonly target?: string;
  readonly met?: boolean;
}

export interface Scale {
  /** Tiny sizes that only show that a suite runs. Its figures mean nothing. */
  readonly quick: boolean;
  /** How long each stretch of load lasts. */
  readonly seconds: number;
}

export interface Suite {
  readonly name: string;
  readonly about: string;
  /** Takes minutes, so it runs only when named or with `--all`. */
  readonly long?: boolean;
  run(scale: Scale): Promise<Finding[]>;
}

export const perSecond = (rate: number) => `${Math.round(rate).toLocaleString("en")}/s`;
export const millis = (ms: number) => `${ms.toFixed(ms < 10 ? 2 : 0)} ms`;
export const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
export const times = (ratio: number) => `${ratio.toFixed(2)}x`;
