import {
  AgentResumed,
  maskSecrets,
  RecoveryRequested,
  recoveryOptions,
  StandingUnchanged,
  selfRecoveryTool,
} from "@unitares/contracts";
import type { Call } from "../../calls/call.ts";
import { handle } from "../../calls/handler.ts";
import { noSuchAgent } from "./agent-state.ts";

export const selfRecovery = handle(selfRecoveryTool, async (args, call) => {
  const { action: route, reflection, reason, conditions } = args;
  if (route === "check") return check(call);
  const request = {
    route,
    text: maskSecrets(reflection ?? reason ?? ""),
    conditions: conditions?.map(maskSecrets),
  };
  const answer = await call.submit(
    RecoveryRequested,
    call.agent,
    request,
    AgentResumed,
    StandingUnchanged,
  );
  const reply = { recovered: true, action: "resumed", status: "active" };
  if (answer.type === "StandingUnchanged") {
    return {
      ...reply,
      action_taken: "none",
      previous_status: "active",
      message: "You were not paused.",
    };
  }
  const { probation } = answer.data;
  const message = `Resumed on probation until ${probation} tool-observed successes. The evidence keeps a head start, so a few more failures will pause you again.`;
  return { ...reply, action_taken: "resumed", previous_status: "paused", probation, message };
});

async function check(call: Call) {
  const { agent } = call;
  const options = await call.askOwner(recoveryOptions, agent, { agent });
  if (!options) throw noSuchAgent(agent);
  const { paused, quick, review, blockers, risk, margin } = options;
  return {
    status: paused ? "paused" : "active",
    eligible: quick || review,
    open_actions: [...(quick ? ["quick"] : []), ...(review ? ["review"] : [])],
    blockers,
    risk_score: risk,
    margin: {
      schema: margin.schema,
      margin: margin.level,
      nearest_edge: margin.nearestEdge,
      authoritative_inputs: ["risk_score", "void_active"],
      excluded_inputs: ["coherence"],
    },
  };
}
