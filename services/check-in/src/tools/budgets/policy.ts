import {
  BudgetCapRequested,
  BudgetCapSet,
  BudgetPolicyRequested,
  BudgetPolicySet,
  budgetOperations,
  budgetPolicySchema,
  FLEET,
} from "@unitares/contracts";
import type { z } from "zod";
import type { Call } from "../../calls/call.ts";
import { type BudgetArguments, outcome } from "./arguments.ts";

/** Sets the fleet's limits or, with `agent_id`, caps that agent's lineage across its runs. */
export async function setPolicy({ policy: given, agent_id, dry_run }: BudgetArguments, call: Call) {
  const parsed = budgetPolicySchema.safeParse(withNumbers(given ?? {}));
  if (!parsed.success) return invalid(parsed.error.issues.map(describe).join(" "));
  const { limits, agent_limits, period } = parsed.data;
  if (!limits && !agent_limits) return invalid("Give policy as {limits: {operation: count}}.");
  if (!agent_id) {
    if (period && !agent_limits) return invalid("period applies only to agent_limits.");
    if (!dry_run) await call.submit(BudgetPolicyRequested, FLEET, parsed.data, BudgetPolicySet);
    return { dry_run, applied: !dry_run, policy: parsed.data };
  }

  if (limits && agent_limits) return invalid("With agent_id, give limits alone: they span runs.");
  const agent = call.agentNamed("agent_id", agent_id);
  const cap = { agent_limits: limits ?? agent_limits, period };
  if (dry_run) return { dry_run, applied: false, policy: cap };
  const { key } = await call.submit(BudgetCapRequested, agent, cap, BudgetCapSet);
  return { dry_run, applied: true, policy: cap, lineage_root: key };
}

/** Models send counts as text. */
function withNumbers(policy: object): unknown {
  return JSON.parse(JSON.stringify(policy), (_key, value: unknown) =>
    typeof value === "string" && /^\s*\d+\s*$/.test(value) ? Number(value) : value,
  );
}

function invalid(why: string) {
  const said = outcome(false, "G6_E_OPERATION_POLICY_INVALID", `Nothing was changed. ${why}`);
  return { ...said, applied: false };
}

function describe({ code, path, message }: z.core.$ZodIssue): string {
  const isOperation = path.length > 0 && (code === "invalid_key" || code === "unrecognized_keys");
  const hint = isOperation ? ` The operations are: ${budgetOperations.join(", ")}.` : "";
  return `${["policy", ...path.map(String)].join(".")}: ${message}.${hint}`;
}
