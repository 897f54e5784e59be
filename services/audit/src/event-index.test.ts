import { eventTypes, type Position } from "@unitares/contracts";
import { testDatabase } from "@unitares/testing";
import { Kysely, PostgresDialect } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import {
  eventIndex,
  type IndexQuery,
  type IndexTables,
  positionsOf,
  typeCode,
} from "./event-index.ts";

test("no two event types share a code", () => {
  expect(new Set(eventTypes.keys().map(typeCode)).size).toBe(eventTypes.size);
});

test("pages cross blocks and batches in either order, for any choice of types", async () => {
  const database = await testDatabase();
  onTestFinished(() => database.drop());
  const db = new Kysely<IndexTables>({ dialect: new PostgresDialect({ pool: database.pool() }) });
  await eventIndex.create(db);
  const events = [1, 1023, 1024, 1025, 5000, 2 ** 45].flatMap((sequence) =>
    [0, 1, 4000].map((index) => ({
      key: index === 1 && sequence === 1024 ? "other" : "agent",
      type: index === 0 ? "AgentPaused" : "VerdictIssued",
      position: { partition: 0, sequence, index },
    })),
  );
  for (let start = 0; start < events.length; start += 4) {
    const batch = eventIndex.batch();
    for (const event of events.slice(start, start + 4))
      batch.add({ ...event, v: 1, data: {}, at: 0 });
    await batch.write(db);
  }
  const read = async (order: IndexQuery["order"], types?: string[]) => {
    const found: Position[] = [];
    for (;;) {
      const query = { key: "agent", order, types, after: found.at(-1), limit: 2 };
      const page = await positionsOf(db, { partitionOf: () => 0 }, query);
      if (page.length === 0) return found;
      found.push(...page);
    }
  };

  const own = events.filter(({ key }) => key === "agent");
  const pauses = own.filter(({ type }) => type === "AgentPaused");
  expect(await read("oldest")).toEqual(own.map(({ position }) => position));
  expect(await read("newest")).toEqual(own.map(({ position }) => position).toReversed());
  expect(await read("oldest", ["AgentPaused"])).toEqual(pauses.map(({ position }) => position));
  expect(await read("oldest", ["NoSuchType"])).toEqual([]);
});
