// A trail is an agent's latest risks as text, a character each, so that SQL can extend and cut it.

export const TRAIL_LENGTH = 30;

/** From "(" to "Z", none of which JSON has to escape. */
const ZERO = 40;
const STEPS = 50;

export function trailMark(risk: number): string {
  return String.fromCharCode(ZERO + Math.round(STEPS * risk));
}

export function readTrail(trail: string): number[] {
  return Array.from(trail, (mark) => (mark.charCodeAt(0) - ZERO) / STEPS);
}
