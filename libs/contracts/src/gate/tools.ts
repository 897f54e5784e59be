import { z } from "zod";
import { defineTool } from "../kit/tool.ts";
import { approvalStatuses } from "./approvals.ts";
import { haltScopes, severities } from "./control.ts";
import type { DimensionName } from "./events.ts";
import type { GateDecision, GateFinding, GateVerdict } from "./lattice.ts";
import { proposalSchema, type RiskLevel } from "./proposal.ts";

export const LONGEST_POLICY = 256 * 1024;

const id = z.string().trim().max(200).optional();
const anyObject = z.record(z.string(), z.unknown()).optional();

const UNRECORDED = new Map<unknown, string>([
  ["evaluate", "G6_E_AUDIT_WRITE_FAILED"],
  ["explain", "G6_E_AUDIT_WRITE_FAILED"],
  ["budget_check", "G6_E_OPERATION_LEDGER_FAILED"],
  ["budget_record", "G6_E_OPERATION_LEDGER_FAILED"],
]);

export const actionGateTool = defineTool({
  name: "action_gate",
  description:
    "Ask before you act. evaluate: decide a proposal; act only if may_proceed is true. If the reply has a pending approval, call await_approval, then evaluate the same proposal again. explain: the same, with every reason. budget_*: count a run's operations.",
  service: "policy",
  access: {
    evaluate: "agent",
    explain: "agent",
    await_approval: "agent",
    await_interrupt: "agent",
    review_record: "agent",
    budget_check: "agent",
    budget_record: "agent",
    budget_report: "anyone",
    budget_policy: "admin",
  },
  writes: true,
  input: z.object({
    action: z
      .enum([
        "evaluate",
        "explain",
        "await_approval",
        "await_interrupt",
        "review_record",
        "budget_check",
        "budget_record",
        "budget_report",
        "budget_policy",
      ])
      .default("evaluate"),
    proposal: proposalSchema.optional(),
    scope: anyObject.describe("A review scope to stay inside"),
    run_id: id,
    workflow_id: id,
    approval_id: id,
    action_id: id,
    wait_seconds: z.number().min(0).max(55).default(25),
    artifact_digest: id,
    receipts: z.array(z.string().trim().max(200)).max(20).optional(),
    operation: id,
    dry_run: z.boolean().default(true).describe("For budget_*: false makes it count"),
    policy: anyObject.describe("For budget_policy"),
    agent_id: id,
  }),
  whenInvalid: {
    argument: "proposal",
    details: { may_proceed: false, reason_codes: ["G6_E_ACTION_GATING_ACTION_INVALID"] },
  },
  whenUnavailable(action = "evaluate") {
    const code = UNRECORDED.get(action);
    return code
      ? { may_proceed: false, decision: "block", verdict: "DENY", reason_codes: [code] }
      : undefined;
  },
});

/** The reply to `evaluate` and `explain`. */
export interface GateReply {
  /** The only field to act on. In observe mode it is true whatever the decision. */
  readonly may_proceed: boolean;
  readonly decision: GateDecision;
  readonly verdict: GateVerdict;
  readonly reason_codes: readonly string[];
  readonly required_user_message: string;
  readonly decision_id: string;
  readonly action_id: string;
  readonly risk: RiskLevel;
  readonly ucs: number;
  readonly tier: number;
  readonly vetoed_by: readonly string[];
  readonly dimension_scores: Readonly<Record<DimensionName, number>>;
  readonly modifications: Readonly<Record<string, true>>;
  readonly evidence: readonly GateFinding[];
  readonly zone: string;
  readonly trust: number;
  readonly policy_version: string;
  readonly safeguards_evaluated: number;
  readonly completion_state: "qualified-draft" | "blocked-escalated";
  /** Present, and false, only in observe mode. */
  readonly enforced?: false;
  readonly approval?: { readonly id: string; readonly status: string; readonly expires_at: string };
  /** Only from `explain`: the action after floors, and why each dimension scored as it did. */
  readonly warning_card?: Readonly<Record<string, unknown>>;
  readonly dimension_reasons?: Readonly<Record<DimensionName, string>>;
  readonly budget?: { readonly operation: string; readonly remaining?: number };
}

export const gateAdminTool = defineTool({
  name: "gate_admin",
  description:
    "Run the action gate. approvals lists held actions; approve and deny rule on one. halt stops an agent (agent_id), or an action, a workflow or the fleet (scope, target), and reinstate undoes it. inspect shows an agent; status the policy and halts. policy_check and policy_apply take the YAML as source.",
  service: "policy",
  access: {
    status: "viewer",
    approvals: "viewer",
    inspect: "viewer",
    policy_check: "viewer",
    approve: "approver",
    deny: "approver",
    halt: "approver",
    reinstate: "approver",
    policy_apply: "admin",
  },
  writes: true,
  input: z.object({
    action: z
      .enum([
        "status",
        "approvals",
        "approve",
        "deny",
        "inspect",
        "halt",
        "reinstate",
        "policy_check",
        "policy_apply",
      ])
      .default("status"),
    approval_id: id,
    status: z.enum([...approvalStatuses, "all"]).default("pending"),
    limit: z.int().min(1).max(200).default(50),
    agent_id: id,
    scope: z.enum(["agent", ...haltScopes]).optional(),
    target: id.describe("An action_id or a workflow_id"),
    reason: z.string().trim().max(1000).optional(),
    severity: z.enum(severities).default("HIGH"),
    source: z.string().max(LONGEST_POLICY).optional(),
  }),
});
