import type { ClassProfile } from "./agent-class.ts";
import type { Eis } from "./eisv.ts";
import { unit } from "./numeric.ts";

/** Feedback inside the ODE: 0.5 at balance and rising with signed valence. Not a health score. */
export function legacyCoherence(odeValence: number): number {
  return (1 + Math.tanh(odeValence)) / 2;
}

/** 1 when energy and integrity moved together, 0 when they moved apart. */
export function behavioralCoherence(rho: number): number {
  return (rho + 1) / 2;
}

/** 1 at the healthy centre of the agent's class, falling to 0 at the class's radius. */
export function groundedCoherence({ E, I, S }: Eis, { centre, radius }: ClassProfile): number {
  const distance = Math.sqrt((E - centre.E) ** 2 + (I - centre.I) ** 2 + (S - centre.S) ** 2);
  return 1 - unit(distance / radius);
}
