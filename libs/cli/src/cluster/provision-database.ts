import type { ServiceName } from "@unitares/contracts";
import { schemaOf } from "@unitares/projections";
import { type Client, escapeIdentifier, escapeLiteral } from "pg";

/** Search uses each where the server has it. Only an administrator may install them. */
const EXTENSIONS = ["pg_trgm", "vector"];

/** Roles belong to the whole server, so each is named after its database as well as its service. */
function roleOf(database: string, service: ServiceName): string {
  return `${database}_${service.replaceAll("-", "_")}`;
}

/** Gives each service a schema, and a role that can use that schema and no other. Returns the roles. */
export async function provisionRoles(
  admin: Client,
  passwords: ReadonlyMap<ServiceName, string>,
): Promise<string[]> {
  const database = admin.database ?? "";
  for (const [service, password] of passwords) {
    const name = roleOf(database, service);
    const [role, schema] = [name, schemaOf(service)].map(escapeIdentifier);
    const known = await admin.query("select 1 from pg_roles where rolname = $1", [name]);
    await admin.query(`
      ${known.rowCount ? "alter" : "create"} role ${role} login password ${escapeLiteral(password)};
      grant connect on database ${escapeIdentifier(database)} to ${role};
      create schema if not exists ${schema};
      grant usage, create on schema ${schema} to ${role};
    `);
  }
  // Every service has `public` on its search path, so none may plant anything there.
  await admin.query("revoke create on schema public from public");
  return [...passwords.keys()].map((service) => roleOf(database, service));
}

export async function installExtensions(admin: Client): Promise<string[]> {
  const { rows } = await admin.query<{ name: string }>(
    "select name from pg_available_extensions where name = any($1) order by name",
    [EXTENSIONS],
  );
  for (const { name } of rows) {
    await admin.query(`create extension if not exists ${escapeIdentifier(name)} schema public`);
  }
  return rows.map(({ name }) => name);
}

/** If NATS lost every stream, only this note would show that there had been a log. */
export async function notedLog(admin: Client): Promise<string | undefined> {
  await admin.query(`
    create schema if not exists unitares_admin;
    create table if not exists unitares_admin.log (id text not null)
  `);
  return (await admin.query<{ id: string }>("select id from unitares_admin.log")).rows[0]?.id;
}

export async function noteLog(admin: Client, id: string): Promise<void> {
  await admin.query(
    "with earlier as (delete from unitares_admin.log) insert into unitares_admin.log values ($1)",
    [id],
  );
}
