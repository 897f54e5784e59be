import { randomBytes } from "node:crypto";
import { loopbackServer, type MockReply, type ReceivedRequest } from "@unitares/testing";
import { Webhook } from "standardwebhooks";
import { afterAll, beforeAll, expect, test } from "vitest";
import { allCommits, allEvents } from "../support/log.ts";
import type { Reply } from "../support/rest.ts";
import { startServer, type TestServer } from "../support/server.ts";

const [secret, older, pagers] = [0, 1, 2].map(
  () => `whsec_${randomBytes(32).toString("base64")}`,
) as [string, string, string];

let reply: MockReply = { status: 204 };
const receiver = await loopbackServer(({ path }) => (path === "/pager" ? { status: 200 } : reply));
const env = {
  UNITARES_PARTITIONS: "2",
  UNITARES_WEBHOOK_URL: `${receiver.url}/private-path`,
  UNITARES_WEBHOOK_SECRET: `${secret},${older}`,
  UNITARES_WEBHOOK_PAGER_URL: `${receiver.url}/pager`,
  UNITARES_WEBHOOK_PAGER_SECRET: pagers,
  UNITARES_WEBHOOK_PAGER_EVENTS: "agent.suspended",
};
let server: TestServer;

beforeAll(async () => {
  server = await startServer({ env });
});
afterAll(async () => {
  await server.stop();
  await receiver.stop();
});

/** By the format's reference library, which throws unless the signature is good. */
const opened = ({ body, headers }: ReceivedRequest, key = secret) =>
  new Webhook(key).verify(body, headers as Record<string, string>) as Reply;
const about = (text: string, path = "/private-path") =>
  receiver.requests.filter((request) => request.path === path && request.body.includes(text));
const results = async () =>
  (await allEvents(server.log))
    .filter(({ type }) => type === "WebhookAttempted")
    .map(({ data }) => data as Reply);
const pause = (agent_id: string) => server.operator.call("agent", { action: "pause", agent_id });

test("a hold, a pause, a suspension and a halt are each sent once, signed", async () => {
  const agent = await server.rest.onboard({ name: "reader" });
  const proposal = { action_type: "read_file", target_resource: "~/.ssh/id_rsa" };
  const { approval } = await agent.call("action_gate", { proposal });
  await pause(agent.id);
  await server.operator.call("gate_admin", { action: "halt", agent_id: agent.id, reason: "Odd" });
  await server.operator.call("gate_admin", {
    action: "halt",
    scope: "workflow",
    target: "nightly",
  });
  await expect.poll(results).toHaveLength(5);

  const messages = about("").map((request) => opened(request));
  expect(Object.fromEntries(messages.map(({ type, data }) => [type, data]))).toMatchObject({
    "action.held": { agent_name: "reader", approval_id: approval.id, action_type: "read_file" },
    "agent.paused": { agent_id: agent.id, needs: "operator" },
    "agent.suspended": { agent_id: agent.id, reason: "Odd" },
    "halt.imposed": { scope: "workflow", target: "nightly" },
  });
  expect(about("").map((request) => opened(request, older))).toEqual(messages);
  const paged = about("", "/pager");
  expect(paged.map((request) => opened(request, pagers).type)).toEqual(["agent.suspended"]);
  expect(() => paged.map((request) => opened(request))).toThrow("signature");
});

test("a redirect is not followed, and a message outlasts a restart under the same id", async () => {
  reply = { status: 307, headers: { location: "/elsewhere" } };
  const agent = await server.rest.onboard();
  await pause(agent.id);
  await expect.poll(results).toContainEqual(expect.objectContaining({ failure: "HTTP 307" }));
  await server.stop();
  const before = about(agent.id).length;

  reply = { status: 200 };
  server = await startServer({ env, dataDir: server.dataDir });
  const delivered = async () => (await results()).filter(({ result }) => result === "delivered");
  await expect.poll(delivered).toHaveLength(6);
  const attempts = about(agent.id);
  expect(attempts).toHaveLength(before + 1);
  expect(
    new Set(attempts.map(({ headers, body }) => `${String(headers["webhook-id"])} ${body}`)).size,
  ).toBe(1);
  expect(about("", "/elsewhere")).toEqual([]);
  expect(about("action.held")).toHaveLength(1);
}, 60_000);

test("a receiver that is gone is given up on, and the log holds no secret or address", async () => {
  reply = { status: 410 };
  await pause((await server.rest.onboard()).id);
  await expect.poll(results).toContainEqual(expect.objectContaining({ result: "abandoned" }));
  const log = (await allCommits(server.log)).flatMap(({ lines }) => lines).join();
  expect(log).toContain("WebhooksConfigured");
  for (const text of [secret, older, pagers]) expect(log).not.toContain(text.slice(6));
  expect(log).not.toContain("private-path");
});
