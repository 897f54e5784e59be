import type { Eis, Eisv } from "./eisv.ts";
import { mix, unit } from "./numeric.ts";

export const INITIAL_BEHAVIORAL_STATE: Eisv = { E: 0.5, I: 0.5, S: 0.2, V: 0 };

/**
 * The behavioural state after check-in number `checkIns`: an exponential moving average that
 * learns faster over the first ten. Valence smooths the raw gap, so it is not `E - I`.
 */
export function smooth(state: Eisv, observation: Eis, checkIns: number): Eisv {
  const boost = 0.5 * unit(1 - (checkIns - 1) / 10);
  const energy = unit(observation.E);
  const integrity = unit(observation.I);
  return {
    E: mix(state.E, energy, 0.12 + boost),
    I: mix(state.I, integrity, 0.08 + boost),
    S: mix(state.S, unit(observation.S), 0.15 + boost),
    V: mix(state.V, energy - integrity, 0.1 + boost),
  };
}
