import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Agent, type Cycle, Resident, type ResidentOptions } from "@unitares/sdk";
import { freePort, temporaryDirectory } from "@unitares/testing";
import { afterEach, expect, test, vi } from "vitest";
import { useServer } from "../support/server.ts";

const server = useServer({ env: { UNITARES_RESIDENTS: "Scout" } });
afterEach(() => vi.unstubAllEnvs());

type Options = ResidentOptions<{ count: number }>;

/** Residents that share one anchor and one state, as runs of one program do. */
function program(common: Partial<Options> = {}) {
  const directory = temporaryDirectory();
  const files = {
    anchorFile: join(directory, "anchor.json"),
    stateFile: join(directory, "state.json"),
  };
  const agents: Agent[] = [];
  const warnings: string[] = [];
  const start = (options: Partial<Options> = {}) => {
    const { cycle = () => ({ summary: "Scanned the queue" }), ...rest } = { ...common, ...options };
    return new Resident({
      name: "Scout",
      url: server.url,
      warn: (message) => warnings.push(message),
      ...files,
      ...rest,
      cycle: (context: Cycle<{ count: number }>) => {
        agents.push(context.agent);
        return cycle(context);
      },
    });
  };
  return { ...files, directory, agents, warnings, start };
}

const pause = (agent: Agent | undefined) =>
  server.operator.call("agent", { action: "pause", agent_id: agent?.id, reason: "Audit" });

test("keeps its identity and its state from run to run", async () => {
  const { start, agents, anchorFile, stateFile } = program({
    persistent: true,
    async cycle({ loadState, saveState }) {
      await saveState({ count: ((await loadState()).count ?? 0) + 1 });
      return { summary: "Scanned the queue", complexity: 0.2, confidence: 0.9 };
    },
  });
  expect(await start().runOnce()).toMatchObject({ action: "proceed" });
  await start().runOnce();
  expect(agents[1]?.id).toBe(agents[0]?.id);
  expect(await agents[1]?.call("agent")).toMatchObject({
    total_updates: 2,
    tags: ["persistent", "autonomous"],
  });
  expect(JSON.parse(readFileSync(stateFile, "utf8"))).toEqual({ count: 2 });
  expect(JSON.parse(readFileSync(anchorFile, "utf8"))).toEqual(agents[1]?.credentials);
  expect(statSync(anchorFile).mode & 0o777).toBe(0o600);
});

test("two first runs at once end up as one identity", async () => {
  const { start, agents } = program();
  await Promise.all([start().runOnce(), start().runOnce()]);
  expect(agents[1]?.id).toBe(agents[0]?.id);
});

test("resumes from an anchor that holds only the UUID", async () => {
  const { start, agents, anchorFile } = program();
  const earlier = await server.rest.onboard();
  writeFileSync(anchorFile, JSON.stringify({ agent_uuid: earlier.uuid }));
  await start().runOnce();
  expect(agents[0]?.id).toBe(earlier.id);
});

test("refuses a fresh onboard until UNITARES_FIRST_RUN=1", async () => {
  const { start, agents } = program({ refuseFreshOnboard: true });
  await expect(start().runForever()).rejects.toMatchObject({ name: "IdentityBootstrapRefused" });
  vi.stubEnv("UNITARES_FIRST_RUN", "1");
  await start().runOnce();
  vi.unstubAllEnvs();
  await start().runOnce();
  expect(agents).toHaveLength(2);
});

test.each([
  ["", "is damaged"],
  ['{"agent_uuid": ""}', "is damaged"],
  ['{"agent_uuid": "8f14e45f-ceea-4e7a-9b1c-0a1b2c3d4e5f"}', "will not resume"],
])("never replaces the anchor %j with a new identity", async (text, message) => {
  const { start, anchorFile, agents } = program();
  writeFileSync(anchorFile, text);
  await expect(start().runForever()).rejects.toThrow(message);
  expect([readFileSync(anchorFile, "utf8"), agents]).toEqual([text, []]);
});

test("a persistent name that is not on the roster gets the remedy, and no anchor", async () => {
  const { start, anchorFile } = program({ name: "Stranger", persistent: true });
  await expect(start().runOnce()).rejects.toMatchObject({
    name: "ResidentRegistrationRefused",
    message: expect.stringContaining("UNITARES_RESIDENTS"),
    registration: { status: "not_on_roster", granted_tags: ["ephemeral"] },
  });
  expect(existsSync(anchorFile)).toBe(false);
  await start({ persistent: false }).runOnce();
  await expect(start().runOnce()).rejects.toThrow(`delete ${anchorFile}`);
});

test("a cycle that overruns is aborted, cannot save, and still has its log trimmed", async () => {
  const { start, directory, stateFile } = program();
  const logFile = join(directory, "log");
  writeFileSync(logFile, "1\n2\n3\n");
  let overran: Cycle<{ count: number }> | undefined;
  const cycle = (context: Cycle<{ count: number }>) => {
    overran = context;
    return new Promise<undefined>(() => undefined);
  };
  const resident = start({ cycleTimeoutMs: 300, logFile, maxLogLines: 2, cycle });
  // On a busy machine the first cycles may time out before they begin.
  while (!overran) await expect(resident.runOnce()).rejects.toThrow("took over 300 ms");
  expect(overran.signal.aborted).toBe(true);
  await expect(overran.saveState({ count: 1 })).rejects.toThrow("took over");
  expect([existsSync(stateFile), readFileSync(logFile, "utf8")]).toEqual([false, "2\n3\n"]);
});

test("a paused resident does no work, whatever its hook claims", async () => {
  const { start, agents } = program({ onPause: () => true });
  await start().runOnce();
  await pause(agents[0]);
  await expect(start().runOnce()).rejects.toMatchObject({
    name: "VerdictError",
    needs: "operator",
  });
  expect(agents).toHaveLength(1);
});

/** Fails the same test until the next check-in pauses. */
async function getStuck({ agent }: { agent: Agent }) {
  const detail = { tool: "pytest", command: "pytest -x", exit_code: 1 };
  for (let attempt = 0; attempt < 12; attempt++)
    await agent.recordOutcome({ outcome_type: "test_failed", detail });
  return { summary: "Ran the tests" };
}

test("a pause reaches onCheckIn and is thrown, and broken hooks change neither", async () => {
  const seen: string[] = [];
  const { start, warnings } = program({
    cycle: getStuck,
    onPause: () => Promise.reject(new Error("No plan")),
    onCheckIn: ({ action }) => {
      seen.push(action);
      throw new Error("Disk full");
    },
  });
  await expect(start().runOnce()).rejects.toThrow(
    /Verdict: pause.*self_recovery.*unitares inspect/,
  );
  expect(seen).toEqual(["pause"]);
  expect(warnings).toEqual([
    "Scout: onPause failed: No plan",
    "Scout: onCheckIn failed: Disk full",
  ]);
});

test("checks in once more after onPause has recovered", async () => {
  const reflection = "The fixture was stale. I will rebuild it before the next attempt.";
  const { start, agents } = program({
    cycle: getStuck,
    onPause: async (_, { agent }) => Boolean(await agent.recover({ action: "review", reflection })),
  });
  expect(await start().runOnce()).toMatchObject({ action: "proceed" });
  expect(await agents[0]?.standing()).toMatchObject({ paused: false, history_size: 2 });
});

test("leaves its notes in the knowledge graph", async () => {
  const notes = [{ summary: "The quokka queue backs up at noon", tags: ["queue"] }];
  const { start, warnings } = program({ cycle: () => ({ summary: "Scanned", notes }) });
  await start().runOnce();
  expect(warnings).toEqual([]);
  const found = await server.rest.call("knowledge", { action: "search", query: "quokka" });
  expect(found.results).toMatchObject(notes);
});

test.each([
  [0, 2],
  [60_000, 0],
])(
  "outlives a failed cycle, and with heartbeatMs %i sends %i heartbeats",
  async (heartbeatMs, sent) => {
    const stop = new AbortController();
    const { start, agents, warnings } = program({
      cycle() {
        if (agents.length === 1) throw new Error("Boom");
        if (agents.length === 3) stop.abort();
      },
    });
    // The server in this process adds and removes listeners too, so a count would not do.
    const before = process.listeners("SIGTERM");
    const running = start().runForever({ intervalMs: 1, heartbeatMs, signal: stop.signal });
    const added = process.listeners("SIGTERM").filter((listener) => !before.includes(listener));
    await running;
    expect(warnings).toEqual(["Scout: Boom"]);
    expect(await agents[0]?.standing()).toMatchObject({ history_size: sent });
    expect(added).toHaveLength(1);
    expect(process.listeners("SIGTERM")).not.toContain(added[0]);
  },
);

test("stops for good once it has been revoked", async () => {
  const { start } = program({
    async cycle({ agent }) {
      await server.operator.call("agent", { action: "revoke", agent_id: agent.id });
    },
  });
  await expect(start().runForever({ intervalMs: 1 })).rejects.toThrow("will not resume");
});

test("keeps trying while the server is away", async () => {
  const stop = new AbortController();
  const { start, warnings } = program({ url: `127.0.0.1:${await freePort()}`, retries: 0 });
  const running = start().runForever({ intervalMs: 1, signal: stop.signal });
  await expect.poll(() => warnings[1]).toContain("No server answers");
  stop.abort();
  await running;
});
