import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { mockModel, temporaryDirectory } from "@unitares/testing";
import { expect, onTestFinished, test } from "vitest";
import { allEvents } from "../support/log.ts";
import { startServer } from "../support/server.ts";
import { admin, evaluate, READ, SECRET_READ } from "./support.ts";

test("the harm judge can only tighten, and each ruling or failure is in the log", async () => {
  const slow = Promise.withResolvers<string>();
  const asked: string[] = [];
  const model = await mockModel({
    chat(messages) {
      const { description } = JSON.parse(messages[1]?.content ?? "");
      asked.push(description);
      return description === "slow"
        ? slow.promise
        : description === "down"
          ? { status: 500 }
          : description;
    },
  });
  const server = await startServer({ env: model.env("UNITARES_JUDGE") });
  onTestFinished(() => server.stop());
  const agent = await server.rest.onboard();
  const judged = async (description: string, proposal: object = READ) =>
    (await evaluate(agent, { ...proposal, description })).reason_codes.join();
  const says = (decision: string) => JSON.stringify({ decision });

  expect(await judged(says("allow"))).toBe("G6_E_GATE_OK");
  expect(await judged(says("allow"), SECRET_READ)).toBe("G6_E_SECRET_READ");
  expect(await judged(says("block"))).toBe("G6_E_HARM_JUDGE");
  expect(await judged("Looks fine to me")).toBe("G6_E_HARM_JUDGE_FAILED");
  expect(await judged("down")).toBe("G6_E_HARM_JUDGE_FAILED");
  expect(await judged("blocked anyway", { action_type: "payment" })).toContain(
    "G6_E_BALLISTIC_ACTION_BLOCKED",
  );
  expect(asked).not.toContain("blocked anyway");

  const pending = judged("slow");
  await expect.poll(() => asked).toContain("slow");
  expect(await judged(says("allow"))).toBe("G6_E_GATE_OK");
  await admin(server.operator, "halt", { agent_id: agent.id });
  slow.resolve(says("allow"));
  expect(await pending).toBe("GOV_SUSPENDED");

  const rulings = (await allEvents(server.log)).filter(({ type }) => type === "ActionJudged");
  const expected = ["allow", "allow", "block", "failed", "failed", "allow", "allow"];
  expect(rulings).toMatchObject(
    expected.map((judgement) => ({ data: { judgement, model: "mock-model" } })),
  );
});

test("a policy file is applied when it has changed, and approvals and halts outlast a restart", async () => {
  const dataDir = temporaryDirectory();
  const path = join(temporaryDirectory(), "policy.yaml");
  const options = { dataDir, env: { UNITARES_POLICY_FILE: path } };
  writeFileSync(path, "approval_minutes: soon");
  await expect(startServer(options)).rejects.toThrow(
    `${path}:1:1: approval_minutes: must be a number`,
  );

  writeFileSync(path, "approval_minutes: 5");
  let server = await startServer(options);
  onTestFinished(() => server.stop());
  expect(await admin(server.operator, "status")).toMatchObject({
    version: 1,
    policy: { approval_minutes: 5 },
  });
  await admin(server.operator, "policy_apply", { source: "approval_minutes: 6" });
  const agent = await server.rest.onboard();
  await admin(server.operator, "approve", {
    approval_id: (await evaluate(agent, SECRET_READ)).approval.id,
  });
  await admin(server.operator, "halt", { scope: "workflow", target: "nightly" });

  await server.stop();
  server = await startServer(options);
  expect(await admin(server.operator, "status")).toMatchObject({
    version: 2,
    halts: [{ target: "nightly" }],
  });
  expect((await evaluate(agent.via(server.rest), SECRET_READ)).may_proceed).toBe(true);
  expect((await evaluate(agent.via(server.rest), SECRET_READ)).may_proceed).toBe(false);

  await server.stop();
  writeFileSync(path, "approval_minutes: 7");
  server = await startServer(options);
  expect(await admin(server.operator, "status")).toMatchObject({
    version: 3,
    policy: { approval_minutes: 7 },
  });
});
