import type { ServiceName, SystemStatus } from "@unitares/contracts";
import { testDatabase } from "@unitares/testing";
import { afterAll, beforeAll, expect, test } from "vitest";
import { runCli } from "../support/cli.ts";
import { type Agent, Rest } from "../support/rest.ts";
import { type Deployment, startDeployment } from "./support/deployment.ts";
import { type Call, countedCheckIns, underLoad } from "./support/load.ts";
import type { Replica } from "./support/replica.ts";

const PARTITIONS = 4;
const CHECK_IN_PATH = ["identity", "state-estimation", "policy", "check-in"] as const;

let deployment: Deployment;
let hasDatabase: boolean;
let agents: Agent[];
/** The front door that a load balancer would pick. */
let door: Rest;
let calls: Call[];

const running = (service: ServiceName) =>
  [...deployment.replicas].filter((each) => each.service === service);
const first = (service: ServiceName) => running(service)[0] as Replica;
const operator = () => new Rest(door.url, deployment.operatorToken);

async function shares(service: ServiceName): Promise<number[][]> {
  const { services } = (await operator().call("system")) as SystemStatus;
  const replicas = services.find(({ name }) => name === service)?.replicas ?? [];
  return replicas.map(({ partitions }) => [...partitions]);
}

async function expectSpread(service: ServiceName, sizes: number[]): Promise<void> {
  const spread = async () => {
    const held = await shares(service);
    return { sizes: held.map(({ length }) => length), owned: new Set(held.flat()).size };
  };
  await expect.poll(spread, { interval: 200 }).toEqual({ sizes, owned: PARTITIONS });
}

beforeAll(async () => {
  const { url } = await testDatabase();
  hasDatabase = url !== undefined;
  deployment = await startDeployment({ partitions: PARTITIONS, databaseUrl: url });
  for (const service of CHECK_IN_PATH) deployment.spawn(service);
}, 120_000);
afterAll(() => deployment.stop());

test("replicas wait for the log, say so, and are ready once it has been made", async () => {
  await expect
    .poll(() => first("policy").obstacles())
    .toEqual([expect.stringContaining("unitares migrate")]);
  expect((await fetch(`${await first("policy").healthUrl}/health`)).status).toBe(200);

  await deployment.migrate();
  await Promise.all([...deployment.replicas].map((replica) => replica.ready()));
  door = new Rest(await first("check-in").url());
  agents = await Promise.all(Array.from({ length: 12 }, () => door.onboard()));
  calls = agents.map((agent) => countedCheckIns(agent, () => door));
  if (hasDatabase) calls.push(() => operator().call("agent", { action: "list" }));
  await expectSpread("policy", [PARTITIONS]);
}, 120_000);

test(
  "a replica that joins takes its share, and the others take it back when it crashes",
  () =>
    underLoad(calls, async () => {
      const joined = await deployment.spawn("policy").ready();
      await expectSpread("policy", [2, 2]);
      await joined.stop("SIGKILL");
      await expectSpread("policy", [PARTITIONS]);
    }),
  120_000,
);

test(
  "a rolling restart of the check-in path fails no request",
  () =>
    underLoad(calls, async () => {
      const replace = async (service: ServiceName) => {
        const old = first(service);
        const fresh = await deployment.spawn(service, { UNITARES_DRAIN_SECONDS: "2" }).ready();
        if (service === "check-in") door = new Rest(await fresh.url());
        expect(await old.stop()).toBe(0);
        expect(old.output.stderr).not.toMatch(/Permissions Violation|snapshot was not saved/i);
      };
      await Promise.all(CHECK_IN_PATH.map(replace));
      await expectSpread("policy", [PARTITIONS]);
    }),
  120_000,
);

test("check-in scales out and in, serves the same sessions, and moves no partition", async () => {
  const owners = async () => {
    const { services } = (await operator().call("system")) as SystemStatus;
    return services.map(({ name, replicas }) => ({ name, replicas }));
  };
  for (const service of ["identity", "state-estimation"] as const)
    await expectSpread(service, [PARTITIONS]);
  const [before, original] = [await owners(), door];
  await underLoad(calls, async () => {
    const added = await deployment.spawn("check-in", { UNITARES_DRAIN_SECONDS: "1" }).ready();
    door = new Rest(await added.url());
    await expect.poll(() => added.metrics()).toMatch(/tool="process_agent_update",result="ok"/);
    door = original;
    expect(await added.stop()).toBe(0);
  });
  expect(await owners()).toEqual(before);
});

test("decisions are counted by the replica that made them, and not again by one that recovers", async () => {
  const verdicts = async (replica: Replica) => {
    const series = (await replica.metrics()).matchAll(
      /^unitares_decisions_total\{kind="VerdictIssued",result="\w+"\} (\d+)/gm,
    );
    return series.reduce((sum, [, count]) => sum + Number(count), 0);
  };
  await first("policy").stop("SIGKILL");
  const successor = await deployment.spawn("policy").ready();
  for (const agent of agents) await agent.via(door).checkIn();
  expect(await verdicts(successor)).toBe(agents.length);
});

test("doctor names the services that are missing and the NATS server that is down", async () => {
  await deployment.nats.nodes[2]?.halt();
  const findings = async () => {
    const { code, stdout } = await runCli(["doctor", "--url", door.url], {
      ...deployment.envOf("check-in"),
      DATABASE_URL: "",
    });
    return `${stdout}exit ${code}`;
  };
  const expected =
    /ok .* takes check-ins.*fail +server +audit has no replica.*warn +nats +Partition 0 has 1 of 3 copies.*exit 1/s;
  await expect.poll(findings, { timeout: 60_000 }).toMatch(expected);
}, 90_000);

test("a front door that is told to stop turns unready, serves on, and sheds its connections", async () => {
  const replica = first("check-in");
  expect((await door.fetch("/metrics")).status).toBe(404);
  const exited = replica.stop();
  await expect.poll(() => replica.obstacles()).toEqual(["shutting down"]);
  const response = await door.fetch("/v1/tools");
  expect([response.status, response.headers.get("connection")]).toEqual([200, "close"]);
  expect(await exited).toBe(0);
});
