import { AgentOnboarded, VerdictIssued } from "@unitares/contracts";
import type { History } from "../checker/history.ts";
import type { Client } from "./client.ts";
import type { Setting } from "./load.ts";

export interface Agent {
  readonly id: string;
  readonly uuid: string;
  /** The argument that makes a call this agent's. */
  readonly session: { readonly client_session_id: string };
}

export async function onboard(client: Client, history: History): Promise<Agent> {
  const { reply } = await client.call("onboard", { force_new: true });
  const { agent_id: id, uuid, client_session_id } = reply;
  history.wrote(AgentOnboarded, id);
  return { id, uuid, session: { client_session_id } };
}

/** The server chooses ids, and with them partitions, so this draws until one falls here. */
export async function agentHere({ client, history, isHere }: Setting): Promise<Agent> {
  for (;;) {
    const agent = await onboard(client, history);
    if (isHere(agent.id)) return agent;
  }
}

/** Letters only, since texts that differ only in their digits look like a loop. */
export function word({ dice }: Client): string {
  return Array.from({ length: 8 }, () => String.fromCharCode(97 + dice.below(26))).join("");
}

export async function checkIn(
  client: Client,
  history: History,
  agent: Agent,
  ...expected: string[]
): Promise<void> {
  const work = {
    response_text: `Moved ${word(client)} into ${word(client)} and ran the tests`,
    complexity: 0.3 + client.dice.below(20) / 100,
    confidence: 0.8,
    response_mode: "full",
  };
  const args = { ...agent.session, ...work };
  const { reply, ...span } = await client.call("process_agent_update", args, ...expected);
  if (!reply.success) return;
  const verdict = { checkIn: reply.total_updates, subAction: reply.sub_action };
  history.wrote(VerdictIssued, agent.id, verdict);
  history.passages.push({ agent: agent.id, what: VerdictIssued.name, ...span });
}
