import {
  assessMargin,
  COHERENCE_LIMIT,
  criticalMargin,
  type Edge,
  type Margin,
  type MarginInput,
  RISK_LIMIT,
} from "./margin.ts";

export type PauseSubAction =
  "cirs_block" | "void_pause" | "coherence_pause" | "risk_pause" | "basin_pause" | "reject";

export type LadderDecision =
  | { readonly action: "pause"; readonly subAction: PauseSubAction; readonly margin: Margin }
  | {
      readonly action: "proceed";
      readonly subAction: "approve" | "guide";
      readonly margin: Margin;
    };

export type LadderInput = MarginInput & {
  readonly verdict: "safe" | "caution" | "high-risk";
  readonly basin: "high" | "boundary" | "low";
  /** What the oscillation governor asks for, if anything. */
  readonly tier: "hard_block" | "soft_dampen" | null;
  readonly resonant: boolean;
  /** The risk that the prior gave this check-in; null leaves the prior out. */
  readonly priorRisk: number | null;
};

const GUIDE_RISK = 0.45;
const STANDARD_VOID_THRESHOLD = 0.15;

/** The first rung that matches decides. Nothing here, or after it, turns a pause into a proceed. */
export function climbLadder(input: LadderInput): LadderDecision {
  const { risk, verdict, basin, tier } = input;
  if (tier === "hard_block") return pause("cirs_block", criticalMargin(blockingEdge(input)));
  if (input.voidActive) return pause("void_pause", criticalMargin("void"));
  if (input.coherence < COHERENCE_LIMIT) {
    return pause("coherence_pause", criticalMargin("coherence"));
  }
  if (verdict === "high-risk") return pause("risk_pause", criticalMargin("risk"));
  if (basin === "low") return pause("basin_pause", assessMargin(input));
  if (basin === "boundary" || verdict === "caution" || tier === "soft_dampen") {
    return { action: "proceed", subAction: "guide", margin: assessMargin(input) };
  }

  // The high basin ends at this imbalance, whatever the agent's own void threshold is.
  const margin = assessMargin({ ...input, voidThreshold: STANDARD_VOID_THRESHOLD });
  if (risk >= RISK_LIMIT) return pause("reject", margin);
  const uneasy = risk >= GUIDE_RISK || (input.priorRisk ?? 0) >= RISK_LIMIT;
  return { action: "proceed", subAction: uneasy ? "guide" : "approve", margin };
}

function pause(subAction: PauseSubAction, margin: Margin): LadderDecision {
  return { action: "pause", subAction, margin };
}

function blockingEdge({ resonant, risk, coherence }: LadderInput): Edge {
  if (resonant) return "oscillation";
  if (risk > RISK_LIMIT) return "risk";
  return coherence < 0.3 ? "coherence" : "oscillation";
}
