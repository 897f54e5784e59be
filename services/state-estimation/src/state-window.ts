import { type Eisv, round } from "./model/index.ts";

export type EisvTuple = [E: number, I: number, S: number, V: number];

/** States laid end to end, oldest first. As objects they would take four times the memory. */
export type StateWindow = readonly number[];

export function toEisv(values: readonly number[], at = 0): Eisv {
  return {
    E: values[at] ?? 0,
    I: values[at + 1] ?? 0,
    S: values[at + 2] ?? 0,
    V: values[at + 3] ?? 0,
  };
}

export function toTuple({ E, I, S, V }: Eisv): EisvTuple {
  return [round(E, 4), round(I, 4), round(S, 4), round(V, 4)];
}

export function pushState(window: StateWindow, state: EisvTuple, size: number): StateWindow {
  return window.slice(-4 * (size - 1)).concat(state);
}

export function statesOf(window: StateWindow): Eisv[] {
  const states: Eisv[] = [];
  for (let at = 0; at < window.length; at += 4) states.push(toEisv(window, at));
  return states;
}

export function latestOf(window: StateWindow): Eisv | null {
  return window.length === 0 ? null : toEisv(window, window.length - 4);
}
