import { ownerQuery, replicaQuery } from "../kit/query.ts";
import type { BudgetQuestion, BudgetRefusal } from "./events.ts";
import type { BudgetOperation, BudgetPeriod } from "./limits.ts";

export interface BudgetLine {
  readonly operation: BudgetOperation;
  /** In this run. */
  readonly used: number;
  /** Reserved, and not yet recorded. */
  readonly open: number;
  /** Null when runs have no limit for the operation. */
  readonly limit: number | null;
  /** The limit across the lineage's runs. */
  readonly cap: {
    readonly limit: number;
    readonly used: number;
    readonly period: BudgetPeriod;
  } | null;
  /** The least that the two leave. Null when neither applies. */
  readonly remaining: number | null;
}

export interface RunBudget {
  readonly root: string;
  /** Whether any policy or cap is in force for the lineage. */
  readonly governed: boolean;
  readonly lines: readonly BudgetLine[];
}

/** Null for an unknown agent. */
export const runBudget = ownerQuery<{ agent: string; run: string }, RunBudget | null>(
  "policy",
  "run-budget",
);

/** What a check or a record would answer now. It writes nothing. */
export const budgetPreview = ownerQuery<
  BudgetQuestion & { agent: string; action: "budget_check" | "budget_record" },
  BudgetRefusal | null
>("policy", "budget-preview");

export interface BudgetedRun {
  readonly root: string;
  /** The name of the lineage's first ancestor. */
  readonly name: string | null;
  readonly run: string;
  readonly lastUsedAt: string;
}

/** The runs that have spent something, the most recently used first. */
export const budgetedRuns = replicaQuery<{ root?: string; limit: number }, BudgetedRun[]>(
  "policy",
  "budgeted-runs",
);

/** One of the `runs` in the reply to an operator's `budget_report` that names no run. */
export interface ListedBudget {
  readonly lineage_root: string;
  readonly label: string | null;
  readonly run_id: string;
  readonly last_used_at: string;
  readonly used: Readonly<Record<string, number>>;
  readonly remaining: Readonly<Record<string, number | null>>;
  readonly operations: readonly BudgetLine[];
}
