import { randomUUID } from "node:crypto";
import { expect, onTestFinished, test } from "vitest";
import { Rest } from "../support/rest.ts";
import { startServer, useServer } from "../support/server.ts";

const server = useServer({
  env: { UNITARES_PARTITIONS: "3", UNITARES_RESIDENTS: "Vigil, Sentinel" },
});
const denied = { success: false, error_code: "PERMISSION_DENIED" };
const noSession = { success: false, error_code: "SESSION_ERROR" };

test("an onboarding with no proof always mints, and an anchor always returns one identity", async () => {
  const uuidOf = async (args: object) => (await server.rest.call("onboard", args)).uuid;
  expect(await uuidOf({ name: "twin" })).not.toBe(await uuidOf({ name: "twin" }));
  const anchored = { client_session_id: "agent:/thread-7", orchestrated: true };
  const uuid = await uuidOf(anchored);
  expect(await uuidOf(anchored)).toBe(uuid);
  expect(await uuidOf({ ...anchored, force_new: true })).not.toBe(uuid);
  expect(
    await server.rest.call("sync_state", { client_session_id: "agent:/thread-7" }),
  ).toMatchObject({ success: true });
  expect(
    await server.rest.call("sync_state", { client_session_id: "agent:/thread-8" }),
  ).toMatchObject(noSession);
});

test("the secret resumes and acts; the public id only reads", async () => {
  const agent = await server.rest.onboard();
  const { rest } = server;
  expect(await agent.call("identity")).toMatchObject({ uuid: agent.uuid, is_new: false });
  expect(await rest.call("sync_state", { agent_id: agent.uuid })).toMatchObject({ success: true });
  expect(
    await rest.call("sync_state", { continuity_token: agent.onboarding.continuity_token }),
  ).toMatchObject({ success: true });

  expect(await rest.call("sync_state", { agent_id: agent.id })).toMatchObject(noSession);
  expect(await rest.call("identity", { agent_uuid: agent.id })).toMatchObject({ success: false });
  expect(await rest.call("onboard", { parent_agent_id: agent.id })).toMatchObject(denied);
  const record = await rest.call("agent", { agent_id: agent.id });
  expect(record).toMatchObject({ total_updates: 2 });
  expect(JSON.stringify(record)).not.toContain(agent.uuid);
});

test("a failed proof never mints", async () => {
  const unknown = await server.rest.call("identity", { agent_uuid: randomUUID(), resume: true });
  expect(unknown).toMatchObject({
    error_code: "NOT_FOUND",
    recovery: { reason: "uuid_not_found" },
  });
  expect(await server.rest.call("identity", { client_session_id: "stale" })).toMatchObject(
    noSession,
  );
});

test("a lineage shares a partition and is listed in pages", async () => {
  const parent = await server.rest.onboard();
  const children = await Promise.all(
    Array.from({ length: 7 }, () => server.rest.onboard({ parent_agent_id: parent.uuid })),
  );
  expect(new Set([parent, ...children].map(({ id }) => server.log.partitionOf(id))).size).toBe(1);

  const page = (cursor?: string) =>
    server.rest.call("agent", { action: "list", parent_agent_id: parent.id, limit: 4, cursor });
  const first = await page();
  const second = await page(first.next_cursor);
  expect([...first.agents, ...second.agents].map(({ id }) => id)).toEqual(
    children.map(({ id }) => id).sort(),
  );
  expect(second.next_cursor).toBeNull();
});

test("only an operator pauses, resumes, archives, revokes or edits another agent", async () => {
  const [agent, other] = await Promise.all([server.rest.onboard(), server.rest.onboard()]);
  await agent.failUntilPaused();
  for (const action of ["pause", "resume", "archive", "revoke", "update"]) {
    expect(await other.call("agent", { action, agent_id: agent.uuid })).toMatchObject(denied);
  }
  expect(await agent.call("agent", { action: "resume", agent_id: agent.uuid })).toMatchObject(
    denied,
  );
  expect(await other.call("history", { agent_id: agent.id })).toMatchObject(denied);
  expect(await other.call("system", { action: "rebuild" })).toMatchObject(denied);
  expect(await agent.checkIn()).toMatchObject({ error_code: "AGENT_PAUSED" });

  await server.operator.call("agent", { action: "resume", agent_id: agent.id });
  expect(await agent.checkIn()).toMatchObject({ success: true });
});

test("revocation ends a session for writes and reads alike", async () => {
  const agent = await server.rest.onboard();
  await server.operator.call("agent", { action: "revoke", agent_id: agent.id });
  for (const tool of [
    "sync_state",
    "get_governance_metrics",
    "history",
    "identity",
    "onboard",
    "self_recovery",
  ]) {
    expect(await agent.call(tool), tool).toMatchObject(noSession);
  }
  expect(await agent.call("outcome_event", { outcome_type: "test_passed" })).toMatchObject(
    noSession,
  );
});

test("an agent's history pages through every event once, in either order", async () => {
  const agent = await server.rest.onboard();
  for (let step = 0; step < 3; step++) await agent.checkIn();
  const types = ["CheckInReceived", "StateEstimated", "VerdictIssued"];
  const events = [];
  for (let cursor: string | null | undefined; cursor !== null; ) {
    const page = await agent.call("history", { order: "oldest", limit: 4, types, cursor });
    events.push(...page.events);
    cursor = page.next_cursor;
  }
  expect(events.map(({ type }) => type)).toEqual([...types, ...types, ...types]);
  expect(events[2]).toMatchObject({ writer: "policy", cause: events[1].id });
  expect((await agent.call("history", { types })).events).toEqual(events.toReversed());
});

test("orphans are previewed by anyone and archived by an operator; residents stay; a check-in restores", async () => {
  const [orphan, resident] = await Promise.all([
    server.rest.onboard(),
    server.rest.onboard({ name: "Sentinel" }),
  ]);
  const everyone = { max_age_hours: 0, max_updates: 0 };
  const statuses = () =>
    Promise.all([orphan, resident].map(async (agent) => (await agent.call("agent")).status));
  const preview = await server.rest.call("archive_orphan_agents", everyone);
  expect(
    await server.rest.call("archive_orphan_agents", { ...everyone, dry_run: "false" }),
  ).toMatchObject(denied);
  expect(await statuses()).toEqual(["active", "active"]);

  const done = await server.operator.call("archive_orphan_agents", { ...everyone, dry_run: false });
  expect(done.archived_count).toBe(preview.would_archive_count);
  expect(await statuses()).toEqual(["archived", "active"]);
  await orphan.checkIn();
  expect(await statuses()).toEqual(["active", "active"]);
});

test("beyond loopback it needs a credential to start, and one or a session on every call", async () => {
  await expect(startServer({ host: "0.0.0.0" })).rejects.toThrow(/UNITARES_ENROLMENT_TOKEN/);
  const token = randomUUID();
  const exposed = await startServer({
    host: "0.0.0.0",
    env: { UNITARES_ENROLMENT_TOKEN: token, UNITARES_ENROLMENT_NAMES: "ci-*" },
  });
  onTestFinished(() => exposed.stop());
  const enrolled = new Rest(exposed.url, token);

  for (const tool of ["onboard", "observe", "no_such_tool"])
    await expect(exposed.rest.call(tool)).rejects.toThrow(/401/);
  expect(await enrolled.call("onboard", { name: "Vigil" })).toMatchObject(denied);
  expect(
    await enrolled.call("onboard", { name: "ci-1", client_session_id: "mine", orchestrated: true }),
  ).toMatchObject(denied);
  const agent = (await enrolled.onboard({ name: "ci-1", zone: "development" })).via(exposed.rest);
  expect(agent.onboarding.zone).toBe("production");
  expect(await agent.checkIn()).toMatchObject({ success: true });
  expect(await agent.call("onboard", { force_new: true })).toMatchObject(denied);

  const { uuid, continuity_token } = agent.onboarding;
  expect(await enrolled.call("identity", { agent_uuid: uuid })).toMatchObject(noSession);
  expect(await enrolled.call("sync_state", { agent_uuid: uuid })).toMatchObject(noSession);
  expect(await enrolled.call("identity", { agent_uuid: uuid, continuity_token })).toMatchObject({
    uuid,
  });
});
