import type { Rule } from "@unitares/event-log";
import { stopRules } from "@unitares/service";
import { agentRules } from "./agents.ts";
import { approvalRules } from "./approvals/ledger.ts";
import { controlRules } from "./controls.ts";
import { policyRules } from "./policy/current.ts";
import { proposalRules } from "./proposals.ts";
import { reviewRecordRules } from "./review-record.ts";

export { gateAnswers } from "./answers.ts";
export { approvalsProjection } from "./approvals/queue.ts";
export { attachGate } from "./settings.ts";

export const gateRules: readonly Rule[] = [
  ...stopRules,
  ...policyRules,
  ...agentRules,
  ...proposalRules,
  ...approvalRules,
  ...controlRules,
  ...reviewRecordRules,
];
