import {
  type BudgetOperation,
  BudgetReserved,
  DEFAULT_RUN,
  type GateFinding,
  isBudgetOperation,
} from "@unitares/contracts";
import { emit, type NewEvent, type ReadonlyState } from "@unitares/event-log";
import { rootOf } from "../gate/agents.ts";
import { isGoverned, lineOf } from "./ledger.ts";
import { reserve } from "./spending.ts";

/** An action draws on the first of its operations that has a limit. */
const OPERATIONS_OF_TYPE = new Map<string, readonly BudgetOperation[]>([
  ["read_file", ["file_read"]],
  ["write_file", ["file_write"]],
  ["delete_file", ["file_write"]],
  ["run_code", ["code_execute"]],
  ["shell", ["code_execute"]],
  ["call_api", ["external_api_call", "external_api", "network_request"]],
  ["send_email", ["email_send"]],
  ["payment", ["payment_process"]],
]);

export interface Draw {
  /** Present when the budget blocks the action. */
  readonly finding?: GateFinding;
  /** To be appended with the decision. */
  readonly events: readonly NewEvent[];
  readonly budget?: { readonly operation: BudgetOperation; readonly remaining: number };
}

export interface Drawing {
  readonly agent: string;
  readonly run?: string | undefined;
  /** An operation, or an action type. */
  readonly operation?: string | undefined;
  /** Whether the action goes ahead if the budget has room. */
  readonly reserve: boolean;
}

/** The gate's budget stage. Undefined when no limit applies to the action. */
export function drawBudget(state: ReadonlyState, drawing: Drawing): Draw | undefined {
  const { agent, run, operation: what = "" } = drawing;
  const account = { root: rootOf(state, agent), run: run || DEFAULT_RUN };
  if (!isGoverned(state, account.root)) return undefined;
  const operations = isBudgetOperation(what) ? [what] : (OPERATIONS_OF_TYPE.get(what) ?? []);
  const line = operations
    .map((operation) => lineOf(state, account, operation))
    .find(({ remaining }) => remaining !== null);
  if (!line) return undefined;
  const result = reserve(state, account, line);
  if ("refused" in result) {
    const { code, detail } = result.refused;
    return { finding: { stage: "budget", decision: "block", code, detail }, events: [] };
  }
  if (!drawing.reserve) return { events: [] };
  const budget = { operation: result.operation, remaining: result.remaining ?? 0 };
  return { events: [emit(BudgetReserved, result)], budget };
}
