import { AgentOnboarded, BudgetReserved } from "@unitares/contracts";
import { defineProjection, insertRows, isEvent, recordset } from "@unitares/projections";
import { sql } from "kysely";
import { within } from "./ledger.ts";

interface RunRow {
  root: string;
  run: string;
  last_used_at: Date;
}

interface BudgetTables {
  budget_runs: RunRow;
  budget_owners: { root: string; name: string };
}

/** Which runs exist. Their counts and limits come from the owner, so that they are never stale. */
export const budgetRuns = defineProjection<BudgetTables>({
  name: "budget-runs",
  version: 1,
  tables: ["budget_runs", "budget_owners"],
  reads: [AgentOnboarded, BudgetReserved],

  async create(db) {
    await sql`
      create table budget_runs (
        root text, run text, last_used_at timestamptz not null, primary key (root, run)
      )
    `.execute(db);
    await sql`create index on budget_runs (last_used_at)`.execute(db);
    await sql`create table budget_owners (root text primary key, name text not null)`.execute(db);
  },

  async apply(db, events) {
    const owners: BudgetTables["budget_owners"][] = [];
    const used = new Map<string, RunRow>();
    const forgotten: Partial<RunRow>[] = [];
    for (const event of events) {
      if (isEvent(event, AgentOnboarded)) {
        const { root, name } = event.data;
        if (name && root === event.key) owners.push({ root, name });
      }
      if (!isEvent(event, BudgetReserved)) continue;
      const { root, run, opens } = event.data;
      if (opens?.forgets !== undefined) {
        used.delete(within(root, opens.forgets));
        forgotten.push({ root, run: opens.forgets });
      }
      used.set(within(root, run), { root, run, last_used_at: new Date(event.at) });
    }
    if (forgotten.length > 0) {
      await sql`
        delete from budget_runs
        where (root, run) in (select root, run from ${recordset("budget_runs", forgotten)})
      `.execute(db);
    }
    await insertRows(db, "budget_owners", owners);
    await insertRows(db, "budget_runs", [...used.values()], ["root", "run"]);
  },
});
