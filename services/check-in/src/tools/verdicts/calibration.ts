import { agentCalibration, calibrationTool, fleetCalibration } from "@unitares/contracts";
import { handle } from "../../calls/handler.ts";
import { noSuchAgent } from "./agent-state.ts";
import { calibrationFields } from "./diagnostics.ts";

export const calibration = handle(calibrationTool, async ({ scope, agent_id, tag }, call) => {
  const aboutOne = tag === undefined && (agent_id !== undefined || call.session !== undefined);
  if (scope === "fleet" || (scope === undefined && !aboutOne)) {
    const curve = await call.ask(fleetCalibration, { tag });
    return { scope: "fleet", tag, agents: curve.agents, ...calibrationFields(curve) };
  }
  const agent = agent_id ? call.agentNamed("agent_id", agent_id) : call.agent;
  const curve = await call.askOwner(agentCalibration, agent, { agent });
  if (!curve) throw noSuchAgent(agent);
  return { scope: "agent", agent_id: agent, ...calibrationFields(curve) };
});
