import { AgentPaused, AgentResumed, LeaseGranted, OutcomeRecorded } from "@unitares/contracts";
import type { History } from "../checker/history.ts";
import { type Agent, agentHere, checkIn, word } from "./agents.ts";
import { propose } from "./budgets.ts";
import type { Client } from "./client.ts";
import { acquire, release } from "./leases.ts";
import type { Workload } from "./load.ts";

export const checkingIn: Workload = async (setting) => {
  const agent = await agentHere(setting);
  const turn = (client: Client, history: History) => checkIn(client, history, agent);
  return [{ name: "check-ins", need: "owners", restMs: 200, turn }];
};

export const reportingOutcomes: Workload = async (setting) => {
  const agent = await agentHere(setting);
  const outcome = { outcome_type: "test_passed", detail: { tool: "pytest", exit_code: 0 } };
  async function turn(client: Client, history: History) {
    const { reply } = await client.call("outcome_event", { ...agent.session, ...outcome });
    history.wrote(OutcomeRecorded, agent.id, { id: reply.outcome_id });
  }
  return [{ name: "outcomes", need: "owners", restMs: 1000, turn }];
};

/** An operator pauses and resumes an agent, which never stops trying to go on. */
export const pausing: Workload = async (setting) => {
  const agent = await agentHere(setting);
  async function pauseAndResume(client: Client, history: History) {
    const reason = word(client);
    const order = (action: string) =>
      client.operate("agent", { action, agent_id: agent.id, reason });
    const paused = await order("pause");
    history.wrote(AgentPaused, agent.id);
    await tryEverything(client, history, agent);
    const resumed = await order("resume");
    history.wrote(AgentResumed, agent.id, { reason });
    history.pauses.push({ agent: agent.id, from: paused.answeredAt, until: resumed.sentAt });
  }
  const persist = (client: Client, history: History) =>
    checkIn(client, history, agent, "AGENT_PAUSED");
  return [
    { name: "pauses", need: "owners", restMs: 500, turn: pauseAndResume },
    { name: "a paused agent's check-ins", need: "owners", restMs: 500, turn: persist },
  ];
};

async function tryEverything(client: Client, history: History, agent: Agent): Promise<void> {
  await checkIn(client, history, agent, "AGENT_PAUSED");
  await propose(client, history, agent, word(client));
  const surface = `file:///paused/${agent.id}`;
  const { reply, ...span } = await acquire(client, surface, agent.uuid, "permission_denied");
  if (!reply.ok) return;
  history.passages.push({ agent: agent.id, what: LeaseGranted.name, ...span });
  await release(client, reply.lease.lease_id);
}
