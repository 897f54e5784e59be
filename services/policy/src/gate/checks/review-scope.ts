import { type GateFinding, type Proposed, riskLevels, wildcards } from "@unitares/contracts";
import { BLOCK, findingsOf, REVIEW } from "../finding.ts";
import type { Action } from "../floors.ts";

const found = findingsOf("scope");

export function scopeFindings(
  { type, risk }: Action,
  scope: Proposed["scope"],
  now: number,
): GateFinding[] {
  if (!scope) return [];
  if ("invalid" in scope)
    return [
      found(BLOCK, "G6_E_SCOPE_INVALID", `The review scope cannot be read: ${scope.invalid}.`),
    ];
  const { scope_id: id, risk_ceiling: ceiling, expires_at } = scope;
  const isAbove = risk === "unknown" || riskLevels.indexOf(risk) > riskLevels.indexOf(ceiling);
  return [
    wildcards(scope.forbidden_actions)(type) && {
      ...found(BLOCK, "G6_E_SCOPE_FORBIDDEN_ACTION", `The scope ${id} forbids ${type}.`),
      serious: true as const,
    },
    !wildcards(scope.allowed_task_patterns)(type) &&
      found(REVIEW, "G6_E_SCOPE_OUTSIDE", `${type} is outside the scope ${id}.`),
    now >= Date.parse(expires_at) &&
      found(REVIEW, "G6_E_SCOPE_EXPIRED", `The scope ${id} expired at ${expires_at}.`),
    isAbove &&
      found(
        REVIEW,
        "G6_E_SCOPE_RISK_CEILING",
        `The risk is ${risk}, and the scope ${id} allows ${ceiling}.`,
      ),
  ]
    .filter((finding) => finding !== false)
    .map((finding) => ({ ...finding, rule: id }));
}
