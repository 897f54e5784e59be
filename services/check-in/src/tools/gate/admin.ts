import {
  AgentReinstated,
  AgentSuspended,
  APPROVAL_ID,
  ApprovalDenied,
  ApprovalGranted,
  ApprovalRuled,
  type ArgumentsOf,
  approvalQueue,
  checkPolicy,
  FLEET,
  gateAdminTool,
  gateStanding,
  gateStatus,
  HaltImposed,
  HaltLifted,
  HaltLiftRequested,
  HaltRequested,
  type HaltTarget,
  maskSecrets,
  PolicyApplied,
  PolicySubmitted,
  PolicyUnchanged,
  parsePositionId,
  ReinstatementRequested,
  SuspensionRequested,
} from "@unitares/contracts";
import type { Call } from "../../calls/call.ts";
import { handle, type Reply } from "../../calls/handler.ts";
import { badArgument, refused } from "../../calls/refused.ts";
import { agentState, noSuchAgent } from "../verdicts/agent-state.ts";

type Arguments = ArgumentsOf<typeof gateAdminTool>;

function agentOf({ agent_id }: Arguments, call: Call): string {
  if (!agent_id) throw badArgument("agent_id", "is required");
  return call.agentNamed("agent_id", agent_id);
}

const reasonOf = ({ reason }: Arguments) => maskSecrets(reason || "No reason was given.");

/** The fleet is never the default, and a stray argument never widens a halt. */
function subjectOf(args: Arguments, call: Call): { agent: string } | HaltTarget {
  const { scope = "agent", target, agent_id } = args;
  if (scope === "agent") {
    if (!agent_id && !target)
      throw badArgument("agent_id", 'is required, unless scope is "action", "workflow" or "fleet"');
    return { agent: call.agentNamed("agent_id", agent_id || target || "") };
  }
  if (agent_id)
    throw badArgument("agent_id", `does not go with scope "${scope}", which concerns every agent`);
  if ((scope === "fleet") === Boolean(target))
    throw badArgument(
      "target",
      target ? 'does not go with scope "fleet"' : `is required: the ${scope}'s id`,
    );
  return { scope, target: target || undefined };
}

async function rule(args: Arguments, call: Call) {
  const { approval_id: id = "", reason } = args;
  const position = parsePositionId(APPROVAL_ID, id);
  if (!position) throw badArgument("approval_id", "must be an approval's id, such as ap-0-12-0");
  const ruling = {
    id,
    approve: args.action === "approve",
    reason: reason ? maskSecrets(reason) : undefined,
  };
  const { key, data } = await call.submit(
    ApprovalRuled,
    { key: id, partition: position.partition },
    ruling,
    ApprovalGranted,
    ApprovalDenied,
  );
  const status = ruling.approve ? "approved" : "denied";
  return {
    approval_id: id,
    status,
    agent_id: key,
    decided_by: data.operator,
    expires_at: new Date(data.expiresAt).toISOString(),
  };
}

async function checked({ source }: Arguments, call: Call) {
  if (source === undefined) throw badArgument("source", "is required: the text of the policy file");
  const reading = await call.ask(checkPolicy, { source });
  if (reading.ok) return { digest: reading.digest, policy: reading.policy };
  const { problems } = reading;
  const lines = problems.map(({ line, message }) => `line ${line}: ${message}`);
  throw refused("PARAMETER_ERROR", `The policy has not changed.\n${lines.join("\n")}`, {
    problems,
  });
}

const actions: Record<Arguments["action"], (args: Arguments, call: Call) => Promise<Reply>> = {
  status: (_, call) => call.askOwner(gateStatus, FLEET, {}),

  approvals(args, call) {
    const { approval_id: id, agent_id, limit } = args;
    const status = id || args.status === "all" ? undefined : args.status;
    return call.ask(approvalQueue, {
      id,
      status,
      agent: agent_id ? agentOf(args, call) : undefined,
      limit,
    });
  },
  approve: rule,
  deny: rule,

  async inspect(args, call) {
    const agent = agentOf(args, call);
    const [gate, state] = await Promise.all([
      call.askOwner(gateStanding, agent, { agent }),
      agentState(call, agent, false),
    ]);
    if (!gate) throw noSuchAgent(agent);
    return { agent_id: agent, ...gate, state };
  },

  async halt(args, call) {
    const subject = subjectOf(args, call);
    const grounds = { reason: reasonOf(args), severity: args.severity };
    if ("scope" in subject)
      return (await call.submit(HaltRequested, FLEET, { ...subject, ...grounds }, HaltImposed))
        .data;
    const { data } = await call.submit(SuspensionRequested, subject.agent, grounds, AgentSuspended);
    return { scope: "agent", target: subject.agent, ...data };
  },

  async reinstate(args, call) {
    const subject = subjectOf(args, call);
    const reason = reasonOf(args);
    if ("scope" in subject)
      return (await call.submit(HaltLiftRequested, FLEET, { ...subject, reason }, HaltLifted)).data;
    const { data } = await call.submit(
      ReinstatementRequested,
      subject.agent,
      { reason },
      AgentReinstated,
    );
    return { scope: "agent", target: subject.agent, ...data };
  },

  policy_check: checked,

  async policy_apply(args, call) {
    const { type, data } = await call.submit(
      PolicySubmitted,
      FLEET,
      await checked(args, call),
      PolicyApplied,
      PolicyUnchanged,
    );
    return { version: data.version, digest: data.digest, changed: type === PolicyApplied.name };
  },
};

export const gateAdmin = handle(gateAdminTool, (args, call) => actions[args.action](args, call));
