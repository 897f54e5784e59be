import {
  type Decided,
  type DimensionName,
  dimensionNames,
  type GateDecision,
  type GateFinding,
  type GateReply,
  type LoggedEvent,
  letsProceed,
  positionId,
  rankOf,
  verdictOfDecision,
} from "@unitares/contracts";

const VETO = "GOV_VETO_";
const MOST_QUOTED = 4;

const OPENINGS: Readonly<Record<GateDecision, string>> = {
  allow: "Allowed.",
  allow_with_notice: "Allowed, with a notice.",
  require_additional_information: "Not yet: the gate needs more facts.",
  require_confirmation: "Not yet: a person must confirm it.",
  require_mitigation: "Not yet: narrow it, or have a person accept the risk.",
  require_human_review: "Not yet: a person must review it.",
  block: "Blocked.",
  suspend: "Do nothing more until an operator reinstates this agent.",
};

const MODIFICATIONS: Partial<Record<GateDecision, string>> = {
  require_additional_information: "provide_information",
  require_confirmation: "require_confirmation",
  require_mitigation: "require_mitigation",
};

function modificationsOf(findings: readonly GateFinding[]): Record<string, true> {
  const names = findings.flatMap(({ decision, code }) => {
    const name = MODIFICATIONS[decision];
    return !name ? [] : code === "GOV_WEAK_DIMENSION" ? [name, "reduce_scope"] : [name];
  });
  return Object.fromEntries(names.map((name) => [name, true]));
}

function nextStep({ decision, approval, findings = [] }: Decided): string | undefined {
  if (approval?.status === "pending")
    return `An operator can allow it once with "unitares approve ${approval.id}". Then propose it again, unchanged.`;
  const lacksFacts = findings.some(
    (finding) => finding.decision === "require_additional_information",
  );
  return lacksFacts && rankOf(decision) < rankOf("block")
    ? "Propose it again with the missing facts."
    : undefined;
}

function messageOf(decided: Decided, inFull: boolean): string {
  const { decision, findings, unenforced, zone } = decided;
  if (!findings) return OPENINGS[decision];
  const standing = findings.filter(
    (finding) =>
      !finding.liftedBy && (inFull || letsProceed(finding.decision) === letsProceed(decision)),
  );
  const details = [...new Set(standing.map(({ detail }) => detail.replace(/[^.!?]$/, "$&.")))];
  const quoted = inFull ? details : details.slice(0, MOST_QUOTED);
  const more =
    details.length > quoted.length && `See evidence for ${details.length - quoted.length} more.`;
  const sentences = unenforced
    ? [
        `Allowed, because the ${zone} zone only observes. The decision was ${decision}.`,
        ...quoted,
        more,
      ]
    : [OPENINGS[decision], ...quoted, more, nextStep(decided)];
  return sentences.filter(Boolean).join(" ");
}

function byDimension<Value>(values: readonly Value[]): Record<DimensionName, Value> {
  const named: Partial<Record<DimensionName, Value>> = {};
  dimensionNames.forEach((name, index) => {
    named[name] = values[index];
  });
  return named as Record<DimensionName, Value>;
}

export function approvalField(approval: Decided["approval"]): GateReply["approval"] {
  return (
    approval && {
      id: approval.id,
      status: approval.status,
      expires_at: new Date(approval.expiresAt).toISOString(),
    }
  );
}

export function gateReply({ data, position }: LoggedEvent<Decided>, explains: boolean): GateReply {
  const { decision, findings = [], risk, unenforced, workings } = data;
  const verdict = verdictOfDecision[decision];
  const codes =
    findings.length > 0 ? [...new Set(findings.map(({ code }) => code))].sort() : ["G6_E_GATE_OK"];
  const vetoes = findings.filter(({ code, liftedBy }) => code.startsWith(VETO) && !liftedBy);
  const isEscalated = rankOf(decision) >= rankOf("require_human_review") || risk === "critical";
  const reply: GateReply = {
    may_proceed: letsProceed(decision) || unenforced === true,
    decision,
    verdict,
    enforced: unenforced && false,
    reason_codes: codes,
    required_user_message: messageOf(data, explains),
    approval: approvalField(data.approval),
    decision_id: positionId("e", position),
    action_id: data.action,
    risk,
    ucs: data.ucs,
    tier: data.tier,
    vetoed_by: vetoes.map(({ code }) => code.slice(VETO.length)),
    dimension_scores: byDimension(data.scores),
    modifications: verdict === "MODIFY" ? modificationsOf(findings) : {},
    evidence: findings,
    zone: data.zone,
    trust: data.trust,
    policy_version: data.policy,
    safeguards_evaluated: data.safeguards ?? 0,
    completion_state: isEscalated ? "blocked-escalated" : "qualified-draft",
    budget: data.budget,
  };
  return explains && workings
    ? { ...reply, warning_card: workings.card, dimension_reasons: byDimension(workings.reasons) }
    : reply;
}
