import { unit } from "./numeric.ts";

/** What judges an agent: the prior (check-ins 1-2), fixed thresholds (3-24), then its baseline. */
export type AuthorityStage = "prior" | "fixed" | "self_relative";

export function stateConfidence(checkIns: number): number {
  return unit(checkIns / 10);
}

export function baselineConfidence(checkIns: number): number {
  return unit((checkIns - 5) / 25);
}

export function authorityStage(checkIns: number): AuthorityStage {
  if (baselineConfidence(checkIns) >= 0.8) return "self_relative";
  return stateConfidence(checkIns) >= 0.3 ? "fixed" : "prior";
}
