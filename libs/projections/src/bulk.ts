import { type Kysely, type RawBuilder, sql } from "kysely";

/**
 * Rows as a relation shaped like `table`, for `insert ... select` or `update ... from`. They travel
 * as one JSON parameter, so there is no limit on their number. Columns left out are null.
 */
export function recordset(table: string, rows: readonly object[]): RawBuilder<unknown> {
  return sql`json_populate_recordset(null::${sql.id(table)}, ${JSON.stringify(rows)}::json)`;
}

/** With `replaceBy`, a row replaces the one that has the same values in those columns. */
export async function insertRows<Tables>(
  db: Kysely<Tables>,
  table: keyof Tables & string,
  rows: readonly object[],
  replaceBy?: readonly string[],
): Promise<void> {
  const [first] = rows;
  if (!first) return;
  const names = Object.keys(first);
  const list = (columns: readonly string[]) => sql.join(columns.map((name) => sql.id(name)));
  const replaced = sql.join(names.map((name) => sql`${sql.id(name)} = excluded.${sql.id(name)}`));
  await sql`
    insert into ${sql.id(table)} (${list(names)})
    select ${list(names)} from ${recordset(table, rows)}
    ${replaceBy ? sql`on conflict (${list(replaceBy)}) do update set ${replaced}` : sql``}
  `.execute(db);
}
