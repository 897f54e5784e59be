import { budgetedRuns, budgetOperations, budgetPreview, runBudget } from "@unitares/contracts";
import type { ReadonlyState } from "@unitares/event-log";
import { type Answer, fromMemory, fromProjection } from "@unitares/service";
import { rootOf } from "../gate/agents.ts";
import { standings } from "../standing/standing.ts";
import { isGoverned, lineOf } from "./ledger.ts";
import { budgetRuns } from "./projection.ts";
import { check, settle } from "./spending.ts";

/** A quiet log's time stands still, but a check made now would be stamped with the present. */
const present = (state: ReadonlyState) => Math.max(state.now, Date.now());

export const budgetAnswers: readonly Answer[] = [
  fromMemory(runBudget, ({ agent, run }, state) => {
    if (!state.get(standings, agent)) return null;
    const root = rootOf(state, agent);
    const lines = budgetOperations
      .map((operation) => lineOf(state, { root, run }, operation, present(state)))
      .filter(({ used, remaining }) => used > 0 || remaining !== null);
    return { root, governed: isGoverned(state, root), lines };
  }),

  fromMemory(budgetPreview, ({ agent, action, ...question }, state) => {
    const rule = action === "budget_check" ? check : settle;
    const result = rule(state, agent, question, present(state));
    return "refused" in result ? result.refused : null;
  }),

  fromProjection(budgetedRuns, budgetRuns, async ({ root, limit }, db) => {
    const rows = await db
      .selectFrom("budget_runs as used")
      .leftJoin("budget_owners as owner", "owner.root", "used.root")
      .select(["used.root", "owner.name", "used.run", "used.last_used_at"])
      .$if(root !== undefined, (query) => query.where("used.root", "=", root ?? ""))
      .orderBy("used.last_used_at", "desc")
      .orderBy("used.run")
      .limit(limit)
      .execute();
    return rows.map(({ last_used_at, ...row }) => ({
      ...row,
      lastUsedAt: last_used_at.toISOString(),
    }));
  }),
];
