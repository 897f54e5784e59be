import { writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  agentEstimate,
  agentProfile,
  agentStanding,
  type LoggedEvent,
  positionId,
} from "@unitares/contracts";
import { ask } from "@unitares/event-log";
import { temporaryDirectory } from "@unitares/testing";
import { beforeAll, expect, test } from "vitest";
import { runTrial } from "../../services/audit/src/past/trial-thread.ts";
import { runCli } from "../support/cli.ts";
import { allEvents } from "../support/log.ts";
import type { Agent, Reply } from "../support/rest.ts";
import { useServer } from "../support/server.ts";
import { type Cast, playScenario, SCENARIO_ENV, succeeded } from "./scenario.ts";
import { cliJson, exported } from "./support.ts";

const server = useServer({ env: SCENARIO_ENV });
let cast: Cast;
let bundle: string;
let events: LoggedEvent<Reply>[];

beforeAll(async () => {
  cast = await playScenario(server.url, server.operatorToken);
  bundle = await exported(server.dataDir);
  events = (await allEvents(server.log)) as LoggedEvent<Reply>[];
});

const audit = (args: object) => server.operator.call("audit", args);
const trial = (policy: string) => audit({ action: "try_policy", policy });
const all = (type: string) => events.filter((event) => event.type === type);
const idOf = (event?: LoggedEvent) => positionId("e", (event as LoggedEvent).position);
const typesOf = (shown: Reply[]) => shown.map(({ type }) => type);

/** What the services say now, and a time that lies after it and before anything later. */
async function present({ id: agent }: Agent) {
  const asking = { partition: server.log.partitionOf(agent) };
  const state = {
    profile: await ask(server.log, agentProfile, { agent }, asking),
    standing: await ask(server.log, agentStanding, { agent }, asking),
    estimate: await ask(server.log, agentEstimate, { agent }, asking),
  };
  const at = Date.now();
  await expect.poll(() => Date.now(), { interval: 1 }).toBeGreaterThan(at);
  return { at: new Date(at).toISOString(), ...state };
}

test("a pause is explained from its check-in, with the outcomes behind it", async () => {
  const id = idOf(all("AgentPaused")[0]);
  const { chain, context } = await audit({ action: "explain", id });
  expect(typesOf(chain).slice(0, 4)).toEqual([
    "CheckInReceived",
    "StateEstimated",
    "VerdictIssued",
    "AgentPaused",
  ]);
  expect(chain[1].cause).toBe(chain[0].id);
  expect(chain[1].summary).toMatch(
    /Evidence of \w+ stood at [\d.]+ \(1 pauses\), from 0 successes/,
  );
  expect(typesOf(context)).toEqual(
    expect.arrayContaining(["PolicyApplied", "AgentOnboarded", "OutcomeRecorded"]),
  );

  const [offline, printed] = await Promise.all([
    cliJson(["audit", "explain", id, "--bundle", bundle]),
    runCli(["audit", "explain", id, "--data-dir", server.dataDir]),
  ]);
  expect(offline).toEqual({ code: 0, chain, context });
  expect(printed.stdout).toContain(chain[2].summary);
  const fromRequest = await audit({ action: "explain", id: chain[0].id });
  expect(typesOf(fromRequest.chain)).toEqual(expect.arrayContaining(typesOf(chain)));
});

test("a gate decision is explained by the id in its reply", async () => {
  const proposal = { action_type: "read_file", target_resource: "~/.aws/credentials" };
  const reply = await cast.gated.call("action_gate", { action: "evaluate", proposal });
  const { chain } = await audit({ action: "explain", id: reply.decision_id });
  expect(new Set(typesOf(chain))).toEqual(
    new Set(["ActionProposed", "ActionDecided", "ApprovalOpened"]),
  );
  expect(chain[0].summary).toContain("read_file on ~/.aws/credentials");
});

test("a past state is what the services answered at that time", async () => {
  const agent = await server.rest.onboard();
  const child = await server.rest.onboard({
    parent_agent_id: agent.uuid,
    spawn_reason: "subagent",
  });
  const halt = (action: string, target: object) =>
    server.operator.call("gate_admin", { action, reason: "A drill", ...target }).then(succeeded);
  const steps: [Agent, () => Promise<unknown>][] = [
    [agent, () => agent.checkIn()],
    [agent, () => agent.failUntilPaused()],
    [agent, () => server.operator.call("agent", { action: "resume", agent_id: agent.id })],
    [child, () => halt("halt", { agent_id: agent.id })],
    [child, () => halt("reinstate", { agent_id: agent.id })],
    [agent, () => halt("halt", { scope: "fleet" })],
    [agent, () => halt("reinstate", { scope: "fleet" })],
  ];
  const states = [];
  for (const [whose, step] of steps) {
    await step();
    states.push({ agent_id: whose.id, ...(await present(whose)) });
  }
  const paused = states.map(({ standing }) => standing?.paused);
  expect(paused).toEqual([false, true, false, true, false, true, false]);
  for (const then of states) {
    const { agent_id, at } = then;
    expect(await audit({ action: "state", agent_id, at })).toEqual({ success: true, ...then });
  }

  const inspect = ["inspect", agent.id, "--at", states[1]?.at ?? ""];
  const [offline, printed] = await Promise.all([
    exported(server.dataDir).then((later) => cliJson([...inspect, "--bundle", later])),
    runCli([...inspect, "--data-dir", server.dataDir]),
  ]);
  expect(offline).toEqual({ code: 0, ...states[1] });
  expect(printed.stdout).toMatch(/Status +paused: /);
});

test.each([
  [{ action: "explain", id: "e-0-99999-0" }, "NOT_FOUND"],
  [{ action: "explain", id: "e-77-1-0" }, "NOT_FOUND"],
  [{ action: "explain", id: "nineteen" }, "PARAMETER_ERROR"],
  [{ action: "state", at: "2001-01-01T00:00:00Z" }, "NOT_FOUND"],
  [{ action: "state", at: "01/02/2030" }, "PARAMETER_ERROR"],
  [{ action: "try_policy", policy: "coherence: sideways" }, "PARAMETER_ERROR"],
])("%j is refused with %s", async (args, error_code) => {
  expect(await audit({ agent_id: cast.steady.id, ...args })).toMatchObject({ error_code });
  expect(await cast.steady.call("audit", args)).toMatchObject({ error_code: "PERMISSION_DENIED" });
});

test("the policy that was in force flips nothing, and check-ins go on meanwhile", async () => {
  const both = [trial("coherence: legacy"), trial("coherence: legacy")];
  const turnedAway = Promise.race(both.map((each) => each.then(JSON.stringify, String)));
  expect(await turnedAway).toContain("1 policy trial at a time");
  const trying = Promise.any(both.map(async (each) => succeeded(await each)));
  expect(await cast.steady.checkIn()).toMatchObject({ success: true });
  const { totals, flips, complete, limits } = await trying;
  expect({ flips, complete }).toEqual({ flips: [], complete: true });
  expect(totals.verdict.tried).toBeGreaterThanOrEqual(all("VerdictIssued").length);
  expect(totals.gate.tried).toBeGreaterThanOrEqual(3);
  expect(limits[0]).toContain("How agents would have reacted");
});

test("a trial that runs out of time says so", async () => {
  const { log } = server;
  const worker = new URL("../../libs/cli/src/replay/trial-worker.ts", import.meta.url);
  const slow = {
    allPartitions: log.allPartitions,
    head: (partition: number) => log.head(partition),
    read: (range: Parameters<typeof log.read>[0]) => log.read({ ...range, to: 1 }),
  };
  expect(await runTrial(slow, worker, "{}", 0)).toMatchObject({ complete: false });
});

test("observe mode would have let the pause and the held action through", async () => {
  const { flips } = await trial("governance_zones: {development: {mode: observe}}");
  const observed = { zone: "development", reason: "mode: observe" };
  const paused = flips.find((flip: Reply) => flip.kind === "verdict");
  expect(paused).toMatchObject({ ...observed, to: `${paused.from} (observed)` });
  expect(flips).toContainEqual(expect.objectContaining({ kind: "gate", ...observed }));
});

test("the basin study flips exactly the basins that grounded coherence puts lower", async () => {
  const file = join(temporaryDirectory(), "grounded.yaml");
  writeFileSync(file, "\ufeffcoherence: grounded\r\n", "utf16le");
  const [{ totals, flips }, printed] = await Promise.all([
    cliJson(["audit", "replay", bundle, "--policy", file]),
    runCli(["audit", "replay", bundle, "--policy", file]),
  ]);
  const estimates = new Map(all("StateEstimated").map((event) => [idOf(event), event.data]));
  const lowered = all("VerdictIssued").filter(({ position, cause = [0, 0], data }) => {
    const id = positionId("e", { ...position, sequence: cause[0], index: cause[1] });
    const grounded = estimates.get(id)?.grounded;
    return (grounded < 0.4 && data.basin !== "low") || (grounded < 0.45 && data.basin === "high");
  });
  expect(lowered.length).toBeGreaterThan(0);
  expect(totals.basin).toEqual({ tried: all("VerdictIssued").length, flipped: lowered.length });
  const basins = (flips as Reply[]).filter(({ kind }) => kind === "basin");
  expect(lowered.map(idOf)).toContain(basins[0]?.examples[0].id);
  expect(printed.stdout).toMatch(/basin +development +\w+ +\w+ +coherence: grounded +\d+/);
});
