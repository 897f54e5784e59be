import { type DimensionName, dimensionNames, type GateFinding } from "@unitares/contracts";
import { type Score, WEIGHTS } from "./dimensions.ts";
import { BLOCK, CONFIRM, findingsOf, INFO, NOTICE, REVIEW } from "./finding.ts";
import type { Hearing } from "./hearing.ts";

const found = findingsOf("dimensions");
const OVERRIDE = dimensionNames.indexOf("human_override");

export interface Weighing {
  readonly ucs: number;
  readonly tier: 1 | 2 | 3;
  readonly findings: GateFinding[];
}

/** The Unified Confidence Score. */
function confidenceScore(
  scores: readonly Score[],
  { trust, zoneRules: { allow, deny } }: Hearing,
): number {
  let [sum, weights, lowest] = [0, 0, 1];
  scores.forEach(({ score, confidence = 1 }, index) => {
    const weight = (WEIGHTS[index] ?? 0) * confidence;
    sum += score * weight;
    weights += weight;
    lowest = Math.min(lowest, score);
  });
  let ucs = sum / weights + 0.2 * (trust - 0.5) - 0.3 * Math.max(0, 0.2 - lowest);
  if (ucs > deny && ucs < allow) {
    const of = (name: DimensionName) => scores[dimensionNames.indexOf(name)]?.score ?? 0;
    if (
      of("incident_detection") < 0.5 &&
      of("ethical_alignment") > 0.7 &&
      of("behavioral_consistency") < 0.6
    )
      ucs -= 0.1;
  }
  return Math.round(1000 * Math.min(1, Math.max(0, ucs))) / 1000;
}

function deliberate(
  ucs: number,
  scores: readonly Score[],
  { trust, zone, zoneRules }: Hearing,
): GateFinding {
  const short = `The confidence score ${ucs} is under the ${zone} zone's ${zoneRules.allow}`;
  const raised = (decision: GateFinding["decision"]) => (zone === "sandbox" ? REVIEW : decision);
  if (trust <= 0.7 || ucs <= 0.5) {
    if (trust < 0.4)
      return found(REVIEW, "GOV_LOW_TRUST", `${short}, and this agent's trust is only ${trust}.`);
    const weak = scores.findIndex(
      ({ score }, index) => score < 0.4 && (WEIGHTS[index] ?? 0) >= 1.3,
    );
    if (weak >= 0)
      return found(
        raised(CONFIRM),
        "GOV_WEAK_DIMENSION",
        `${short}, and ${dimensionNames[weak]} is weak. ${scores[weak]?.reason}`,
      );
  }
  return found(raised(NOTICE), "GOV_UCS_AMBIGUOUS", `${short}.`);
}

/** Vetoes first, then the zone's thresholds, then deliberation over what lies between them. */
export function weigh(scores: readonly Score[], hearing: Hearing): Weighing {
  const findings: GateFinding[] = [];
  scores.forEach(({ flag, reason }, index) => {
    if (!flag) return;
    if (flag === "missing") findings.push(found(INFO, "GOV_REGION_UNKNOWN", reason));
    else {
      const finding = found(
        index === OVERRIDE ? REVIEW : BLOCK,
        `GOV_VETO_${dimensionNames[index]}`,
        reason,
      );
      findings.push(flag === "serious" ? { ...finding, serious: true } : finding);
    }
  });
  if (findings.some(({ decision }) => decision === BLOCK)) return { ucs: 0, tier: 1, findings };

  // Asking for a person must not hide a score that would have blocked.
  const wantsPerson = scores[OVERRIDE]?.flag !== undefined;
  const weighed = wantsPerson ? scores.with(OVERRIDE, { score: 1, reason: "" }) : scores;
  const ucs = confidenceScore(weighed, hearing);
  const { allow, deny } = hearing.zoneRules;
  if (ucs <= deny)
    findings.push(
      found(
        BLOCK,
        "GOV_UCS_LOW",
        `The confidence score ${ucs} is at or under the ${hearing.zone} zone's ${deny}.`,
      ),
    );
  else if (ucs < allow) findings.push(deliberate(ucs, weighed, hearing));
  if (wantsPerson) return { ucs: 0, tier: 1, findings };
  return { ucs, tier: ucs > deny && ucs < allow ? 3 : 2, findings };
}
