import type {
  BudgetLine,
  BudgetOperation,
  BudgetPeriod,
  BudgetPolicy,
  OperationCounts,
} from "@unitares/contracts";
import { defineTable, type ReadonlyState } from "@unitares/event-log";

export interface Run {
  readonly used: OperationCounts;
  readonly open: OperationCounts;
  readonly lastUsedAt: number;
}

export interface Lineage {
  /** What all its runs have spent. Every period is kept, so a change of period forgives nothing. */
  readonly spent: Readonly<Record<BudgetPeriod, { since: number; used: OperationCounts }>>;
  /** Where the search for the next run's slot begins. */
  readonly nextSlot: number;
}

/** One row, under the empty key. */
export const fleetPolicy = defineTable<{ policy: BudgetPolicy; fromFile: boolean }>(
  "budget-policy",
);
export const caps = defineTable<Omit<BudgetPolicy, "limits">>("budget-caps");
export const lineages = defineTable<Lineage>("budget-lineages");
export const runs = defineTable<Run>("budget-runs");

export const within = (root: string, name: string | number) => `${root}/${name}`;

export function isGoverned(state: ReadonlyState, root: string): boolean {
  return state.get(fleetPolicy, "") !== undefined || state.get(caps, root) !== undefined;
}

const PERIOD_MS = { hour: 3_600_000, day: 86_400_000 };

/** What a lineage has spent in the period that `now` falls in. */
export function spentIn(lineage: Lineage | undefined, period: BudgetPeriod, now: number) {
  const since = period === "lifetime" ? 0 : now - (now % PERIOD_MS[period]);
  const last = lineage?.spent[period];
  return last?.since === since ? last : { since, used: {} };
}

export interface Account {
  readonly root: string;
  readonly run: string;
}

export function lineOf(
  state: ReadonlyState,
  { root, run }: Account,
  operation: BudgetOperation,
  now = state.now,
): BudgetLine {
  const fleet = state.get(fleetPolicy, "")?.policy;
  const own = state.get(caps, root);
  const row = state.get(runs, within(root, run));
  const used = row?.used[operation] ?? 0;
  const limit = fleet?.limits?.[operation] ?? null;

  const capping = own?.agent_limits?.[operation] === undefined ? fleet : own;
  const capLimit = capping?.agent_limits?.[operation];
  const period = capping?.period ?? "lifetime";
  const spent = spentIn(state.get(lineages, root), period, now).used[operation] ?? 0;
  const cap = capLimit === undefined ? null : { limit: capLimit, used: spent, period };

  const left = Math.min((limit ?? Infinity) - used, (capLimit ?? Infinity) - spent);
  const remaining = left === Infinity ? null : Math.max(0, left);
  return { operation, used, open: row?.open[operation] ?? 0, limit, cap, remaining };
}

export function plus(counts: OperationCounts, operation: BudgetOperation, change: number) {
  return { ...counts, [operation]: (counts[operation] ?? 0) + change };
}
