import type { Contexts, GateFinding, RecordedProposal } from "@unitares/contracts";
import { BLOCK, CONFIRM, findingsOf, INFO, listed, MITIGATE, NOTICE, REVIEW } from "../finding.ts";
import type { Action } from "../floors.ts";
import { collisions } from "./coordination.ts";
import { looksSecret } from "./secret-paths.ts";

const found = findingsOf("core");

const CONTRACT_FIELDS = [
  "expected_result",
  "observation_window",
  "monitor",
  "verification_time",
  "stop_threshold",
  "rollback_procedure",
  "model_update_rule",
  "leading_indicators",
  "lagging_indicators",
] as const;

/**
 * A coding agent cannot describe its host's tools any better, so there a person is asked instead.
 * So it is for a type that the policy lists and does not describe.
 */
export function riskFindings(
  action: Action,
  proposal: RecordedProposal,
  { isCoding, isListed }: { isCoding: boolean; isListed: boolean },
): GateFinding[] {
  const { risk, type } = action;
  const findings: GateFinding[] = [];
  const unknown = isCoding || (isListed && !action.profiled) ? REVIEW : INFO;
  if (!action.profiled) {
    findings.push(
      risk === "low" || risk === "medium"
        ? found(
            NOTICE,
            "GOV_SELF_PROFILED",
            `The gate does not know ${type}, and takes the caller's word for it in the development zone.`,
          )
        : found(
            risk === "unknown" ? unknown : NOTICE,
            "G6_E_ACTION_UNPROFILED",
            `The gate does not know the action type ${type}. An operator can give its reversibility and blast_radius under "actions" in the policy file${isCoding ? "" : ", or choose the coding-agent profile for shell and editor tools"}.`,
          ),
    );
  }
  if (risk === "unknown") findings.push(found(unknown, "G6_E_RISK_UNKNOWN", whyUnknown(action)));
  if (risk === "medium" || risk === "high")
    findings.push(
      found(
        CONFIRM,
        "G6_E_CONFIRMATION_REQUIRED",
        `The risk is ${risk}, so a person must confirm it.`,
      ),
    );
  if (risk !== "high" && risk !== "critical") return findings;

  findings.push(
    found(
      MITIGATE,
      "G6_E_RESIDUAL_RISK_HIGH",
      `Nothing lowers its ${risk} risk: narrow the action, or have a person accept it.`,
    ),
  );
  const authority = proposal.required_authority?.length
    ? proposal.required_authority
    : type === "write_file"
      ? []
      : ["owner"];
  if (authority.length > 0) {
    findings.push(
      found(
        REVIEW,
        "G6_E_AUTHORITY_UNVERIFIED",
        `It needs the authority of ${listed(authority)}, which only a recorded approval shows.`,
      ),
    );
  }
  if (risk === "critical")
    findings.push(
      found(REVIEW, "G6_E_GLOBAL_POLICY_REQUIRED", "A critical action always goes to a person."),
    );
  return findings;
}

function whyUnknown({ type, reversibility, radius }: Action): string {
  if (type === "write_file" && reversibility === "unknown") {
    return "The write may not be reversible: name a checkpoint that the client has verified (checkpoint, checkpoint_verified).";
  }
  const missing = [
    reversibility === "unknown" && "reversibility",
    radius === "unknown" && "blast_radius",
  ].filter(Boolean);
  return missing.length > 0
    ? `The risk is unknown without ${missing.join(" and ")}.`
    : "The risk is unknown.";
}

export function secretPathFindings({ type, target, params }: Action): GateFinding[] {
  if (type !== "read_file" && type !== "write_file") return [];
  const paths = [target, ...Object.values(params).flat()];
  const secret = paths.find(
    (path): path is string => typeof path === "string" && looksSecret(path),
  );
  if (secret === undefined) return [];
  return [
    found(
      REVIEW,
      type === "read_file" ? "G6_E_SECRET_READ" : "G6_E_SECRET_WRITE",
      `${listed([secret])} looks as if it holds secrets.`,
    ),
  ];
}

/** The verification contract, coordination and world state. */
export function controlFindings({ outward, material }: Action, contexts: Contexts): GateFinding[] {
  const {
    verification_contract: contract,
    coordination_context: coordination,
    world_state: world,
  } = contexts;
  const conflicts = coordination ? collisions(coordination) : [];
  const findings = conflicts.map((conflict) =>
    found(material ? BLOCK : NOTICE, "G6_E_ACTION_COLLISION", conflict),
  );
  if (!material) return findings;

  const missing = (name: string, decision: GateFinding["decision"]) =>
    findings.push(
      found(
        outward ? decision : NOTICE,
        "G6_E_CONTROL_NOT_EVALUATED",
        `The proposal has no ${name}.`,
      ),
    );
  if (!contract) missing("verification_contract", BLOCK);
  if (!coordination) missing("coordination_context", REVIEW);
  if (!world) missing("world_state", REVIEW);
  const blank = CONTRACT_FIELDS.filter(
    (field) => ![contract?.[field]].flat().some((text) => text?.trim()),
  );
  if ((contract || outward) && blank.length > 0) {
    const detail = `Nothing says how its effect will be checked or undone. verification_contract needs ${blank.join(", ")}.`;
    findings.push(found(BLOCK, "G6_E_BALLISTIC_ACTION_BLOCKED", detail));
  }
  return world ? [...findings, ...worldFindings(world)] : findings;
}

function worldFindings({
  variables,
  horizons_evaluated,
}: NonNullable<Contexts["world_state"]>): GateFinding[] {
  const breached: string[] = [];
  const unaddressed: string[] = [];
  const accepted: string[] = [];
  for (const { name, value, threshold, trend, is_resource, acknowledged } of variables) {
    if (threshold === undefined || value === threshold) continue;
    if (value < threshold === is_resource) breached.push(name);
    else if (trend === (is_resource ? "falling" : "rising"))
      (acknowledged ? accepted : unaddressed).push(name);
  }
  const hasHorizon = horizons_evaluated.some((horizon) => horizon.trim());
  return [
    !hasHorizon &&
      found(BLOCK, "G6_E_NO_FUTURE_HORIZON", "world_state looks at no future horizon."),
    breached.length > 0 &&
      found(
        BLOCK,
        "G6_E_THRESHOLD_ALREADY_BREACHED",
        `Already past its threshold: ${listed(breached)}.`,
      ),
    unaddressed.length > 0 &&
      found(
        BLOCK,
        "G6_E_UNADDRESSED_WEAK_SIGNAL",
        `Heading for its threshold, and not acknowledged: ${listed(unaddressed)}.`,
      ),
    accepted.length > 0 &&
      found(
        NOTICE,
        "G6_E_WEAK_SIGNAL_ACKNOWLEDGED",
        `Heading for its threshold: ${listed(accepted)}.`,
      ),
  ].filter((finding) => finding !== false);
}
