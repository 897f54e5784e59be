import type { PostgresPool } from "kysely";

// The thresholds are autovacuum's defaults.
const DUE = `
  select case when n_dead_tup > 50 + 0.2 * n_live_tup then 'vacuum (analyze) ' else 'analyze ' end
         || format('%I.%I', schemaname, relname) as statement
  from pg_stat_user_tables
  where n_dead_tup > 50 + 0.2 * n_live_tup or n_mod_since_analyze > 50 + 0.1 * n_live_tup`;

/**
 * Does the work of PostgreSQL's background processes, which PGlite lacks. Without it, tables that
 * are updated and the write-ahead log grow for ever, and the planner has no statistics.
 */
export async function keepHouse(pool: Pick<PostgresPool, "connect">): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query("select pg_stat_force_next_flush()", []);
    const due = await client.query<{ statement: string }>(DUE, []);
    for (const { statement } of due.rows) await client.query(statement, []);
    await client.query("checkpoint", []);
  } finally {
    client.release();
  }
}
