import { type Eisv, manhattanDistance } from "./eisv.ts";
import { countChanges } from "./numeric.ts";
import { newest } from "./window.ts";

export const MOTION_WINDOW = 10;
const EPSILON = 1e-8;

/**
 * Rho: near 1 when energy and integrity moved the same way over an ODE step, near -1 when they
 * moved apart. It is 0 at the first check-in, where `previous` is null.
 */
export function updateCorrelation(previous: Eisv | null, current: Eisv): number {
  if (previous === null) return 0;
  const energy = current.E - previous.E;
  const integrity = current.I - previous.I;
  return (energy * integrity) / ((Math.abs(energy) + EPSILON) * (Math.abs(integrity) + EPSILON));
}

/** How much the ODE state (the current one included) and the decisions change per check-in. */
export function continuityEnergy(odeStates: readonly Eisv[], decisions: readonly string[]): number {
  const states = newest(odeStates, MOTION_WINDOW);
  if (states.length < 2) return 0;
  let travelled = 0;
  let previous: Eisv | undefined;
  for (const state of states) {
    travelled += manhattanDistance(previous ?? state, state);
    previous = state;
  }
  const switches = countChanges(newest(decisions, states.length));
  return (0.6 * travelled + 0.4 * switches) / (states.length - 1);
}
