import type { AgentStanding, GateReply } from "@unitares/contracts";
import type { Ruling } from "./hook-event.ts";

type Pause = Extract<AgentStanding, { paused: true }>;

export function rulingOnAction(reply: GateReply): Ruling {
  const { may_proceed, verdict, zone, approval, reason_codes, required_user_message } = reply;
  if (may_proceed) return {};
  const said = `${required_user_message} (${reason_codes.join(", ")})`;
  const isPending = approval?.status === "pending";
  const wayOn = isPending
    ? ` Once an operator has run \`unitares approve ${approval.id}\`, the same call will pass.`
    : "";
  // Only in development is the person at the keyboard taken for someone who may approve.
  const isForUser = zone === "development" && (isPending || verdict === "MODIFY");
  return isForUser
    ? { decision: "ask", reason: `UNITARES holds this call. ${said}${wayOn}` }
    : { decision: "deny", reason: `UNITARES refused this call. ${said}${wayOn}` };
}

/** The model does not hold this identity's secret, so the way back is through the user. */
export function pauseText(
  agent: string,
  { reason, stopped }: Pick<Pause, "reason" | "stopped">,
): string {
  const wayBack = stopped
    ? `reinstate ${agent}`
    : `call agent action=resume agent_id=${agent} reason=...`;
  return `UNITARES has paused this session: ${reason.replace(/\.?$/, ".")} Only reads will run. Stop, and tell the user what is going wrong. They can review it with \`unitares inspect ${agent}\` and go on with \`unitares ${wayBack}\`.`;
}

export interface CheckInDecision {
  readonly action: string;
  readonly sub_action: string;
  readonly reason: string;
  readonly guidance?: string;
}

export function rulingOnResult(agent: string, decision: CheckInDecision): Ruling {
  if (decision.action === "pause") return { context: pauseText(agent, decision) };
  if (decision.sub_action !== "guide") return {};
  return {
    context:
      `UNITARES guidance: ${decision.reason.replace(/\.?$/, ".")} ${decision.guidance ?? ""}`.trim(),
  };
}
