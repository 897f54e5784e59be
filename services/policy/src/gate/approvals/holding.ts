import {
  APPROVAL_ID,
  ApprovalOpened,
  type DataOf,
  type Decided,
  type GateFinding,
  isApprovable,
  type Position,
  positionId,
} from "@unitares/contracts";
import { emit, type NewEvent, type ReadonlyState } from "@unitares/event-log";
import { BLOCK, findingsOf, NOTICE } from "../finding.ts";
import { gatePolicy } from "../policy/current.ts";
import { type Approval, approvalsOf, expiry, isOpen, lapseOf, nameOf } from "./ledger.ts";

const found = findingsOf("approval");
/** More would bury the actions of other agents. */
const MOST_OPEN = 20;

/** The ruling or request that stands for exactly this action, under the policy in force. */
export function approvalFor(
  state: ReadonlyState,
  agent: string,
  digest: string,
): Approval | undefined {
  return approvalsOf(state, agent).findLast(
    (approval) =>
      approval.digest === digest &&
      (isOpen(approval) || approval.status === "denied") &&
      !lapseOf(approval, state),
  );
}

/** A person who has not seen one of the findings has not approved the action as it now stands. */
const covers = ({ names }: Approval, held: readonly GateFinding[]) =>
  held.every((finding) => names.includes(nameOf(finding)));

export function afterRuling(
  findings: GateFinding[],
  approval: Approval | undefined,
): GateFinding[] {
  if (!approval || approval.status === "pending") return findings;
  const { id, operator, reason } = approval;
  if (approval.status === "denied") {
    return [
      ...findings,
      found(
        BLOCK,
        "GOV_APPROVAL_DENIED",
        `${operator} denied this action${reason ? `: ${reason}` : "."}`,
      ),
    ];
  }
  if (
    !covers(
      approval,
      findings.filter(({ decision }) => isApprovable(decision)),
    )
  )
    return findings;
  return [
    ...findings.map(
      (finding): GateFinding =>
        isApprovable(finding.decision) ? { ...finding, decision: NOTICE, liftedBy: id } : finding,
    ),
    found(NOTICE, "GOV_APPROVED", `${operator} approved it, for this one time.`),
  ];
}

export type Hold =
  | { readonly approval: Decided["approval"]; readonly events: readonly NewEvent[] }
  | { readonly failure: GateFinding };

/** Puts an action before a person, unless it is already waiting for one. */
export function hold(
  state: ReadonlyState,
  agent: string,
  position: Position,
  request: Omit<DataOf<typeof ApprovalOpened>, "id" | "policy" | "expiresAt">,
): Hold {
  const earlier = approvalFor(state, agent, request.digest);
  if (earlier?.status === "pending" && covers(earlier, request.findings)) {
    return {
      approval: { id: earlier.id, status: "pending", expiresAt: earlier.expiresAt },
      events: [],
    };
  }
  const waiting = approvalsOf(state, agent).filter(
    (approval) => approval !== earlier && isOpen(approval) && !lapseOf(approval, state),
  );
  if (waiting.length >= MOST_OPEN) {
    const detail = `This agent already has ${MOST_OPEN} approvals open, so no person can be asked about another.`;
    return { failure: found(BLOCK, "G6_E_REVIEW_CREATION_FAILED", detail) };
  }
  const { label, approvalMs } = gatePolicy(state);
  const [id, expiresAt] = [positionId(APPROVAL_ID, position), state.now + approvalMs];
  const replaced = earlier
    ? [expiry(earlier, `There are new findings, so ${id} takes its place.`)]
    : [];
  return {
    approval: { id, status: "pending", expiresAt },
    events: [
      ...replaced,
      emit(ApprovalOpened, { ...request, id, policy: label, expiresAt }, agent),
    ],
  };
}
