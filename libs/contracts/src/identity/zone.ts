import { z } from "zod";

/** From the loosest to the strictest. */
export const zones = ["development", "staging", "production", "sandbox"] as const;
export const zoneSchema = z.enum(zones);
export type Zone = z.infer<typeof zoneSchema>;

/** In these zones a UUID alone does not resume an agent, and callers do not choose anchors. */
export function needsTokenToResume(zone: Zone): boolean {
  return zone === "production" || zone === "sandbox";
}

export function stricterZone(one: Zone, other: Zone): Zone {
  return zones.indexOf(one) >= zones.indexOf(other) ? one : other;
}
