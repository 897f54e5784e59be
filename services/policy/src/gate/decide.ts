import {
  ApprovalUsed,
  type Decided,
  type GateFinding,
  isApprovable,
  letsProceed,
  type Position,
  rankOf,
  strictestOf,
} from "@unitares/contracts";
import { emit, type NewEvent, type ReadonlyState } from "@unitares/event-log";
import { drawBudget } from "../budgets/index.ts";
import { afterRuling, approvalFor, hold } from "./approvals/holding.ts";
import { isSerious } from "./conduct.ts";
import { suspend } from "./controls.ts";
import { costOf } from "./dimensions.ts";
import { findingsOf, INFO } from "./finding.ts";
import { describeAction } from "./floors.ts";
import type { Hearing } from "./hearing.ts";
import type { Examination } from "./stages.ts";
import { boundedTrust, driftEffect, groundsToSuspend, TRUST_CHANGE } from "./trust.ts";

const SUBJECT_LENGTH = 200;

/** What the action is about, for a list: its target, or else its command or file. */
function subjectOf({ action: { target, params } }: Hearing): string | undefined {
  const subject = params.command ?? target ?? params.file_path;
  return typeof subject === "string"
    ? subject
    : Array.isArray(subject)
      ? subject.join(" ")
      : target;
}

/** A decision in the making. Each step may add findings and events, and none takes any away. */
interface Ruling extends Pick<Decided, "approval" | "budget" | "trust"> {
  findings: GateFinding[];
  readonly events: NewEvent[];
}

function answerForConduct(
  ruling: Ruling,
  hearing: Hearing,
  state: ReadonlyState,
  position: Position,
): void {
  const { conduct, terms, agentId, now } = hearing;
  const serious = isSerious(ruling);
  const earned = serious
    ? TRUST_CHANGE.seriousBlock
    : letsProceed(strictestOf(ruling.findings))
      ? TRUST_CHANGE.allowed
      : 0;
  ruling.trust = boundedTrust(
    hearing.trust + earned + (terms.limits.watch_drift ? driftEffect(conduct) : 0),
  );
  const reason = groundsToSuspend(conduct, serious, ruling.trust, now);
  if (!reason) return;
  ruling.findings.push(
    findingsOf("suspension")("suspend", "GOV_SUSPENDED", `The agent is suspended: ${reason}.`),
  );
  ruling.events.push(...suspend(state, agentId, position, { reason, severity: "HIGH" }));
}

function askPerson(
  ruling: Ruling,
  hearing: Hearing,
  state: ReadonlyState,
  position: Position,
): void {
  const decision = strictestOf(ruling.findings);
  // Supplying a missing fact changes the digest, so an approval given before that would be wasted.
  if (!isApprovable(decision) || ruling.findings.some((finding) => finding.decision === INFO))
    return;
  const { agentId, agent, zone, proposed } = hearing;
  const findings = ruling.findings.filter((finding) => isApprovable(finding.decision));
  const held = hold(state, agentId, position, {
    digest: proposed.digest,
    agentName: agent.name,
    zone,
    decision,
    findings,
    proposal: proposed.proposal,
  });
  if ("failure" in held) ruling.findings.push(held.failure);
  else {
    ruling.approval = held.approval;
    ruling.events.push(...held.events);
  }
}

/** The decision on an examined proposal, and the events that are committed with it. */
export function conclude(
  hearing: Hearing,
  examination: Examination,
  state: ReadonlyState,
  position: Position,
): { decided: Decided; events: NewEvent[] } {
  const { agentId, proposed, interrupts, zoneRules } = hearing;
  // Observe mode sets the gate's own judgement aside, and never an operator's halt.
  const observes = zoneRules.observes && interrupts.length === 0;
  const approval = approvalFor(state, agentId, proposed.digest);
  const ruling: Ruling = {
    findings: afterRuling(examination.findings, approval),
    events: [],
    trust: hearing.trust,
  };
  const goesAhead = () => observes || letsProceed(strictestOf(ruling.findings));

  const drawn = drawBudget(state, {
    agent: agentId,
    run: proposed.run,
    operation: hearing.action.operation,
    reserve: goesAhead(),
  });
  if (drawn?.finding) ruling.findings.push(drawn.finding);
  if (interrupts.length === 0 && (!observes || letsProceed(strictestOf(ruling.findings))))
    answerForConduct(ruling, hearing, state, position);
  if (drawn && goesAhead()) {
    ruling.budget = drawn.budget;
    ruling.events.push(...drawn.events);
  }
  if (!observes) askPerson(ruling, hearing, state, position);
  if (approval?.status === "denied")
    ruling.approval = { id: approval.id, status: "denied", expiresAt: approval.expiresAt };
  if (approval?.status === "approved" && goesAhead()) {
    ruling.approval = { id: approval.id, status: "used", expiresAt: approval.expiresAt };
    ruling.events.push(emit(ApprovalUsed, { id: approval.id }, agentId));
  }
  return { decided: recordOf(hearing, examination, ruling, observes), events: ruling.events };
}

function recordOf(
  hearing: Hearing,
  { ucs, tier, scores }: Examination,
  ruling: Ruling,
  observes: boolean,
): Decided {
  const { action, proposal, proposed, policy, zone, zoneRules } = hearing;
  const decision = strictestOf(ruling.findings);
  const cost = costOf(action.params);
  const showsWorkings = proposed.explain || zoneRules.auditLevel === "full";
  return {
    decision,
    action: proposal.action_id,
    type: action.type,
    target:
      zoneRules.auditLevel === "minimal" ? undefined : subjectOf(hearing)?.slice(0, SUBJECT_LENGTH),
    zone,
    policy: policy.label,
    risk: action.risk,
    findings:
      ruling.findings.length > 0
        ? ruling.findings.toSorted((one, other) => rankOf(other.decision) - rankOf(one.decision))
        : undefined,
    ucs,
    tier,
    scores: scores.map(({ score }) => Math.round(1000 * score) / 1000),
    trust: ruling.trust,
    safeguards: policy.safeguards?.length,
    cost: cost > 0 && Number.isFinite(cost) ? cost : undefined,
    unenforced: (observes && !letsProceed(decision)) || undefined,
    approval: ruling.approval,
    budget: ruling.budget,
    workings: showsWorkings
      ? { card: describeAction(action), reasons: scores.map(({ reason }) => reason) }
      : undefined,
  };
}
