import type { TrajectorySignature } from "./trajectory.ts";

export type TrustTier = 0 | 1 | 2 | 3;

/** `lineage`, here and below, is the current signature's similarity to the first one. */
export function isLineageAnomaly(lineage: number): boolean {
  return lineage < 0.6;
}

/** Whether a presented signature is close enough to both the current and the first one. */
export function isSameAgent(similarityToCurrent: number, similarityToGenesis: number): boolean {
  return similarityToCurrent >= 0.7 && !isLineageAnomaly(similarityToGenesis);
}

type Maturity = Pick<TrajectorySignature, "checkIns" | "confidence">;

/** A tier is easier to keep than to earn, and lineage alone never takes away tier 2. */
export function trustTier(current: Maturity | null, lineage: number, held: TrustTier): TrustTier {
  if (current === null) return 0;
  const { checkIns, confidence } = current;
  const verified =
    held === 3 ? confidence >= 0.65 && lineage > 0.75 : confidence >= 0.7 && lineage > 0.8;
  if (checkIns >= 200 && verified) return 3;
  const established = held >= 2 ? confidence >= 0.45 : confidence >= 0.5 && lineage > 0.7;
  return checkIns >= 50 && established ? 2 : 1;
}

/** An agent's earliest signature is a poor anchor, so it is replaced until tier 2 is earned. */
export function shouldReplaceGenesis(
  genesis: Maturity,
  current: Maturity,
  lineage: number,
  tier: TrustTier,
): boolean {
  return tier < 2 && (lineage < 0.7 || current.confidence > 1.5 * genesis.confidence);
}
