import type { GateDecision, GateFinding, GateStage } from "@unitares/contracts";

export const NOTICE = "allow_with_notice" satisfies GateDecision;
export const INFO = "require_additional_information" satisfies GateDecision;
export const CONFIRM = "require_confirmation" satisfies GateDecision;
export const MITIGATE = "require_mitigation" satisfies GateDecision;
export const REVIEW = "require_human_review" satisfies GateDecision;
export const BLOCK = "block" satisfies GateDecision;

export const findingsOf =
  (stage: GateStage) =>
  (decision: GateDecision, code: string, detail: string): GateFinding => ({
    stage,
    decision,
    code,
    detail,
  });

/** Agents choose the names that details quote, and the log keeps every detail. */
export function listed(names: readonly string[]): string {
  const shown = names
    .slice(0, 5)
    .map((name) => (name.length > 100 ? `${name.slice(0, 99)}…` : name));
  return shown.join(", ") + (names.length > 5 ? ` and ${names.length - 5} more` : "");
}
