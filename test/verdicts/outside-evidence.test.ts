import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryDirectory } from "@unitares/testing";
import { expect, test } from "vitest";
import { runCli } from "../support/cli.ts";
import { type Reply, Rest } from "../support/rest.ts";
import { useServer } from "../support/server.ts";
import { PASSED } from "./steps.ts";

const UNITARES_EVIDENCE_TOKEN = "a-token-that-only-ci-holds";
const server = useServer({ env: { UNITARES_EVIDENCE_TOKEN } });

async function post(token: string | undefined, evidence: object): Promise<Reply> {
  const response = await new Rest(server.url, token).fetch("/v1/evidence", {
    method: "POST",
    body: JSON.stringify(evidence),
  });
  return { status: response.status, ...((await response.json()) as Reply) };
}

test("only CI's token or the operator's earns a weight above 0.65", async () => {
  const agent = await server.rest.onboard();
  const evidence = { agent_id: agent.id, outcome_type: "test_passed" };
  for (const token of [undefined, "a-guess-at-the-token", agent.session]) {
    expect((await post(token, evidence)).status).toBe(401);
  }
  expect(await post(UNITARES_EVIDENCE_TOKEN, evidence)).toMatchObject({
    corroboration_grade: "externally_verified",
    evidence_weight: 1,
  });
  expect(
    await post(server.operatorToken, { ...evidence, verification_source: "server_observation" }),
  ).toMatchObject({ evidence_weight: 0.85 });
});

test("CI's token is good for nothing else", async () => {
  const agent = await server.rest.onboard();
  const reply = await new Rest(server.url, UNITARES_EVIDENCE_TOKEN).call("agent", {
    action: "pause",
    agent_id: agent.id,
  });
  expect(reply.error_code).toBe("PERMISSION_DENIED");
});

test("bad evidence is refused by name", async () => {
  const nobody = "00000000-0000-8000-8000-000000000000";
  expect(await post(UNITARES_EVIDENCE_TOKEN, { agent_id: nobody })).toMatchObject({
    status: 400,
    parameter: "outcome_type",
  });
  expect(
    (await post(UNITARES_EVIDENCE_TOKEN, { agent_id: nobody, outcome_type: "test_failed" })).status,
  ).toBe(404);
});

test("CI can contradict what the agent said of the same prediction, until it is paused", async () => {
  const agent = await server.rest.onboard();
  for (let run = 0; run < 7; run++) {
    const { prediction_id } = await agent.checkIn({ confidence: 0.9 });
    await agent.call("outcome_event", { ...PASSED, prediction_id });
    const evidence = { agent_id: agent.id, outcome_type: "test_failed", prediction_id };
    expect((await post(UNITARES_EVIDENCE_TOKEN, evidence)).prediction_binding).toBe("registry");
  }
  expect((await agent.checkIn()).decision).toMatchObject({
    action: "pause",
    reason: expect.stringContaining("0 of the last 7 CI runs"),
  });
});

test("unitares evidence junit records a run once, however often it is sent", async () => {
  const agent = await server.rest.onboard();
  const { prediction_id } = await agent.checkIn({ confidence: 0.9 });
  const file = join(temporaryDirectory(), "junit.xml");
  const cases =
    '<testcase name="a"/><testcase name="b"/><testcase name="c"/><testcase name="d"><failure/></testcase>';
  writeFileSync(file, `<testsuites><testsuite name="s">${cases}</testsuite></testsuites>`);
  const args = [
    "evidence",
    "junit",
    file,
    "--agent",
    agent.id,
    "--prediction",
    prediction_id,
    "--url",
    server.url,
  ];

  const first = await runCli(args, { UNITARES_EVIDENCE_TOKEN });
  expect(first).toMatchObject({
    code: 0,
    stdout: "Recorded test_failed (3 passed, 1 failed, 0 skipped) as externally_verified.\n",
  });
  const again = await runCli([...args, "--json"], { UNITARES_EVIDENCE_TOKEN });
  expect(JSON.parse(again.stdout)).toMatchObject({
    outcome_score: 0.75,
    prediction_binding: "registry",
  });
  const [changed, stranger] = await Promise.all([
    runCli([...args, "--prediction", "p-other"], { UNITARES_EVIDENCE_TOKEN }),
    runCli(args, { UNITARES_EVIDENCE_TOKEN: "not-the-token" }),
  ]);
  expect(changed).toMatchObject({ code: 1, stderr: expect.stringContaining("a new --run-id") });
  expect(stranger).toMatchObject({ code: 1, stderr: expect.stringContaining("accept this token") });
  expect(await agent.call("calibration")).toMatchObject({ total_samples: 1, accuracy: 0 });
});
