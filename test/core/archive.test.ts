import { expect, onTestFinished, test } from "vitest";
import type { Agent } from "../support/rest.ts";
import { startServer } from "../support/server.ts";

test("an agent archived across a restart goes on exactly like its twin that was not", async () => {
  const first = await startServer();
  const [archived, twin] = await Promise.all([first.rest.onboard(), first.rest.onboard()]);
  const work = async (agent: Agent, step: number) => {
    const { metrics, action, prediction_id } = await agent.checkIn({ confidence: 0.9 });
    const outcome_type = step % 3 === 0 ? "test_passed" : "test_failed";
    await agent.call("outcome_event", { outcome_type, prediction_id });
    return { metrics, action };
  };
  for (let step = 0; step < 4; step++) await Promise.all([work(archived, step), work(twin, step)]);
  await first.operator.call("agent", { action: "archive", agent_id: archived.id });
  await first.stop();

  const second = await startServer({ dataDir: first.dataDir });
  onTestFinished(() => second.stop());
  const [woken, other] = [archived.via(second.rest), twin.via(second.rest)];
  expect(await woken.call("agent")).toMatchObject({ status: "archived" });
  for (let step = 4; step < 7; step++) {
    const expected = await work(other, step);
    expect(expected.metrics).toBeDefined();
    expect(await work(woken, step)).toEqual(expected);
  }
  expect(await woken.call("agent")).toMatchObject({ status: "active" });
});
