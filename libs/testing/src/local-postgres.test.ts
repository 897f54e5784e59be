import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { findPostgres, startPostgres } from "./local-postgres.ts";

async function query(url: string, statement: string) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(statement).finally(() => client.end())).rows;
}

test.runIf(findPostgres())("a server can crash, resume and be wiped at one address", async () => {
  const server = await startPostgres({ durable: true });
  onTestFinished(() => server.stop());
  await query(server.url, "create table note as select 'kept' as body");

  await server.halt("crash");
  await expect(query(server.url, "table note")).rejects.toMatchObject({ code: "ECONNREFUSED" });
  await server.resume();
  expect(await query(server.url, "table note")).toEqual([{ body: "kept" }]);

  await server.wipe();
  await expect(query(server.url, "table note")).rejects.toMatchObject({ code: "42P01" });
});
