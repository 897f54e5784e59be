import {
  AgentArchived,
  BudgetCapRequested,
  BudgetCapSet,
  BudgetCheckRequested,
  type BudgetPeriod,
  BudgetPolicyRequested,
  BudgetPolicySet,
  BudgetRecordRequested,
  BudgetRefused,
  BudgetReserved,
  BudgetSettled,
  PolicyApplied,
  RequestRefused,
  unknownAgentRefusal,
} from "@unitares/contracts";
import {
  answer,
  decide,
  evolve,
  guardRepeat,
  type Rule,
  refuse,
  type State,
  shelveArchived,
} from "@unitares/event-log";
import { rootOf } from "../gate/agents.ts";
import { standings } from "../standing/standing.ts";
import { caps, fleetPolicy, lineages, plus, runs, spentIn, within } from "./ledger.ts";
import { shelveRuns, slots } from "./run-slots.ts";
import { check, type Reservation, settle, whyStopped } from "./spending.ts";

export const budgetRules: readonly Rule[] = [
  decide(BudgetCheckRequested, ({ key, data }, state) => {
    const result = check(state, key, data);
    return [
      "refused" in result ? answer(BudgetRefused, result.refused) : answer(BudgetReserved, result),
    ];
  }),

  guardRepeat(BudgetCheckRequested, ({ key, data }, state) => {
    const stop = whyStopped(state, key, data);
    const details = { may_proceed: false, reason_codes: [stop?.code] };
    return (
      stop && refuse("STATE_ERROR", `The first answer no longer stands. ${stop.detail}`, details)
    );
  }),

  decide(BudgetRecordRequested, ({ key, data }, state) => {
    const result = settle(state, key, data);
    return [
      "refused" in result ? answer(BudgetRefused, result.refused) : answer(BudgetSettled, result),
    ];
  }),

  decide(BudgetPolicyRequested, ({ data, by }) => [
    answer(BudgetPolicySet, { policy: data, operator: by?.operator }),
  ]),

  decide(BudgetCapRequested, ({ key, data, by }, state) => [
    state.get(standings, key)
      ? answer(BudgetCapSet, { cap: data, operator: by?.operator }, rootOf(state, key))
      : answer(RequestRefused, unknownAgentRefusal),
  ]),

  evolve(BudgetReserved, ({ data }, state) => spend(state, data)),

  evolve(BudgetSettled, ({ data: { root, run, operation } }, state) =>
    state.update(runs, within(root, run), (row) => ({
      ...row,
      open: plus(row.open, operation, -1),
      lastUsedAt: state.now,
    })),
  ),

  evolve(BudgetPolicySet, ({ data: { policy } }, state) =>
    state.set(fleetPolicy, "", { policy, fromFile: false }),
  ),

  // The later of the two sources wins, but a file without budgets leaves what the tool has set.
  evolve(PolicyApplied, ({ data: { policy } }, state) => {
    if (policy.budgets) state.set(fleetPolicy, "", { policy: policy.budgets, fromFile: true });
    else if (state.get(fleetPolicy, "")?.fromFile) state.delete(fleetPolicy, "");
  }),

  evolve(BudgetCapSet, ({ key, data: { cap } }, state) => {
    if (Object.keys(cap.agent_limits ?? {}).length > 0) state.set(caps, key, cap);
    else state.delete(caps, key);
  }),

  shelveArchived(lineages),
  evolve(AgentArchived, ({ key }, state) => shelveRuns(state, key)),
];

function spend(state: State, { root, run, operation, opens }: Reservation): void {
  if (opens?.forgets !== undefined) state.delete(runs, within(root, opens.forgets));
  if (opens) state.set(slots, within(root, opens.slot), run);
  const { used = {}, open = {} } = state.get(runs, within(root, run)) ?? {};
  state.set(runs, within(root, run), {
    used: plus(used, operation, 1),
    open: plus(open, operation, 1),
    lastUsedAt: state.now,
  });

  const lineage = state.get(lineages, root);
  const counted = (period: BudgetPeriod) => {
    const spent = spentIn(lineage, period, state.now);
    return { since: spent.since, used: plus(spent.used, operation, 1) };
  };
  state.set(lineages, root, {
    spent: { hour: counted("hour"), day: counted("day"), lifetime: counted("lifetime") },
    nextSlot: opens ? opens.slot + 1 : (lineage?.nextSlot ?? 0),
  });
}
