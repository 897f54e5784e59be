import {
  ApprovalUsed,
  type DataOf,
  isObserved,
  isSuccess,
  OutcomeRecorded,
  type Position,
  RequestRefused,
  ScopeRecorded,
  ScopeRecordRequested,
  unknownAgentRefusal,
} from "@unitares/contracts";
import {
  answer,
  type Decision,
  decide,
  defineTable,
  emit,
  evolve,
  type ReadonlyState,
  type Rule,
  shelveArchived,
} from "@unitares/event-log";
import { type GateAgent, gateAgents, zoneOf } from "./agents.ts";
import { approvalFor, hold } from "./approvals/holding.ts";
import { findingsOf, listed, REVIEW } from "./finding.ts";

type Request = DataOf<typeof ScopeRecordRequested>;

/** How each of an agent's latest outcomes ended, by id, oldest first. */
const receiptBooks =
  defineTable<readonly (readonly [id: string, ending: "passed" | "failed" | "unobserved"])[]>(
    "gate-receipts",
  );
const RECEIPTS_KEPT = 20;

function shortfall(
  { scope, digest, artifact, receipts }: Request,
  agent: string,
  state: ReadonlyState,
): [code: string, detail: string] | undefined {
  const book = new Map(state.get(receiptBooks, agent));
  const those = (found: string) => receipts.filter((id) => (book.get(id) ?? "missing") === found);
  if (artifact !== digest)
    return ["G6_E_SCOPE_RECORD_REFUSED", `artifact_digest must be the scope's digest, ${digest}.`];
  if (those("missing").length > 0)
    return [
      "G6_E_SCOPE_RECORD_REFUSED",
      `This agent has no outcome ${listed(those("missing"))} among its last ${RECEIPTS_KEPT}.`,
    ];
  if (state.now >= Date.parse(scope.expires_at))
    return ["G6_E_SCOPE_EXPIRED", `The scope expired at ${scope.expires_at}.`];
  if (those("failed").length > 0)
    return ["G6_E_SCOPE_EVIDENCE_REFUTED", `${listed(those("failed"))} records a failure.`];
  if (those("passed").length === 0)
    return ["G6_E_SCOPE_NOTHING_OBSERVED", "No receipt is a success that a tool observed."];
  return undefined;
}

function record(
  request: Request,
  id: string,
  agent: GateAgent,
  state: ReadonlyState,
  position: Position,
): Decision {
  const { scope, digest, receipts } = request;
  const recorded = (
    code: string,
    detail: string,
    approval?: DataOf<typeof ScopeRecorded>["approval"],
  ) => answer(ScopeRecorded, { digest, code, detail, approval });
  const lacking = shortfall(request, id, state);
  if (lacking) return [recorded(...lacking)];

  const subject = `action_gating.review_scope:${digest}`;
  const ruling = approvalFor(state, id, subject);
  if (ruling?.status === "approved") {
    const used = { id: ruling.id, status: "used", expiresAt: ruling.expiresAt } as const;
    return [
      recorded(
        "G6_E_SCOPE_RECORD_DRAFT",
        `${ruling.operator} approved the scope. This record grants nothing.`,
        used,
      ),
      emit(ApprovalUsed, { id: ruling.id }),
    ];
  }
  const missing = "G6_E_SCOPE_DECISION_MISSING";
  if (ruling?.status === "denied")
    return [recorded(missing, `${ruling.operator} denied the scope.`)];
  const finding = findingsOf("scope")(
    REVIEW,
    missing,
    `A person has yet to approve the scope ${scope.scope_id}.`,
  );
  const proposal = {
    action_id: scope.scope_id,
    action_type: "review_scope",
    target_resource: scope.scope_id,
    action_params: { scope, receipts },
  };
  const zone = zoneOf(state, id, agent.zone);
  const held = hold(state, id, position, {
    digest: subject,
    agentName: agent.name,
    zone,
    decision: REVIEW,
    findings: [finding],
    proposal,
  });
  if ("failure" in held) return [recorded(held.failure.code, held.failure.detail)];
  return [recorded(missing, finding.detail, held.approval), ...held.events];
}

export const reviewRecordRules: readonly Rule[] = [
  decide(ScopeRecordRequested, ({ key, data, position }, state) => {
    const agent = state.get(gateAgents, key);
    return agent
      ? record(data, key, agent, state, position)
      : [answer(RequestRefused, unknownAgentRefusal)];
  }),

  evolve(OutcomeRecorded, ({ key, data }, state) => {
    const ending = !isSuccess(data) ? "failed" : isObserved(data.grade) ? "passed" : "unobserved";
    const earlier = state.get(receiptBooks, key)?.slice(1 - RECEIPTS_KEPT) ?? [];
    state.set(receiptBooks, key, [...earlier, [data.id, ending]]);
  }),

  shelveArchived(receiptBooks),
];
