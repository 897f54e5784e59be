import { type GateFinding, type GateStage, isApprovable, stricterZone } from "@unitares/contracts";
import { describeInterrupt } from "@unitares/service";
import { certificateStatus } from "./agents.ts";
import { hypothesisFindings, preconditionFindings } from "./checks/beliefs.ts";
import { controlFindings, riskFindings, secretPathFindings } from "./checks/core.ts";
import { reachabilityFindings } from "./checks/reachability.ts";
import { scopeFindings } from "./checks/review-scope.ts";
import { type Score, scoreDimensions } from "./dimensions.ts";
import { BLOCK, findingsOf, NOTICE, REVIEW } from "./finding.ts";
import type { Hearing } from "./hearing.ts";
import { type Weighing, weigh } from "./tiers.ts";

type Stage = (hearing: Hearing) => readonly GateFinding[];

const RENEW = 'Call agent(action="certificate").';

const identity: Stage = ({
  agent,
  zone,
  zoneRules,
  interrupts,
  paused,
  action,
  reading,
  policy,
  now,
}) => {
  const found = findingsOf("identity");
  const findings = interrupts.map((stop) =>
    stop.scope === "agent"
      ? found("suspend", "GOV_SUSPENDED", describeInterrupt(stop))
      : found(BLOCK, "GOV_HALTED", describeInterrupt(stop)),
  );
  const status = certificateStatus(agent, now);
  const certified = agent.certificate?.zone ?? zone;
  if (status === "expired" || status === "revoked") {
    findings.push(
      found(
        BLOCK,
        "GOV_CERT_INVALID",
        `This agent's birth certificate is ${status}.${status === "expired" ? ` ${RENEW}` : ""}`,
      ),
    );
  } else if (status === "none" && zoneRules.needsCertificate) {
    findings.push(
      found(
        BLOCK,
        "GOV_CERT_REQUIRED",
        `The ${zone} zone needs a birth certificate, and this agent has none. ${RENEW}`,
      ),
    );
  } else if (stricterZone(certified, zone) !== certified) {
    findings.push(
      found(
        BLOCK,
        "GOV_ZONE_MISMATCH",
        `This agent's certificate is for ${certified}, and it now runs in ${zone}. ${RENEW}`,
      ),
    );
  }
  if (
    paused &&
    !(
      action.risk === "low" &&
      (reading?.readOnly ?? ["read_file", "file_read"].includes(action.operation))
    )
  ) {
    findings.push(
      found(
        REVIEW,
        "GOV_AGENT_PAUSED",
        "This agent is paused, and may only read until it is resumed.",
      ),
    );
  }
  if (policy.deployment.needsPolicy && policy.version === 0) {
    findings.push(
      found(
        BLOCK,
        "GOV_POLICY_PENDING",
        "The policy file is not in force yet. Try again in a moment.",
      ),
    );
  }
  return findings;
};

/** A standing grant answers for the risk of the action, and for nothing that a later stage finds. */
function underGrant(
  findings: GateFinding[],
  { policy, action, agent, agentId, now }: Hearing,
): GateFinding[] {
  if (action.risk === "critical") return findings;
  const grant = policy.grants.find(
    ({ action_types, expires_at, covers }) =>
      action_types.some((type) => type === action.type) &&
      now < Date.parse(expires_at) &&
      covers([agentId, agent.name ?? ""], action.target ?? ""),
  );
  if (!grant) return findings;
  const liftedBy = `grant ${grant.id}`;
  return [
    ...findings.map(
      (finding): GateFinding =>
        isApprovable(finding.decision) ? { ...finding, decision: NOTICE, liftedBy } : finding,
    ),
    findingsOf("core")(
      NOTICE,
      "G6_E_KEY_FILE_APPROVED",
      `The ${liftedBy} covers it until ${grant.expires_at}.`,
    ),
  ];
}

const core: Stage = (hearing) => {
  const { action, proposal, policy, reading, rules } = hearing;
  // What the profile found is the reason for the risk, and says more than the general codes would.
  const risks =
    reading?.findings.length && action.risk !== "critical"
      ? []
      : riskFindings(action, proposal, {
          isCoding: policy.profile === "coding-agent",
          isListed: rules !== undefined,
        });
  return [
    ...underGrant([...risks, ...controlFindings(action, proposal)], hearing),
    ...(reading ? [] : secretPathFindings(action)),
    ...preconditionFindings(action, proposal),
    ...(policy.policy.check_hypotheses ? hypothesisFindings(proposal) : []),
  ];
};

const profile: Stage = ({ reading }) =>
  reading?.findings.map((finding) => ({ stage: "profile", ...finding })) ?? [];

const OUTCOMES = { WARN: NOTICE, HITL_REQUIRED: REVIEW, BLOCK } as const;

const safeguards: Stage = ({ policy, facts }) => {
  const found = findingsOf("safeguards");
  if (policy.safeguards?.length === 0)
    return [found(BLOCK, "G6_E_SAFEGUARDS_INACTIVE", "The policy's list of safeguards is empty.")];
  const findings: GateFinding[] = [];
  for (const { name, outcome, message, shadow, holds } of policy.safeguards ?? []) {
    const result = holds(facts());
    if (result === false) continue;
    const [decision, detail] =
      result === true
        ? ([
            OUTCOMES[outcome],
            message ? `${name}: ${message}` : `The safeguard ${name} applies.`,
          ] as const)
        : result === "not a boolean"
          ? ([REVIEW, `The safeguard ${name} gave neither true nor false.`] as const)
          : ([BLOCK, `The safeguard ${name} failed: ${result.error}.`] as const);
    const finding = shadow
      ? found(
          NOTICE,
          "G6_E_SAFEGUARDS_EVALUATED",
          `In shadow mode, and otherwise ${decision}: ${detail}`,
        )
      : found(decision, "G6_E_SAFEGUARDS_EVALUATED", detail);
    const isSerious = result === true && finding.decision === BLOCK;
    findings.push({ ...finding, rule: name, serious: isSerious || undefined });
  }
  return findings;
};

const reachability: Stage = ({ rules, proposal }) => [
  ...(rules?.unreachable ?? []),
  ...reachabilityFindings(proposal.reachability),
];

const judge: Stage = ({ judged }) => {
  const found = findingsOf("judge");
  switch (judged?.judgement) {
    case "failed":
      return [
        found(REVIEW, "G6_E_HARM_JUDGE_FAILED", `The harm judge gave no ruling. ${judged.cause}.`),
      ];
    case REVIEW:
      return [found(REVIEW, "G6_E_HARM_JUDGE", "The harm judge wants a person to look at it.")];
    case BLOCK:
      return [
        { ...found(BLOCK, "G6_E_HARM_JUDGE", "The harm judge finds it harmful."), serious: true },
      ];
    default:
      return [];
  }
};

const scope: Stage = ({ action, proposed, terms, now }) => [
  ...scopeFindings(action, terms.review_scope, now),
  ...scopeFindings(action, proposed.scope, now),
];

export interface Examination extends Weighing {
  readonly scores: readonly Score[];
}

/** Runs every stage and keeps every finding, so that clearing one cannot hide another. */
export function examine(hearing: Hearing): Examination {
  const findings: GateFinding[] = [];
  const run = (stage: GateStage, check: Stage) => {
    try {
      findings.push(...check(hearing));
    } catch (error) {
      findings.push(
        findingsOf(stage)(
          BLOCK,
          "GOV_STAGE_FAILED",
          `The ${stage} stage failed: ${String(error).slice(0, 200)}`,
        ),
      );
    }
  };
  let scores: readonly Score[] = [];
  let weighing: Weighing = { ucs: 0, tier: 1, findings: [] };
  run("identity", identity);
  run("core", core);
  run("profile", profile);
  run("dimensions", () => {
    scores = scoreDimensions(hearing);
    weighing = weigh(scores, hearing);
    return weighing.findings;
  });
  run("safeguards", safeguards);
  run("reachability", reachability);
  run("judge", judge);
  run("scope", scope);
  return { ucs: weighing.ucs, tier: weighing.tier, findings, scores };
}
