import { jetstreamManager } from "@nats-io/jetstream";
import type { PostgresPool } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { testDatabase, testNats } from "./index.ts";

async function query(pool: PostgresPool, sql: string) {
  const client = await pool.connect();
  try {
    return (await client.query(sql, [])).rows;
  } finally {
    client.release();
  }
}

test("each NATS server has a store of its own", async () => {
  const [first, second] = await Promise.all([testNats(), testNats()]);
  onTestFinished(() => first.stop());
  onTestFinished(() => second.stop());
  await (await jetstreamManager(await first.connect())).streams.add({ name: "only-here" });
  const names = await (await jetstreamManager(await second.connect())).streams.names().next();
  expect(names).toEqual([]);
});

test("each database starts empty", async () => {
  const [first, second] = await Promise.all([testDatabase(), testDatabase()]);
  onTestFinished(() => first.drop());
  onTestFinished(() => second.drop());
  await query(first.pool(), "create table note (body text)");
  expect(await query(first.pool(), "select * from note")).toEqual([]);
  await expect(query(second.pool(), "select * from note")).rejects.toMatchObject({ code: "42P01" });
});
