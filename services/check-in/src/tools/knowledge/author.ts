import {
  agentProfile,
  agentStanding,
  type DiscoveryAuthor,
  pausedRefusal,
  unknownAgentRefusal,
} from "@unitares/contracts";
import type { Call } from "../../calls/call.ts";
import { Refused } from "../../calls/refused.ts";

/** The caller as an author. Discoveries are not in the agent's partition, so policy is asked first. */
export async function authorOf(call: Call): Promise<DiscoveryAuthor> {
  if (!call.session && call.principal.operator) return operatorAsAuthor(call);
  const { agent } = call;
  const [standing, profile] = await Promise.all([
    call.askOwner(agentStanding, agent, { agent }),
    call.askOwner(agentProfile, agent, { agent }),
  ]);
  if (!standing || !profile) throw new Refused(unknownAgentRefusal);
  if (standing.paused) throw new Refused(pausedRefusal(standing));
  const { zone, checkIns, healthy } = standing;
  const name = profile.name || `agent-${agent.slice(0, 8)}`;
  return { id: agent, name, modelType: profile.modelType, zone, checkIns, healthy };
}

export function operatorAsAuthor(call: Call): DiscoveryAuthor {
  const { name } = call.requireOperator("admin");
  return { id: `operator:${name}`, name };
}
