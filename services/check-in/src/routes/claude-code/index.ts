import { agentStanding, type GateReply } from "@unitares/contracts";
import type { FastifyRequest } from "fastify";
import type { Call } from "../../calls/call.ts";
import { DerivedAgents } from "../../calls/derived-agents.ts";
import { dispatch, type ToolResult } from "../../calls/dispatch.ts";
import { callFor } from "../../http/origin.ts";
import type { Routes } from "../../http/server.ts";
import { inputParser } from "../../input/parse-input.ts";
import {
  type HookEvent,
  hookEventSchema,
  proposalOf,
  type Ruling,
  summaryOf,
} from "./hook-event.ts";
import { type CheckInDecision, pauseText, rulingOnAction, rulingOnResult } from "./rulings.ts";

const NAME = "claude-code";
/** A call may carry a whole file, of which only a digest is kept. */
const MAX_EVENT_BYTES = 20 * 1024 * 1024;

const parseEvent = inputParser(hookEventSchema);

/** The hook is a new process for every event, so all of its thinking is done here. */
export const claudeCodeRoutes: Routes = (app, door) => {
  const agents = new DerivedAgents(door, NAME);
  // A large body is read only from a caller who may send it.
  const onRequest = (request: FastifyRequest) => callFor(door, request);
  const options = { bodyLimit: MAX_EVENT_BYTES, onRequest };

  app.post("/v1/hooks/claude-code", options, async (request) => {
    const { principal } = await callFor(door, request);
    const event = parseEvent(request.body ?? {}, []);
    const call = await agents.callAs({ key: event.session_id, name: NAME }, principal);
    const ruling =
      event.hook_event_name === "PreToolUse" ? decide(call, event) : report(call, event);
    return { success: true, agent_id: call.agent, ...(await ruling) };
  });
};

async function decide(call: Call, event: HookEvent): Promise<Ruling> {
  const { agent } = call;
  const result = await callTool(call, event, "action_gate", {
    proposal: proposalOf(event),
    run_id: agent,
  });
  if (!result.success) {
    const isTooOdd =
      result.error_code === "PARAMETER_ERROR" && call.principal.enrolment?.zone === "development";
    return {
      decision: isTooOdd ? "ask" : "deny",
      reason: `UNITARES could not judge this call: ${String(result.error)}`,
    };
  }
  const reply = result as ToolResult & GateReply;
  if (!reply.may_proceed && reply.reason_codes.includes("GOV_AGENT_PAUSED")) {
    const standing = await call.askOwner(agentStanding, agent, { agent });
    if (standing?.paused) return { decision: "deny", reason: pauseText(agent, standing) };
  }
  return rulingOnAction(reply);
}

/** The same reports as an SDK adapter's, with a check-in for every call, since the hook keeps no count. */
async function report(call: Call, event: HookEvent): Promise<Ruling> {
  if (event.is_interrupt) return {};
  const { tool_name: tool } = event;
  const failed = event.hook_event_name === "PostToolUseFailure";
  const input = summaryOf(event);
  if (failed) {
    const outcome = { outcome_type: "task_failed", detail: { tool, input, exit_code: 1 } };
    await callTool(call, event, "outcome_event", outcome);
  }
  const result = await callTool(call, event, "process_agent_update", {
    response_text: `Tool calls: 1 (${Number(failed)} failed).`,
    epistemic_class: "substrate_interpretation",
    recent_tool_results: failed ? [] : [{ tool, summary: input, is_bad: false }],
    response_mode: "minimal",
  });
  return result.success ? rulingOnResult(call.agent, result.decision as CheckInDecision) : {};
}

/** Keyed by the tool call, so that hooks in two settings files count it once. */
function callTool(
  call: Call,
  { tool_use_id }: HookEvent,
  name: string,
  args: Record<string, unknown>,
) {
  const { door, principal } = call;
  const sessionId = door.sessions.sessionId(call.requireSession());
  return dispatch(door, name, args, { principal, sessionId, idempotencyKey: tool_use_id });
}
