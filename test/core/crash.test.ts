import { readFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryDirectory, testDatabase } from "@unitares/testing";
import { expect, onTestFinished, test } from "vitest";
import { spawnServer } from "../support/cli.ts";
import { allEvents } from "../support/log.ts";
import { descendantsOf } from "../support/processes.ts";
import { Rest } from "../support/rest.ts";
import { startServer } from "../support/server.ts";

test("after SIGKILL of every process under load, each answered check-in is there exactly once", async () => {
  const dataDir = temporaryDirectory();
  const env = { DATABASE_URL: (await testDatabase()).url, UNITARES_PARTITIONS: "2" };
  let server = await spawnServer(dataDir, env);
  onTestFinished(() => void server.child.kill("SIGKILL"));
  const paused = await new Rest(server.url).onboard();
  await paused.failUntilPaused();
  const agents = await Promise.all(
    Array.from({ length: 24 }, () => new Rest(server.url).onboard()),
  );

  // Each agent numbers its check-ins, and repeats an unanswered one under the same key.
  const answers = new Map(agents.map(({ id }) => [id, [] as string[]]));
  const checkIn = async (agent: (typeof agents)[number], url: string) => {
    const answered = answers.get(agent.id) ?? [];
    const reply = await agent
      .via(new Rest(url))
      .checkIn({ confidence: 0.8, idempotency_key: `step-${answered.length}` });
    expect(reply.success).toBe(true);
    answered.push(reply.prediction_id);
  };
  const answeredSoFar = () => [...answers.values()].flat().length;

  for (let round = 1; round <= 3; round++) {
    if (round > 1) server = await spawnServer(dataDir, env);
    const { url, child } = server;
    const processes = [child.pid ?? 0, ...descendantsOf(child.pid ?? 0)];
    expect(processes.length).toBeGreaterThan(1);
    const load = agents.map(async (agent) => {
      for (;;) await checkIn(agent, url);
    });
    const ended = Promise.allSettled(load);
    const goal = answeredSoFar() + 300;
    await expect.poll(answeredSoFar, { interval: 5 }).toBeGreaterThan(goal);
    for (const pid of processes) process.kill(pid, "SIGKILL");
    for (const result of await ended)
      expect(result).toMatchObject({ reason: { name: "TypeError" } });
    await server.exited;
  }

  const last = await startServer({ dataDir, env });
  onTestFinished(() => last.stop());
  expect(last.operatorToken).toBe(readFileSync(join(dataDir, "operator-token"), "utf8").trim());
  await Promise.all(agents.map((agent) => checkIn(agent, last.url)));
  const verdicts = Map.groupBy(
    (await allEvents(last.log)).filter(({ type }) => type === "VerdictIssued"),
    ({ key }) => key,
  );
  const { agents: listed } = await last.rest.call("agent", { action: "list" });
  for (const [id, answered] of answers) {
    expect(verdicts.get(id)?.map(({ data }) => data)).toMatchObject(
      answered.map((id) => ({ prediction: Number(id.split("-").at(-1)) })),
    );
    expect(listed).toContainEqual(expect.objectContaining({ id, updates: answered.length }));
  }
  expect(await paused.via(last.rest).checkIn()).toMatchObject({ error_code: "AGENT_PAUSED" });
}, 180_000);
