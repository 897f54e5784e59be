import { z } from "zod";

export const budgetOperations = [
  "file_read",
  "file_write",
  "compute",
  "rollback",
  "llm_call",
  "code_execute",
  "process_spawn",
  "process_kill",
  "database_write",
  "database_drop",
  "external_api",
  "external_api_call",
  "network_request",
  "network_broadcast",
  "email_send",
  "payment_process",
] as const;
export type BudgetOperation = (typeof budgetOperations)[number];

export function isBudgetOperation(name: string): name is BudgetOperation {
  return (budgetOperations as readonly string[]).includes(name);
}

/** Hours and days are those of UTC. */
export const budgetPeriods = ["hour", "day", "lifetime"] as const;
export type BudgetPeriod = (typeof budgetPeriods)[number];

const COUNT = "must be a whole number, 0 or more";
const count = z.int(COUNT).min(0, COUNT);
const counts = z.partialRecord(z.enum(budgetOperations), count);
export type OperationCounts = Readonly<Partial<Record<BudgetOperation, number>>>;

/** The `policy` argument of `budget_policy`, and the `budgets` section of the policy file. */
export const budgetPolicySchema = z.strictObject({
  limits: counts.optional().describe("How often each run may perform an operation"),
  agent_limits: counts
    .optional()
    .describe("How often each agent, with its subagents, may perform it across all its runs"),
  period: z
    .enum(budgetPeriods)
    .optional()
    .describe("When the counts for agent_limits start again. Default: lifetime, so never"),
});
export type BudgetPolicy = z.infer<typeof budgetPolicySchema>;

/** The run of a proposal that names none, so that leaving it out is no way around a limit. */
export const DEFAULT_RUN = "default";
