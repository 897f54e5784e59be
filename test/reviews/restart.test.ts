import { mockModel, temporaryDirectory } from "@unitares/testing";
import { expect, onTestFinished, test } from "vitest";
import { startServer } from "../support/server.ts";
import { paused, requestWithThesis, statusOf } from "./support.ts";

test("a review that was with the model when the server stopped is finished after a restart", async () => {
  let isHanging = true;
  const agreement = JSON.stringify({ agrees: true, reasoning: "Sound" });
  const model = await mockModel({ chat: () => (isHanging ? new Promise(() => {}) : agreement) });
  const options = { dataDir: temporaryDirectory(), env: model.env("UNITARES_REVIEWER") };
  let server = await startServer(options);
  onTestFinished(async () => {
    await server.stop();
    await model.stop();
  });

  const author = await paused(server.rest);
  const { session_id, ...waiting } = await requestWithThesis(author);
  expect(waiting).toMatchObject({ routed_to: "model", phase: "antithesis" });
  await server.stop();
  isHanging = false;
  // It gets an empty database too, so the list is rebuilt from the log.
  server = await startServer(options);

  const returned = author.via(server.rest);
  await expect.poll(() => statusOf(returned)).toBe("active");
  const { sessions } = await returned.call("dialectic", { status: "resolved" });
  expect(sessions).toMatchObject([{ session_id, execution: { resumed: true } }]);
  const tooComplex = await returned.checkIn({ response_text: "Rewrote it all", complexity: 0.6 });
  expect(tooComplex.decision.reason).toContain("limit of 0.4");
});
