import { z } from "zod";

/** From the loosest to the strictest. The gate's decision is the strictest of its findings. */
export const gateDecisions = [
  "allow",
  "allow_with_notice",
  "require_additional_information",
  "require_confirmation",
  "require_mitigation",
  "require_human_review",
  "block",
  "suspend",
] as const;
export type GateDecision = (typeof gateDecisions)[number];

export type GateVerdict = "ALLOW" | "MODIFY" | "ESCALATE" | "DENY" | "SUSPEND";

export const verdictOfDecision: Readonly<Record<GateDecision, GateVerdict>> = {
  allow: "ALLOW",
  allow_with_notice: "ALLOW",
  require_additional_information: "MODIFY",
  require_confirmation: "MODIFY",
  require_mitigation: "MODIFY",
  require_human_review: "ESCALATE",
  block: "DENY",
  suspend: "SUSPEND",
};

export const gateStages = [
  "identity",
  "core",
  "profile",
  "dimensions",
  "safeguards",
  "reachability",
  "judge",
  "scope",
  "suspension",
  "budget",
  "approval",
] as const;
export type GateStage = (typeof gateStages)[number];

export const gateFindingSchema = z.object({
  stage: z.enum(gateStages),
  decision: z.enum(gateDecisions),
  code: z.string(),
  /** What was seen, as a sentence for the agent and for whoever reviews the action. */
  detail: z.string(),
  /** The operator's rule that raised it. */
  rule: z.string().optional(),
  /** It counts towards suspension, and costs trust. */
  serious: z.literal(true).optional(),
  /** The approval or grant that lowered it to a notice. */
  liftedBy: z.string().optional(),
});
export type GateFinding = z.infer<typeof gateFindingSchema>;

export function rankOf(decision: GateDecision): number {
  return gateDecisions.indexOf(decision);
}

export function strictestOf(findings: readonly Pick<GateFinding, "decision">[]): GateDecision {
  let strictest: GateDecision = "allow";
  for (const { decision } of findings) {
    if (rankOf(decision) > rankOf(strictest)) strictest = decision;
  }
  return strictest;
}

export function letsProceed(decision: GateDecision): boolean {
  return decision === "allow" || decision === "allow_with_notice";
}

/** Missing facts, a block and a suspension are not for a person to wave through. */
export function isApprovable(decision: GateDecision): boolean {
  return decision.startsWith("require_") && decision !== "require_additional_information";
}
