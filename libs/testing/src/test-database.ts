import { randomBytes } from "node:crypto";
import { openEmbeddedDatabase } from "@unitares/local";
import type { PostgresPool } from "kysely";
import pg from "pg";
import { temporaryDirectory } from "./temporary-directory.ts";

/** Names the suite's PostgreSQL. Unset on a machine that has none. */
export const SUITE_POSTGRES = "UNITARES_TEST_POSTGRES";

export type TestDatabase = {
  /** Undefined when the machine has no PostgreSQL and PGlite stands in. */
  url?: string;
  /** A new pool, which the caller may end. `drop` ends those that are still open. */
  pool(): PostgresPool;
  drop(): Promise<void>;
};

/** A new, empty database on the suite's PostgreSQL, or on the given one. */
export async function testDatabase(server = process.env[SUITE_POSTGRES]): Promise<TestDatabase> {
  if (!server) return embeddedTestDatabase();
  const name = `test_${randomBytes(8).toString("hex")}`;
  await administer(server, `create database ${name}`);
  const url = new URL(`/${name}`, server).href;
  const pools: pg.Pool[] = [];
  return {
    url,
    pool() {
      const pool = new pg.Pool({ connectionString: url, max: 5 });
      // Dropping the database cuts idle connections, which is no fault of the test.
      pool.on("error", () => {});
      pools.push(pool);
      return pool;
    },
    async drop() {
      await Promise.all(pools.filter((pool) => !pool.ending).map((pool) => pool.end()));
      await administer(server, `drop database if exists ${name} with (force)`);
    },
  };
}

async function embeddedTestDatabase(): Promise<TestDatabase> {
  const database = await openEmbeddedDatabase(temporaryDirectory());
  return { pool: () => database.pool, drop: () => database.close() };
}

async function administer(server: string, statement: string): Promise<void> {
  const client = new pg.Client(server);
  await client.connect();
  try {
    await client.query(statement);
  } finally {
    await client.end();
  }
}
