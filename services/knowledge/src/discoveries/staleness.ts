import { type Staleness, stalenessLevels } from "@unitares/contracts";

export const DAY_MS = 24 * 60 * 60 * 1000;

/** How long a discovery must go untouched to reach each level after `healthy`. */
export const STALE_AFTER_MS = [7, 14, 30].map((days) => days * DAY_MS);

export function stalenessOf(updatedAt: number, now: number): Staleness {
  const passed = STALE_AFTER_MS.filter((age) => now - updatedAt >= age);
  return stalenessLevels[passed.length] ?? "healthy";
}
