import { once } from "node:events";
import { cp, readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Worker } from "node:worker_threads";
import { temporaryDirectory, testDatabase } from "@unitares/testing";
import { Kysely, PostgresDialect, type PostgresPool, sql } from "kysely";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { openEmbeddedDatabase } from "./embedded-database.ts";
import { keepHouse } from "./housekeeping.ts";

const kysely = (pool: PostgresPool) =>
  new Kysely<object>({ dialect: new PostgresDialect({ pool }) });

async function query(pool: PostgresPool, text: string, ...parameters: unknown[]) {
  const client = await pool.connect();
  try {
    return (await client.query<Record<string, unknown>>(text, parameters)).rows;
  } finally {
    client.release();
  }
}

/** A closed database with one row. Copying it is much quicker than initialising another. */
const template = temporaryDirectory();
beforeAll(async () => {
  const database = await openEmbeddedDatabase(template);
  await query(database.pool, "create table note as select 'kept' as body");
  await database.close();
});

async function copyOfTemplate(): Promise<string> {
  const directory = join(temporaryDirectory(), "my données");
  await cp(template, directory, { recursive: true });
  return directory;
}

async function open(directory: string) {
  const database = await openEmbeddedDatabase(directory);
  onTestFinished(() => database.close());
  return database;
}

const notes = (pool: PostgresPool) => query(pool, "select body from note");
const NO_SUCH_TABLE = { code: "42P01" };

describe.for(["embedded", "the suite's"])("%s database", (kind) => {
  let pool: PostgresPool;
  let end: () => Promise<void>;
  beforeAll(async () => {
    if (kind === "embedded") {
      const database = await openEmbeddedDatabase(await copyOfTemplate());
      [pool, end] = [database.pool, () => database.close()];
    } else {
      const database = await testDatabase();
      [pool, end] = [database.pool(), () => database.drop()];
    }
  });
  afterAll(() => end());

  const moment = new Date("2030-01-02T03:04:05.678Z");
  test.for<[type: string, sent: unknown, received: unknown]>([
    ["int4", 7, 7],
    ["int8", 9007199254740993n, "9007199254740993"],
    ["numeric", "1.50", "1.50"],
    ["float8", 0.1 + 0.2, 0.30000000000000004],
    ["bool", false, false],
    ["text", null, null],
    ["text", "naïve 🙂 '\\", "naïve 🙂 '\\"],
    ["timestamptz", moment, moment],
    ["timestamptz", "2030-01-02T04:04:05.678+01:00", moment],
    ["text[]", ['a"b', "c,d", "NULL", null], ['a"b', "c,d", "NULL", null]],
    ["text[]", [], []],
    ["int8[]", "{1,2}", ["1", "2"]],
    ["bytea", Buffer.from([0, 255]), Buffer.from([0, 255])],
    ["jsonb", '{"a":[1]}', { a: [1] }],
    ["jsonb", '"text"', "text"],
    ["jsonb[]", ["[]", '{"a":1}'], [[], { a: 1 }]],
  ])("carries %s %o", async ([type, sent, received]) => {
    expect(await query(pool, `select $1::${type} as value`, sent)).toStrictEqual([
      { value: received },
    ]);
  });

  test("reports errors by code and carries on", async () => {
    await query(pool, "create table once (id int primary key); insert into once values (1)");
    await expect(query(pool, "insert into once values ($1)", 1)).rejects.toMatchObject({
      code: "23505",
      constraint: "once_pkey",
    });
    await expect(query(pool, "select $1::text", "\0")).rejects.toMatchObject({ code: "22021" });
    await expect(query(pool, "select $1::int", "x\nFATAL:  x")).rejects.toMatchObject({
      code: "22P02",
    });
    expect(await query(pool, "select count(*) from once")).toEqual([{ count: "1" }]);
  });

  test("inserts and returns thousands of rows", async () => {
    const rows = Array.from({ length: 20_000 }, (_, id) => ({ id, body: `é${id}`.repeat(20) }));
    await query(pool, "create table bulk (id int, body text)");
    const { numAffectedRows } = await sql`insert into bulk select * from
      unnest(${rows.map((row) => row.id)}::int[], ${rows.map((row) => row.body)}::text[])`.execute(
      kysely(pool),
    );
    expect(numAffectedRows).toBe(20_000n);
    expect(await query(pool, "select * from bulk order by id")).toEqual(rows);
  });

  test("keeps concurrent transactions apart", async () => {
    await query(pool, "create table ledger (id int)");
    await Promise.allSettled(
      [1, 2, 3, 4].map((id) =>
        kysely(pool)
          .transaction()
          .execute(async (transaction) => {
            await sql`insert into ledger values (${id})`.execute(transaction);
            await sql`select 1 / ${id % 2}`.execute(transaction);
          }),
      ),
    );
    expect(await query(pool, "select id from ledger order by id")).toEqual([{ id: 1 }, { id: 3 }]);
  });

  test("has trigram search", async () => {
    await query(pool, "create extension pg_trgm");
    expect(await query(pool, "select 'governance' % 'governence' as close")).toEqual([
      { close: true },
    ]);
  });
});

describe("one shared database", () => {
  let pool: PostgresPool;
  beforeAll(async () => {
    const database = await openEmbeddedDatabase(await copyOfTemplate());
    pool = database.pool;
    return () => database.close();
  });

  test("serves callers in the order that they asked", async () => {
    const served: number[] = [];
    await Promise.all([0, 1, 2, 3, 4].map((n) => notes(pool).then(() => served.push(n))));
    expect(served).toEqual([0, 1, 2, 3, 4]);
  });

  test("stays open when one kysely instance is destroyed", async () => {
    const first = kysely(pool);
    await sql`select 1`.execute(first);
    await first.destroy();
    expect(await notes(pool)).toEqual([{ body: "kept" }]);
  });

  test("has vector search", async () => {
    await query(pool, "create extension vector");
    expect(await query(pool, "select '[0,0]'::vector <-> '[3,4]' as d")).toEqual([{ d: 5 }]);
  });

  test("fails a query that exhausts the stack, and carries on", async () => {
    await query(
      pool,
      "create function sink() returns int language plpgsql as 'begin return sink(); end'",
    );
    await expect(query(pool, "select sink()")).rejects.toThrow(/terminated|stack depth/);
    expect(await notes(pool)).toEqual([{ body: "kept" }]);
  });

  test("reuses the space of updated rows, and gathers statistics", async () => {
    await query(pool, 'create table "Busy" as select generate_series(1, 5000) as n');
    const sizes: number[] = [];
    for (let round = 0; round < 6; round++) {
      await query(pool, 'update "Busy" set n = n + 1');
      await keepHouse(pool);
      sizes.push(Number((await query(pool, `select pg_relation_size('"Busy"') as size`))[0]?.size));
    }
    expect(sizes[5]).toBeLessThan(Number(sizes[0]) * 1.2);
    expect(await query(pool, "select attname from pg_stats where tablename = 'Busy'")).toEqual([
      { attname: "n" },
    ]);
  });
});

describe("closing", () => {
  test("answers the queries that were waiting and refuses later ones", async () => {
    const database = await open(await copyOfTemplate());
    await notes(database.pool);
    const waiting = Promise.all([notes(database.pool), notes(database.pool)]);
    await database.close();
    expect(await waiting).toEqual([[{ body: "kept" }], [{ body: "kept" }]]);
    await expect(notes(database.pool)).rejects.toThrow("The embedded database is closed");
  });

  test("does not wait for the first initialisation", async () => {
    const directory = temporaryDirectory();
    const database = await open(directory);
    const refused = expect(notes(database.pool)).rejects.toThrow("The embedded database is closed");
    await once(process, "worker");
    await database.close();
    await refused;
    expect(await readdir(directory)).not.toContain("state");
  });
});

describe("recovery", () => {
  test("keeps committed rows, and only those, when the thread dies", async () => {
    const directory = await copyOfTemplate();
    const spawned = once(process, "worker") as Promise<[Worker]>;
    const { pool } = await open(directory);
    await query(pool, "insert into note values ('committed')");
    const client = await pool.connect();
    await client.query("begin; insert into note values ('uncommitted')", []);
    const cutShort = expect(client.query("select pg_sleep(60)", [])).rejects.toThrow(/terminated/);
    const queued = notes(pool);
    await (await spawned)[0].terminate();
    await cutShort;
    client.release();
    expect(await queued).toEqual([{ body: "kept" }, { body: "committed" }]);
  });

  test("starts empty when PostgreSQL gives up and its files cannot be reopened", async () => {
    const directory = await copyOfTemplate();
    const { pool } = await open(directory);
    await query(pool, "insert into note values ('lost')");
    await rm(join(directory, "pgdata/global/pg_control"));
    await expect(query(pool, "checkpoint")).rejects.toThrow(/terminated/);
    await expect(notes(pool)).rejects.toMatchObject(NO_SUCH_TABLE);
  });

  test("starts empty when a page turns out to be corrupt", async () => {
    const directory = await copyOfTemplate();
    const { pool } = await open(directory);
    const [file] = await query(pool, "select pg_relation_filepath('note') as path");
    await writeFile(join(directory, "pgdata", String(file?.path)), Buffer.alloc(8192, 0xab));
    await expect(notes(pool)).rejects.toMatchObject({ code: "XX001" });
    await expect(notes(pool)).rejects.toMatchObject(NO_SUCH_TABLE);
  });
});
