import { mockModel } from "@unitares/testing";
import { afterAll, beforeAll, expect, test } from "vitest";
import type { Agent, Reply } from "../support/rest.ts";
import { startServer, type TestServer } from "../support/server.ts";

const topics = [/\b(car|automobile)\b/i, /\b(dog|puppy)\b/i];
let model: Awaited<ReturnType<typeof mockModel>>;
let server: TestServer;
let agent: Agent;

beforeAll(async () => {
  // An empty vector is a reply that the client rejects.
  const embed = (text: string) =>
    text.includes("indigestible") ? [] : [...topics.map((topic) => Number(topic.test(text))), 0.1];
  model = await mockModel({ embed });
  // The embedded database has pgvector on every machine. The variable names another to try.
  const DATABASE_URL = process.env.UNITARES_TEST_PGVECTOR;
  server = await startServer({ env: { DATABASE_URL, ...model.env("UNITARES_EMBEDDING") } });
  agent = await server.rest.onboard();
  const summaries = [
    "An indigestible dog",
    "The car stalls",
    "The dog barks",
    "Automobile tax is due",
  ];
  for (const summary of summaries) await agent.call("leave_note", { summary });
});
afterAll(() => server.stop());

const search = (query: string, args: object = {}) =>
  server.rest.call("search_shared_memory", { query, ...args });
const found = async (query: string, args?: object) =>
  (await search(query, args)).results.map(({ summary }: Reply) => summary);

test("meaning adds what the words miss, past a text that the endpoint rejects", async () => {
  await expect.poll(() => found("automobile")).toEqual(["Automobile tax is due", "The car stalls"]);
  expect((await search("automobile")).search_mode_used).toBe("hybrid");
  expect(await found("puppy", { search_mode: "semantic" })).toEqual(["The dog barks"]);
});

test.for([{ search_mode: "fts" }, { operator: "AND" }])("%o keeps to the words", async (args) => {
  expect(await found("automobile", args)).toEqual(["Automobile tax is due"]);
});

test("an edit is embedded again, and filters hold for meaning too", async () => {
  const [{ id }] = (await search("barks", { search_mode: "fts" })).results;
  await agent.call("update_finding", {
    discovery_id: id,
    summary: "The car honks",
    tags: ["noise"],
  });
  await expect.poll(() => found("automobile", { tags: ["noise"] })).toEqual(["The car honks"]);
});

test("a rebuild makes the vectors again", async () => {
  await server.operator.call("system", { action: "rebuild" });
  await expect.poll(() => found("automobile", { search_mode: "semantic" })).toHaveLength(3);
});

test("with the endpoint gone, full text answers and says so", async () => {
  await model.stop();
  expect(await search("automobile")).toMatchObject({
    count: 1,
    search_mode_used: "fts",
    search_mode_note: "The embedding endpoint did not answer.",
  });
});
