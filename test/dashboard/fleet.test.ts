import { beforeAll, expect, test } from "vitest";
import type { Agent, Reply } from "../support/rest.ts";
import { useServer } from "../support/server.ts";
import { Session } from "./session.ts";

const server = useServer();
let session: Session;
let parent: Agent;
let child: Agent;
let grandchild: Agent;
let failing: Agent;

const names = async (wanted: object) =>
  (await session.read("fleetRows", wanted)).rows.map(({ name }: Reply) => name);
const rowOf = async ({ id }: Agent): Promise<Reply> =>
  (await session.read("fleetRows", { id })).rows[0];
const gate = (args: object) => server.operator.call("gate_admin", args);

beforeAll(async () => {
  session = await Session.of(server.operator);
  parent = await server.rest.onboard({ name: "Parent" });
  child = await server.rest.onboard({ name: "child", parent_agent_id: parent.uuid });
  grandchild = await server.rest.onboard({ name: "grandchild", parent_agent_id: child.uuid });
  failing = await server.rest.onboard({ name: "100%_failing", zone: "staging" });
  const idle = await server.rest.onboard({ name: "idle" });
  await server.operator.call("agent", { action: "archive", agent_id: idle.id, reason: "Idle" });
  await parent.checkIn();
  await failing.failUntilPaused();
});

test("the most urgent comes first, with its reason, and archived agents are left out", async () => {
  expect(await names({})).toEqual(["100%_failing", "Parent", "child", "grandchild"]);
  expect(await names({ states: ["archived"] })).toEqual(["idle"]);
  expect(await rowOf(failing)).toMatchObject({
    state: "paused",
    needs: "self",
    zone: "staging",
    reason: expect.stringContaining("Claimed 0.95"),
  });
  expect(await session.read("fleetCounts")).toEqual(
    expect.arrayContaining([
      { zone: "staging", state: "paused", agents: 1 },
      { zone: "development", state: "new", agents: 2 },
    ]),
  );
});

test.each([
  [{ search: "CHILD" }, ["child", "grandchild"]],
  [{ search: "%" }, ["100%_failing"]],
  [{ search: "_" }, ["100%_failing"]],
  [{ search: "' or ''='" }, []],
  [{ zone: "staging" }, ["100%_failing"]],
  [{ sort: "name", descending: true, offset: 1, limit: 2 }, ["grandchild", "child"]],
  [{ sort: "risk", limit: 2 }, ["Parent", "100%_failing"]],
  [{ sort: "risk", descending: true, limit: 1 }, ["100%_failing"]],
])("%j selects %j", async (wanted, expected) => {
  expect(await names(wanted)).toEqual(expected);
});

test("a lineage, the start of an id and a page after an id are found", async () => {
  expect(await names({ lineage: parent.id, sort: "name" })).toEqual([
    "child",
    "grandchild",
    "Parent",
  ]);
  expect(await rowOf(grandchild)).toMatchObject({
    root: parent.id,
    parent: { id: child.id, name: "child" },
  });
  expect(await names({ search: child.id.slice(0, 13).toUpperCase() })).toEqual(["child"]);
  const { rows } = await session.read("fleetRows", { sort: "id" });
  expect(await session.read("fleetRows", { sort: "id", after: rows[1].id })).toMatchObject({
    total: 2,
    rows: rows.slice(2),
  });
});

test("a suspension shows on the agent and its descendants, and only there", async () => {
  await gate({ action: "halt", agent_id: child.id, reason: "Left its sandbox" });
  expect(await rowOf(child)).toMatchObject({
    state: "suspended",
    needs: "operator",
    reason: "Left its sandbox",
  });
  expect(await rowOf(grandchild)).toMatchObject({ state: "suspended", needs: null });
  expect(await rowOf(parent)).toMatchObject({ state: "healthy" });
  expect((await server.rest.call("observe")).aggregate.paused_now).toBe(3);
  await gate({ action: "reinstate", agent_id: child.id, reason: "Fixed" });
  expect(await names({ states: ["suspended"] })).toEqual([]);
});

test("a policy that tightens an agent's zone shows, and one that would loosen it does not", async () => {
  const apply = (agents: object) =>
    gate({ action: "policy_apply", source: JSON.stringify({ agents }) });
  await apply({
    "*child": { governance_zone: "sandbox" },
    "100*": { governance_zone: "development" },
  });
  const late = await server.rest.onboard({ name: "latechild" });
  expect(await names({ zone: "sandbox", sort: "name" })).toEqual([
    "child",
    "grandchild",
    "latechild",
  ]);
  expect(await rowOf(failing)).toMatchObject({ zone: "staging" });
  await apply({ Parent: { governance_zone: "staging" } });
  expect(await rowOf(late)).toMatchObject({ zone: "development" });
  expect(await rowOf(parent)).toMatchObject({ zone: "staging" });
});

test("a trail is the latest thirty risks, and a rebuild gives the same rows", async () => {
  const agent = await server.rest.onboard();
  const risks: number[] = [];
  for (let step = 0; step < 36; step++) {
    const { metrics, prediction_id } = await agent.checkIn({
      response_text: `Step ${"abcdef"[step % 6]}`,
      confidence: 0.9,
    });
    risks.push(metrics.risk);
    const passes = step < 31;
    await agent.call("outcome_event", {
      prediction_id,
      outcome_type: passes ? "test_passed" : "test_failed",
      detail: { tool: "pytest", exit_code: passes ? 0 : 1 },
    });
    // A read cuts the batch, which a rebuild will not.
    if (step % 10 === 0) await rowOf(agent);
  }
  const { trail } = await rowOf(agent);
  expect(new Set(trail).size).toBeGreaterThan(2);
  expect(trail).toEqual(risks.slice(-30).map((risk) => expect.closeTo(risk, 1.6)));

  const before = await session.read("fleetRows");
  await server.operator.call("system", { action: "rebuild" });
  expect(await session.read("fleetRows")).toEqual(before);
});
