import { BudgetReserved } from "@unitares/contracts";
import { type Entry, is } from "./entries.ts";
import type { Finding, History, Spend } from "./history.ts";

/** It counts reservations, and takes nobody's word for how many a run has used. */
export function checkBudgets({ spends }: History, log: readonly Entry[], limit: number): Finding {
  const reserved = log
    .filter((entry) => is(entry, BudgetReserved))
    .map(({ data }) => ({ agent: data.root, run: data.run }));
  const byRun = (all: readonly Spend[]) => [
    ...Map.groupBy(all, ({ agent, run }) => `Run ${run} of ${agent}`),
  ];
  const overspent = (all: readonly Spend[], witness: string) =>
    byRun(all)
      .filter(([, { length }]) => length > limit)
      .map(([run, { length }]) => `${run} got ${length} of ${limit}, says ${witness}`);
  return {
    invariant: "No budget overspent",
    examined: byRun(spends).filter(([, { length }]) => length >= limit).length,
    unit: "budgets spent to the limit",
    violations: [...overspent(spends, "its client"), ...overspent(reserved, "the log")],
  };
}
