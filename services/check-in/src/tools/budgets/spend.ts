import {
  BudgetCheckRequested,
  type BudgetQuestion,
  BudgetRecordRequested,
  type BudgetRefusal,
  BudgetRefused,
  BudgetReserved,
  BudgetSettled,
  budgetPreview,
} from "@unitares/contracts";
import type { Call } from "../../calls/call.ts";
import { type BudgetArguments, outcome } from "./arguments.ts";

type Action = "budget_check" | "budget_record";

export const checkOrRecord = (action: Action) => async (args: BudgetArguments, call: Call) => {
  const { run_id: run = "", operation = "", workflow_id: workflow, dry_run } = args;
  const question = { run, operation, workflow };
  const result = await (dry_run ? preview : write)(action, question, call);
  return { ...result, run_id: run, operation, dry_run };
};

async function write(action: Action, question: BudgetQuestion, call: Call) {
  const request = action === "budget_check" ? BudgetCheckRequested : BudgetRecordRequested;
  const answers = [BudgetReserved, BudgetSettled, BudgetRefused] as const;
  const event = await call.submit(request, call.agent, question, ...answers);
  if (event.type === "BudgetRefused") return refusal(event.data);
  const { used, remaining } = event.data;
  const said =
    event.type === "BudgetReserved"
      ? outcome(
          true,
          "G6_E_OPERATION_RESERVED",
          "One is reserved. That does not approve the action.",
        )
      : outcome(true, "G6_E_OPERATION_RECORDED", "Recorded, at no further charge.");
  return { ...said, used, remaining };
}

async function preview(action: Action, question: BudgetQuestion, call: Call) {
  const { agent } = call;
  const refused = await call.askOwner(budgetPreview, agent, { ...question, agent, action });
  if (refused && /_(?:INPUT_INVALID|UNKNOWN|POLICY_MISSING)$/.test(refused.code)) {
    return refusal(refused);
  }
  const forecast = refused?.detail ?? "With dry_run false, it would succeed now.";
  return {
    ...outcome(false, "G6_E_OPERATION_DRY_RUN", `This preview wrote nothing. ${forecast}`),
    would_succeed: !refused,
  };
}

function refusal({ code, detail, remaining }: BudgetRefusal) {
  return { ...outcome(false, code, detail), remaining };
}
