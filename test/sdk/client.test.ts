import { inspect } from "node:util";
import { Client } from "@unitares/sdk";
import { expect, test } from "vitest";
import { useServer } from "../support/server.ts";
import { agentsNamed, relayTo, uniqueName } from "./observe.ts";

const server = useServer();
const connect = (url = server.url) => new Client({ url });

test("a write whose reply is lost is retried and counts once", async () => {
  let attempts = 0;
  const { url } = await relayTo(server, async (_, forward) => {
    const reply = await forward();
    return attempts++ % 2 === 0 ? { status: 502 } : reply;
  });
  const name = uniqueName();
  const agent = await connect(url).onboard({ name });
  await agent.checkIn({ response_text: "Tidied the loader" });
  expect(attempts).toBe(4);
  expect(await agentsNamed(server, name)).toMatchObject([{ id: agent.id, updates: 1 }]);
});

test("a caller's own idempotency key holds across clients", async () => {
  const agent = await connect().onboard();
  const again = await connect().resume(agent.credentials);
  const options = { idempotencyKey: "step-1" };
  const first = await agent.checkIn({ response_text: "Step one" }, options);
  expect(await again.checkIn({ response_text: "Step one" }, options)).toEqual(first);
  await expect(again.checkIn({ response_text: "Step two" }, options)).rejects.toMatchObject({
    code: "IDEMPOTENCY_CONFLICT",
  });
});

test("a refusal carries the server's code and words", async () => {
  const agent = await connect().onboard();
  await expect(agent.checkIn({ confidence: 7 })).rejects.toMatchObject({
    name: "RefusedError",
    code: "PARAMETER_ERROR",
    message: expect.stringContaining("confidence"),
  });
});

test("a session that the server no longer knows is renewed, and a revoked one is not", async () => {
  const agent = await connect().onboard();
  Object.assign(agent.identity, { client_session_id: "expired" });
  expect(await agent.checkIn()).toMatchObject({ action: "proceed" });
  const operator = new Client({ url: server.url, token: server.operatorToken });
  await operator.call("agent", { action: "revoke", agent_id: agent.id });
  await expect(agent.checkIn()).rejects.toMatchObject({ code: "SESSION_ERROR" });
});

test("resuming never yields another identity", async () => {
  const [agent, other] = [await connect().onboard(), await connect().onboard()];
  const body = JSON.stringify({ result: other.identity });
  const { url } = await relayTo(server, () => ({ status: 200, body }));
  await expect(connect(url).resume(agent.credentials)).rejects.toMatchObject({
    name: "IdentityDriftError",
  });
  await expect(connect().resume({ agent_uuid: "" })).rejects.toThrow("needs the agent_uuid");
});

test("spawns a child in a strict zone", async () => {
  const parent = await connect().onboard({ zone: "production" });
  const child = await parent.spawn({ name: "helper" });
  expect(await child.call("agent")).toMatchObject({
    parent_agent_id: parent.id,
    zone: "production",
  });
});

test("logging an agent shows none of its secrets", async () => {
  const agent = await new Client({ url: server.url, token: server.operatorToken }).onboard();
  const shown = inspect(agent, { depth: 9 }) + JSON.stringify(agent);
  expect(shown).toContain(agent.id);
  const { agent_uuid, client_session_id, continuity_token } = agent.identity;
  for (const secret of [agent_uuid, client_session_id, continuity_token, server.operatorToken])
    expect(shown).not.toContain(secret);
});
