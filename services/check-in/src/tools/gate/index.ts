import {
  ActionDecided,
  ActionProposed,
  type ArgumentsOf,
  actionGateTool,
  digestOf,
  ScopeRecorded,
  ScopeRecordRequested,
} from "@unitares/contracts";
import type { Call } from "../../calls/call.ts";
import { handle, type Reply } from "../../calls/handler.ts";
import { badArgument } from "../../calls/refused.ts";
import { budgetActions } from "../budgets/index.ts";
import { readScope, recorded, recordedScope } from "./proposal.ts";
import { approvalField, gateReply } from "./reply.ts";
import { awaitApproval, awaitInterrupt } from "./waiting.ts";

export { gateAdmin } from "./admin.ts";

type Arguments = ArgumentsOf<typeof actionGateTool>;

async function evaluate(args: Arguments, call: Call) {
  const { proposal, digest } = recorded(args.proposal);
  const explain = args.action === "explain" || undefined;
  const proposed = {
    proposal,
    digest,
    run: args.run_id || undefined,
    workflow: args.workflow_id || undefined,
    explain,
    scope: recordedScope(args.scope),
  };
  return gateReply(
    await call.submit(ActionProposed, call.agent, proposed, ActionDecided),
    explain ?? false,
  );
}

async function reviewRecord(
  { scope: given, artifact_digest: artifact, receipts = [] }: Arguments,
  call: Call,
) {
  if (!given) throw badArgument("scope", "is required");
  const scope = readScope(given);
  const { data } = await call.submit(
    ScopeRecordRequested,
    call.agent,
    { scope, digest: digestOf(scope), artifact, receipts },
    ScopeRecorded,
  );
  return {
    completion_state:
      data.code === "G6_E_SCOPE_RECORD_DRAFT" ? "qualified-draft" : "blocked-escalated",
    reason_codes: [data.code],
    required_user_message: data.detail,
    scope_digest: data.digest,
    approval: approvalField(data.approval),
  };
}

const actions: Record<Arguments["action"], (args: Arguments, call: Call) => Promise<Reply>> = {
  evaluate,
  explain: evaluate,
  await_approval: awaitApproval,
  await_interrupt: awaitInterrupt,
  review_record: reviewRecord,
  ...budgetActions,
};

export const actionGate = handle(actionGateTool, (args, call) => actions[args.action](args, call));
