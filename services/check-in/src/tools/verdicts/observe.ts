import { agentsOfConcern, fleetSummary, observeTool } from "@unitares/contracts";
import type { Call } from "../../calls/call.ts";
import { handle } from "../../calls/handler.ts";
import { agentState } from "./agent-state.ts";

export const observe = handle(
  observeTool,
  async ({ action: given, target_agent_id, quiet_minutes, limit }, call) => {
    const action = given ?? (target_agent_id ? "agent" : "aggregate");
    if (action === "aggregate") return { aggregate: await aggregate(call) };
    if (action === "agent") {
      const agent = target_agent_id
        ? call.agentNamed("target_agent_id", target_agent_id)
        : call.agent;
      const { metrics, ...state } = await agentState(call, agent, true);
      return { agent_id: agent, observation: { current_state: metrics, ...state } };
    }
    const quietSince = Date.now() - quiet_minutes * 60_000;
    const { total, agents } = await call.ask(agentsOfConcern, {
      concern: action,
      quietSince,
      limit,
    });
    const listed = agents.map((agent) => ({
      agent_id: agent.id,
      label: agent.name,
      status: agent.paused ? "paused" : "active",
      sub_action: agent.subAction,
      signal: agent.signal,
      risk_score: agent.risk,
      reason: agent.reason,
      last_update: agent.lastSeenAt,
    }));
    return { [action]: listed, total };
  },
);

async function aggregate(call: Call) {
  const { agents, checkIns, paused, guided, basins, mean } = await call.ask(fleetSummary, {});
  return {
    total_agents: agents,
    total_updates: checkIns,
    paused_now: paused,
    guided_now: guided,
    basins,
    mean,
  };
}
