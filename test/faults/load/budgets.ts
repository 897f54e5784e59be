import { ActionDecided, BudgetReserved } from "@unitares/contracts";
import type { History } from "../checker/history.ts";
import { type Agent, agentHere } from "./agents.ts";
import type { Client } from "./client.ts";
import type { Routine, Workload } from "./load.ts";

/** Small, so that most faults fall near the end of some budget. */
export const RUN_LIMIT = 3;
const OPERATION = "file_write";
/** The gate allows this unless the agent is paused or its budget is spent. A read would pass a pause. */
const SAFE_WRITE = {
  action_type: "write_file",
  target_resource: "src/loader.ts",
  backup: "backup/loader.ts",
  checkpoint_verified: true,
};

/** Two callers race through the same runs, one by reserving and one through the gate. */
export const spending: Workload = async (setting) => {
  const policy = { limits: { [OPERATION]: RUN_LIMIT } };
  if (setting.partition === 0)
    await setting.client.operate("action_gate", {
      action: "budget_policy",
      policy,
      dry_run: false,
    });
  const agent = await agentHere(setting);
  let run = 0;
  const spender = (name: string, spend: typeof reserve): Routine => ({
    name,
    need: "owners",
    restMs: 500,
    async turn(client, history) {
      const tried = run;
      if (!(await spend(client, history, agent, `run-${tried}`))) run = Math.max(run, tried + 1);
    },
  });
  return [spender("reservations", reserve), spender("proposals", propose)];
};

/** Resolves with whether the agent may go ahead. */
async function reserve(
  client: Client,
  history: History,
  agent: Agent,
  run: string,
): Promise<boolean> {
  const question = { action: "budget_check", run_id: run, operation: OPERATION, dry_run: false };
  const { reply } = await client.call("action_gate", { ...agent.session, ...question });
  if (!reply.may_proceed) return false;
  history.wrote(BudgetReserved, agent.id, { run, used: reply.used });
  history.spends.push({ agent: agent.id, run });
  return true;
}

export async function propose(
  client: Client,
  history: History,
  agent: Agent,
  run: string,
): Promise<boolean> {
  const args = { ...agent.session, proposal: SAFE_WRITE, run_id: run };
  const { reply, ...span } = await client.call("action_gate", args);
  history.wrote(ActionDecided, agent.id, { action: reply.action_id, decision: reply.decision });
  if (!reply.may_proceed) return false;
  history.spends.push({ agent: agent.id, run });
  history.passages.push({ agent: agent.id, what: ActionDecided.name, ...span });
  return true;
}
