import { type Basin, isPause, type Verdict } from "@unitares/contracts";
import { assessMargin, climbLadder, type LadderInput, RISK_LIMIT } from "../model/index.ts";
import type { Estimate, Finding } from "./examiner.ts";
import { explain } from "./explain.ts";
import type { VerdictSettings } from "./settings.ts";

const VOID_THRESHOLD = 0.3;
const CAUTION_RISK = 0.35;
/** A `high-risk` verdict pauses from 0.6, so the band before that edge starts here. */
const TIGHT_RISK = 0.45;
const PAUSED_RISK = 0.75;

export type Judgement = Pick<
  Verdict,
  "subAction" | "risk" | "verdict" | "basin" | "margin" | "nearestEdge" | "reason" | "guidance"
>;

/** Climbs the ladder, lets `findings` tighten the result, and makes every label agree with it. */
export function judge(
  estimate: Estimate,
  checkIns: number,
  findings: readonly Finding[],
  settings: VerdictSettings,
): Judgement {
  const input = ladderInput(estimate, checkIns, settings);
  const rung = climbLadder(input);
  const own = rung.subAction;
  const shownCoherence = settings.coherence === "grounded" ? estimate.grounded : input.coherence;
  const all =
    own === "approve"
      ? findings
      : [{ subAction: own, ...explain(estimate, own, shownCoherence) }, ...findings];
  const decisive = all.find(({ subAction }) => isPause(subAction)) ?? all[0];
  if (!decisive) {
    const { level, nearestEdge } = assessMargin(input);
    const { risk, verdict, basin } = input;
    return {
      subAction: "approve",
      risk,
      verdict,
      basin,
      margin: level,
      nearestEdge: nearestEdge ?? undefined,
    };
  }

  const ordered = [decisive, ...all.filter((finding) => finding !== decisive)];
  const words = {
    subAction: decisive.subAction,
    reason: ordered.map(({ reason }) => reason).join(" "),
    guidance: ordered.map(({ guidance }) => guidance).join(" "),
  };
  if (isPause(decisive.subAction)) {
    const risk = input.risk > RISK_LIMIT ? input.risk : PAUSED_RISK;
    const crossed = rung.action === "pause" && rung.margin.level === "critical";
    const nearestEdge = (crossed && rung.margin.nearestEdge) || "risk";
    return { ...words, risk, verdict: "high-risk", basin: "low", margin: "critical", nearestEdge };
  }
  const risk = Math.max(input.risk, CAUTION_RISK);
  const { level, nearestEdge } = rung.margin;
  const tight = level === "comfortable" && risk >= TIGHT_RISK;
  return {
    ...words,
    risk,
    verdict: "caution",
    basin: "boundary",
    margin: tight ? "tight" : level,
    nearestEdge: tight ? "risk" : (nearestEdge ?? undefined),
  };
}

function ladderInput(estimate: Estimate, checkIns: number, settings: VerdictSettings): LadderInput {
  const { risk, verdict, basin, coherence, evidence } = estimate.reading;
  const stuck = evidence?.signal === "loop" && evidence.level >= 1;
  const oscillating = stuck
    ? (evidence.cycle ?? 1) > 1
    : estimate.resonant === true && verdict === "high-risk";
  return {
    checkIns,
    risk,
    verdict,
    basin: settings.coherence === "grounded" ? groundedBasin(basin, estimate.grounded) : basin,
    coherence,
    coherenceBand: null,
    valence: estimate.imbalance,
    voidActive: estimate.voidActive === true,
    voidThreshold: VOID_THRESHOLD,
    tier: stuck || oscillating ? "hard_block" : null,
    resonant: oscillating,
    priorRisk: null,
  };
}

function groundedBasin(basin: Basin, grounded: number): Basin {
  if (grounded < 0.4) return "low";
  return grounded < 0.45 && basin === "high" ? "boundary" : basin;
}
