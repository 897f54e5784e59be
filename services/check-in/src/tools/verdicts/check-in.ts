import {
  agentEstimate,
  type CheckInArguments,
  CheckInReceived,
  checkInRequest,
  excerptOf,
  processAgentUpdateTool,
  type Verdict,
  VerdictIssued,
} from "@unitares/contracts";
import type { Call } from "../../calls/call.ts";
import { handle } from "../../calls/handler.ts";
import { priorWorkFields } from "../knowledge/prior-work.ts";
import { checkInReply } from "./check-in-reply.ts";
import { diagnosticsFields } from "./diagnostics.ts";

export async function submitCheckIn(call: Call, args: CheckInArguments): Promise<Verdict> {
  const { agent } = call;
  const request = checkInRequest(agent, args);
  if (call.door.settings.excerpts && args.response_text)
    request.excerpt = excerptOf(args.response_text);
  return (await call.submit(CheckInReceived, agent, request, VerdictIssued)).data;
}

export const processAgentUpdate = handle(processAgentUpdateTool, async (args, call) => {
  const { agent } = call;
  const priorWork =
    args.response_mode === "mirror" && priorWorkFields(call.door, args.response_text);
  const reply = checkInReply(agent, await submitCheckIn(call, args), args.response_mode);
  if (priorWork) return { ...reply, ...(await priorWork) };
  if (args.response_mode !== "full") return reply;
  // The check-in stands by now. Failing here would make the client send it a second time.
  const estimate = await call.askOwner(agentEstimate, agent, { agent }).catch(() => null);
  return { ...reply, ...(estimate && diagnosticsFields(estimate)) };
});
