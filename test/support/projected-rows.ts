import { setTimeout as sleep } from "node:timers/promises";
import type { SystemStatus } from "@unitares/contracts";
import type { DatabasePool } from "@unitares/projections";
import type { Rest } from "./rest.ts";

/** Waits until every projection holds all that the log held when this was called. */
export async function projectionsCaughtUp(operator: Rest): Promise<void> {
  const status = async () => (await operator.call("system")) as SystemStatus;
  const { heads } = await status();
  const hasReached = ({ services }: SystemStatus) =>
    services.every(({ projections }) =>
      projections?.every(({ sequences }) =>
        heads.every((head, at) => (sequences[at] ?? 0) >= head),
      ),
    );
  while (!hasReached(await status())) await sleep(20);
}

/** Every row of every projection, as sorted text by table. */
export async function projectedRows(
  operator: Rest,
  database: DatabasePool,
): Promise<Record<string, string[]>> {
  await projectionsCaughtUp(operator);
  const client = await database.connect();
  const column = async (sql: string) =>
    (await client.query<{ text: string }>(sql, [])).rows.map(({ text }) => text);
  try {
    const tables = await column(`
      select schemaname || '.' || tablename as text from pg_tables
      where schemaname like 'unitares%' and tablename <> 'checkpoints'
    `);
    const rows: Record<string, string[]> = {};
    for (const table of tables)
      rows[table] = await column(`select t::text as text from ${table} t order by 1`);
    return rows;
  } finally {
    client.release();
  }
}
