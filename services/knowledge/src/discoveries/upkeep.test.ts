import {
  type DiscoveryChange,
  DiscoveryChangeRequested,
  type DiscoveryContent,
  DiscoverySubmitted,
  type EventType,
  KNOWLEDGE_CLEANUP,
  KnowledgeCleanupRequested,
} from "@unitares/contracts";
import { defineDecider, Simulation } from "@unitares/event-log";
import { testDatabase } from "@unitares/testing";
import { Kysely, PostgresDialect } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { library } from "./projection.ts";
import { discoveryRules, heads } from "./rules.ts";
import { DAY_MS } from "./staleness.ts";
import type { Tables } from "./tables.ts";
import { audit, findCleanupCandidates, stats } from "./upkeep.ts";

const author = { id: "ada", name: "Ada" };

/** The real rules and projection, on a clock that the test moves. */
async function given() {
  const database = await testDatabase();
  onTestFinished(() => database.drop());
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool: database.pool() }) });
  await library.create(db);
  const log = new Simulation([defineDecider("knowledge", 1, discoveryRules)]);
  const submit = async <Data>(type: EventType<Data>, key: string, data: NoInfer<Data>) => {
    const answer = log.submit(type, key, data);
    const batch = library.batch();
    for (const event of log.appended) batch.add({ ...event, at: log.now });
    await db.transaction().execute((within) => batch.write(within));
    return answer?.data;
  };
  const store = (id: string, more: Partial<DiscoveryContent> = {}) =>
    submit(DiscoverySubmitted, id, {
      summary: `About ${id}`,
      type: "note",
      tags: [],
      author,
      links: [],
      ...more,
    });
  const change = (id: string, more: Partial<DiscoveryChange> = {}) =>
    submit(DiscoveryChangeRequested, id, { author, content: {}, ...more });
  return { db, log, submit, store, change };
}

test("an audit sorts discoveries by how long they have gone untouched", async () => {
  const { db, log, store, change } = await given();
  await store("confirmed");
  for (const [id, days] of [
    ["thirty", 16],
    ["fourteen", 7],
    ["seven", 1],
    ["six", 6],
  ] as const) {
    await store(id);
    log.advance(days * DAY_MS);
  }
  await change("confirmed");
  const { buckets, stalest } = await audit({ filter: {}, limit: 10, now: log.now }, db);
  expect(buckets).toEqual({ healthy: 2, aging: 1, stale: 1, candidate_for_archive: 1 });
  expect(stalest.map(({ id, staleness }) => [id, staleness])).toEqual([
    ["thirty", "candidate_for_archive"],
    ["fourteen", "stale"],
    ["seven", "aging"],
  ]);
});

test("cleanup archives the settled and the short-lived, unless touched meanwhile", async () => {
  const { db, log, submit, store, change } = await given();
  await store("open");
  await store("scratch", { tags: ["temp"] });
  await store("kept", { tags: ["permanent"] });
  for (const id of ["done", "revived"]) await store(id);
  for (const id of ["done", "revived", "kept"]) await change(id, { status: "resolved" });
  const due = async (days: number) =>
    (await findCleanupCandidates({ limit: 10, now: log.now + days * DAY_MS }, db)).candidates;
  expect(await due(6)).toEqual([]);
  expect(await due(29)).toEqual([{ id: "scratch", revision: 1, ephemeral: true }]);
  const candidates = await due(30);
  await change("revived", { status: "open" });
  expect(
    await submit(KnowledgeCleanupRequested, KNOWLEDGE_CLEANUP, { author, candidates }),
  ).toMatchObject({
    archived: [{ id: "done" }, { id: "scratch" }],
  });
  expect((await stats({}, db)).status).toEqual({ archived: 2, open: 2, resolved: 1 });
});

test("a stranger cannot bury a grave discovery, and the decider holds no text", async () => {
  const { log, store, change } = await given();
  await store("grave", { severity: "critical", details: "A long story" });
  const stranger = { id: "bob", name: "Bob" };
  expect(await change("grave", { author: stranger, supersededBy: "other" })).toMatchObject({
    code: "PERMISSION_DENIED",
  });
  expect(log.stateOf("knowledge").get(heads, "grave")).toEqual({
    author: "ada",
    status: "open",
    severity: "critical",
    revision: 1,
  });
});
