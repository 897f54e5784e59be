import { AgentArchived } from "@unitares/contracts";
import { EventLog, UnavailableError } from "@unitares/event-log";
import { testDatabase, testNats } from "@unitares/testing";
import { sql } from "kysely";
import { expect, onTestFinished, test, vi } from "vitest";
import { insertRows } from "./bulk.ts";
import type { DatabasePool } from "./database.ts";
import { readFresh } from "./fresh-read.ts";
import { type AnyProjection, defineProjection, isEvent } from "./projection.ts";
import { Projector, rebuild } from "./projector.ts";
import { ProjectionStore } from "./store.ts";

/** It only ever inserts, so an event applied twice shows as a second row. */
const numbers = defineProjection<{ numbers: { value: string | number } }>({
  name: "numbers",
  version: 1,
  tables: ["numbers"],
  reads: [AgentArchived],
  create: async (db) => {
    await sql`create table numbers (value integer)`.execute(db);
  },
  apply: (db, events) =>
    insertRows(
      db,
      "numbers",
      events.flatMap((event) =>
        isEvent(event, AgentArchived) ? { value: event.data.reason } : [],
      ),
    ),
});

async function setUp(pool?: DatabasePool) {
  const server = await testNats();
  const nats = await server.connect();
  const log = await EventLog.open(nats, { partitions: 2, replicas: 1 });
  const database = pool ?? (await testDatabase()).pool();
  const stop = new AbortController();
  onTestFinished(async () => {
    stop.abort();
    await nats.close();
    await server.stop();
  });
  let appended = 0;
  const append = (partition: number, ...values: (string | number)[]) => {
    const events = values.map((value) =>
      JSON.stringify({ type: "AgentArchived", v: 1, key: "a", data: { reason: `${value}` } }),
    );
    return log.append(partition, "identity", `{"format":1,"events":[\n${events.join(",\n")}\n]}`, {
      once: `${appended++}`,
    });
  };
  const project = (projection: AnyProjection = numbers, signal = stop.signal) => {
    const store = new ProjectionStore(log, database, "identity", projection);
    const running = log.allPartitions.map((partition) =>
      new Projector(store, partition).run(signal),
    );
    const read = () =>
      readFresh<{ numbers: { value: number } }, number[]>(store, async (db) => {
        const rows = await db.selectFrom("numbers").select("value").orderBy("value").execute();
        return rows.map(({ value }) => value);
      });
    return { store, read, stopped: Promise.all(running) };
  };
  const run = async (statement: string) => {
    const client = await database.connect();
    await client.query(statement, []).finally(() => client.release());
  };
  return { database, append, project, run };
}

test("a read sees every earlier write, from every partition, with two projectors racing", async () => {
  const { append, project } = await setUp();
  const { read } = project();
  project();
  const expected: number[] = [];
  for (let value = 0; value < 12; value++) {
    await append(value % 2, value);
    expected.push(value);
    expect(await read()).toEqual(expected);
  }
});

test("an event that the database rejects is left out, and its neighbours are not", async () => {
  const { append, project } = await setUp();
  await append(0, 1, 2, "three", 4, 5);
  expect(await project().read()).toEqual([1, 2, 4, 5]);
});

test("rows come back after a rebuild, and after the schema is dropped while idle", async () => {
  const { append, project, run } = await setUp();
  const { store, read } = project();
  await append(0, 1);
  await append(1, 2);
  expect(await read()).toEqual([1, 2]);
  await run("insert into unitares_identity.numbers values (99)");
  await rebuild(store);
  expect(await read()).toEqual([1, 2]);
  await run("drop schema unitares_identity cascade");
  expect(await read()).toEqual([1, 2]);
});

test("a new version rebuilds the tables, and the old one leaves them alone", async () => {
  const { append, project, run } = await setUp();
  await append(0, 1);
  expect(await project().read()).toEqual([1]);
  await run("insert into unitares_identity.numbers values (99)");
  const upgraded = project({ ...numbers, version: 2 });
  await append(0, 2);
  expect(await upgraded.read()).toEqual([1, 2]);
});

test("rows made from another log are thrown away", async () => {
  const earlier = await setUp();
  const stop = new AbortController();
  const first = earlier.project(numbers, stop.signal);
  await earlier.append(0, 1);
  await first.read();
  stop.abort();
  await first.stopped;

  const later = await setUp(earlier.database);
  await later.append(0, 7);
  expect(await later.project().read()).toEqual([7]);
});

test("during an outage reads are unavailable, and afterwards nothing is missing", async () => {
  const { database, append, project } = await setUp();
  const { read } = project();
  await append(0, 1);
  await read();
  const outage = vi.spyOn(database, "connect").mockRejectedValue(new Error("connect ECONNREFUSED"));
  await append(0, 2);
  await expect(read()).rejects.toThrow(UnavailableError);
  outage.mockRestore();
  expect(await read()).toEqual([1, 2]);
});
