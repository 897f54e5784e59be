import {
  type BudgetLine,
  budgetedRuns,
  DEFAULT_RUN,
  type ListedBudget,
  runBudget,
  unknownAgentRefusal,
} from "@unitares/contracts";
import type { Call } from "../../calls/call.ts";
import { Refused } from "../../calls/refused.ts";
import { type BudgetArguments, outcome } from "./arguments.ts";

const LISTED_RUNS = 100;

/** An agent reads one of its own runs. An operator reads any, or with no `run_id` lists them. */
export async function report({ agent_id, run_id }: BudgetArguments, call: Call) {
  const own = call.session?.agent;
  const agent = agent_id ? call.agentNamed("agent_id", agent_id) : own;
  if (agent === undefined && !call.principal.operator) call.requireSession();
  if (agent !== own || agent === undefined) call.requireOperator("viewer");
  if (agent === undefined || (agent !== own && !run_id)) return list(call, agent);

  const run = run_id || DEFAULT_RUN;
  const { root, governed, lines } = await budgetOf(call, agent, run);
  const missing = outcome(false, "G6_E_OPERATION_POLICY_MISSING", "No budget policy is in force.");
  return { ...(governed ? {} : missing), run_id: run, lineage_root: root, ...shown(lines) };
}

async function list(call: Call, agent: string | undefined) {
  const root = agent && (await budgetOf(call, agent, DEFAULT_RUN)).root;
  const found = await call.ask(budgetedRuns, { root, limit: LISTED_RUNS });
  const runs = found.map(
    async (each): Promise<ListedBudget> => ({
      lineage_root: each.root,
      label: each.name,
      run_id: each.run,
      last_used_at: each.lastUsedAt,
      ...shown((await budgetOf(call, each.root, each.run)).lines),
    }),
  );
  return { runs: await Promise.all(runs) };
}

async function budgetOf(call: Call, agent: string, run: string) {
  const budget = await call.askOwner(runBudget, agent, { agent, run });
  if (!budget) throw new Refused(unknownAgentRefusal);
  return budget;
}

function shown(lines: readonly BudgetLine[]) {
  const byOperation = <Value>(value: (line: BudgetLine) => Value) =>
    Object.fromEntries(lines.map((line) => [line.operation, value(line)]));
  return {
    used: byOperation(({ used }) => used),
    remaining: byOperation(({ remaining }) => remaining),
    operations: lines,
  };
}
