import { setPolicy } from "./policy.ts";
import { report } from "./report.ts";
import { checkOrRecord } from "./spend.ts";

/** The budget actions of `action_gate`. */
export const budgetActions = {
  budget_check: checkOrRecord("budget_check"),
  budget_record: checkOrRecord("budget_record"),
  budget_report: report,
  budget_policy: setPolicy,
};
