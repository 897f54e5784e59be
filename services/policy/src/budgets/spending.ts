import {
  type BudgetLine,
  type BudgetOperation,
  type BudgetQuestion,
  type BudgetRefusal,
  type BudgetReserved,
  type BudgetSettled,
  budgetOperations,
  type DataOf,
  isBudgetOperation,
} from "@unitares/contracts";
import type { ReadonlyState } from "@unitares/event-log";
import { describeInterrupt, interruptsFor } from "@unitares/service";
import { rootOf } from "../gate/agents.ts";
import { type Account, isGoverned, lineOf, runs, within } from "./ledger.ts";
import { freeSlot, REMEMBERED_RUNS } from "./run-slots.ts";

export type Reservation = DataOf<typeof BudgetReserved>;
export type Refused = { readonly refused: BudgetRefusal };

function refused(account: Account, operation: string, code: string, detail: string): Refused {
  const { root, run } = account;
  return { refused: { root, run, operation, code: `G6_E_OPERATION_${code}`, detail } };
}

/** Spends one from a line that has a limit. */
export function reserve(
  state: ReadonlyState,
  account: Account,
  line: BudgetLine,
  now = state.now,
): Reservation | Refused {
  const { root, run } = account;
  const { operation, used, remaining } = line;
  if (!remaining) {
    const refusal = refused(account, operation, "BUDGET_EXHAUSTED", whyExhausted(run, line));
    return { refused: { ...refusal.refused, remaining: 0 } };
  }
  const spent = { root, run, operation, used: used + 1, remaining: remaining - 1 };
  if (state.get(runs, within(root, run))) return spent;
  const opens = freeSlot(state, root, now);
  if (opens) return { ...spent, opens };
  const detail = `This agent has begun too many runs: up to ${REMEMBERED_RUNS} may be in use within a day. Go on under an earlier run_id.`;
  return refused(account, operation, "TOO_MANY_RUNS", detail);
}

function whyExhausted(run: string, { operation, limit, cap }: BudgetLine): string {
  const remedy = "Only an operator can raise it.";
  if (!cap || cap.used < cap.limit) {
    return `Run ${run} has used its limit of ${limit} for ${operation}. ${remedy}`;
  }
  const when = cap.period === "lifetime" ? "" : ` this ${cap.period} (UTC)`;
  return `This agent has used its limit of ${cap.limit} for ${operation} across all its runs${when}. ${remedy}`;
}

export function check(
  state: ReadonlyState,
  agent: string,
  question: BudgetQuestion,
  now = state.now,
): Reservation | Refused {
  const account = understood(state, agent, question);
  if ("refused" in account) return account;
  const { operation } = account;
  const stop = whyStopped(state, agent, question);
  if (stop) return { refused: { ...account, ...stop } };
  const line = lineOf(state, account, operation, now);
  if (line.remaining !== null) return reserve(state, account, line, now);
  const detail = `The budget policy lists no limit for ${operation}, so it is not permitted.`;
  return refused(account, operation, "NOT_PERMITTED", detail);
}

/** Work that asks only its budget must stop at a halt too. */
export function whyStopped(state: ReadonlyState, agent: string, { workflow }: BudgetQuestion) {
  const [stop] = interruptsFor(state, { agent, workflow });
  const code = stop?.scope === "agent" ? "GOV_SUSPENDED" : "GOV_HALTED";
  return stop && { code, detail: describeInterrupt(stop) };
}

export function settle(
  state: ReadonlyState,
  agent: string,
  question: BudgetQuestion,
  now = state.now,
): DataOf<typeof BudgetSettled> | Refused {
  const { run, operation } = question;
  const root = rootOf(state, agent);
  // What was reserved can be settled even if its limit has been removed since.
  if (isBudgetOperation(operation)) {
    const { used, open, remaining } = lineOf(state, { root, run }, operation, now);
    if (open > 0) return { root, run, operation, used, remaining };
  }
  const account = understood(state, agent, question);
  if ("refused" in account) return account;
  const detail = `Run ${run} has no open reservation for ${operation}. Call budget_check first.`;
  return refused(account, operation, "RESERVATION_MISSING", detail);
}

function understood(
  state: ReadonlyState,
  agent: string,
  { run, operation }: BudgetQuestion,
): (Account & { readonly operation: BudgetOperation }) | Refused {
  const account = { root: rootOf(state, agent), run };
  if (!run || !operation) {
    return refused(account, operation, "INPUT_INVALID", "Give both run_id and operation.");
  }
  if (!isBudgetOperation(operation)) {
    const detail = `${operation} is not an operation. They are: ${budgetOperations.join(", ")}.`;
    return refused(account, operation, "UNKNOWN", detail);
  }
  if (!isGoverned(state, account.root)) {
    const detail = "No budget policy is in force. An operator sets one with budget_policy.";
    return refused(account, operation, "POLICY_MISSING", detail);
  }
  return { ...account, operation };
}
