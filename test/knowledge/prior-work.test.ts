import { freePort } from "@unitares/testing";
import { expect, onTestFinished, test } from "vitest";
import { startServer } from "../support/server.ts";

const summary = "The rate limiter can be bypassed through the login route";
const mirror = {
  response_mode: "mirror",
  response_text: [
    "Fixing a rate limiter bypass at login. Traced the middleware order, moved the counter ahead",
    "of session parsing, rewrote two fixtures and confirmed that burst traffic now gets rejected.",
  ].join(" "),
};

test("a mirror reply offers related discoveries, and no others", async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const [author, reader] = [
    await server.rest.onboard({ name: "ada" }),
    await server.rest.onboard(),
  ];
  await author.call("leave_note", { summary: "The login page has a new logo and colours" });
  const { discovery_id: id } = await author.call("leave_note", { summary });
  await expect
    .poll(async () => (await (await server.rest.onboard()).checkIn(mirror)).relevant_prior_work)
    .toEqual([{ id, summary, by: "ada", agent_id: author.id, relevance: expect.any(Number) }]);
  for (const other of [{ response_mode: "compact" }, { response_text: "Watered the plants" }]) {
    expect(await reader.checkIn({ ...mirror, ...other })).not.toHaveProperty("relevant_prior_work");
  }
});

test("with the database down, mirror check-ins and writes succeed, and search says why not", async () => {
  const DATABASE_URL = `postgres://nobody@127.0.0.1:${await freePort()}/none`;
  const server = await startServer({ env: { DATABASE_URL } });
  onTestFinished(() => server.stop());
  const agent = await server.rest.onboard();
  expect((await agent.call("leave_note", { summary })).success).toBe(true);
  expect(await agent.checkIn(mirror)).toMatchObject({ success: true, mirror: expect.any(Array) });
  await expect(agent.call("search_shared_memory", { query: "login" })).rejects.toThrow(
    /503.*database is not reachable/,
  );
});
