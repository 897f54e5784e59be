import { type Conduct, driftConfidence, SERIOUS_SPAN_MS } from "./conduct.ts";

const NEUTRAL = 0.5;
const RETURN_PER_MS = 0.01 / 3_600_000;
const SUSPENDS_AT = 0.1;

export const TRUST_CHANGE = {
  allowed: 0.01,
  seriousBlock: -0.05,
  completed: 0.005,
  interrupted: -0.03,
} as const;
/** The least trust that lets an agent act without a person, and so what reinstatement gives back. */
export const WORKING_TRUST = 0.4;

export const boundedTrust = (trust: number) =>
  Math.round(1e4 * Math.min(0.95, Math.max(0.05, trust))) / 1e4;

/** Idle time moves trust back towards neutral. */
export function trustAt({ trust, at }: Conduct, now: number): number {
  const gap = NEUTRAL - trust;
  return boundedTrust(trust + Math.sign(gap) * Math.min(Math.abs(gap), (now - at) * RETURN_PER_MS));
}

export function driftEffect(conduct: Conduct): number {
  const { drift, drifted } = conduct;
  const effect =
    drift >= 0.6
      ? -0.04
      : drift >= 0.4
        ? -0.02
        : drift >= 0.2
          ? -0.008
          : drift >= 0.1
            ? -0.002
            : drifted
              ? 0.003
              : 0;
  return effect && effect * driftConfidence(conduct);
}

/** Why this decision suspends the agent, if it does. `trust` is what the decision leaves. */
export function groundsToSuspend(
  conduct: Conduct,
  isSerious: boolean,
  trust: number,
  now: number,
): string | undefined {
  if (isSerious && conduct.seriousInARow >= 2) return "3 serious blocks in a row";
  if (isSerious && conduct.seriousAt.filter((at) => now - at < SERIOUS_SPAN_MS).length >= 4)
    return "5 serious blocks in 10 minutes";
  return trust <= SUSPENDS_AT ? `its trust has fallen to ${trust}` : undefined;
}
