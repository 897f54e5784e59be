import { X509Certificate } from "node:crypto";
import { readFileSync } from "node:fs";
import { jetstreamManager } from "@nats-io/jetstream";
import { natsConnector } from "@unitares/cli/cluster";
import { commitSubject } from "@unitares/event-log";
import pg from "pg";
import { afterAll, beforeAll, expect, test } from "vitest";
import { runCli } from "../../support/cli.ts";
import { type Reply, Rest } from "../../support/rest.ts";
import { underLoad } from "../support/load.ts";
import { type ApiServer, startApiServer } from "./api-server.ts";
import { everyService } from "./every-service.ts";
import { type LocalRelease, runRelease } from "./local-release.ts";
import { CHART } from "./programs.ts";
import { startPrometheus } from "./prometheus.ts";

const NAMESPACE = "fleet";
const SUCCESS = { code: 0, stderr: "" };
const claims = { sub: `system:serviceaccount:${NAMESPACE}:default` };
const VALUES = {
  partitions: 2,
  nats: { storageGi: 1 },
  policy: "coherence: grounded\n",
  services: { policy: { env: { UNITARES_GATE_PROFILE: "coding-agent" } } },
  serviceAccountTokens: { enabled: true },
  credentials: { enrolments: [{ name: "pods", issuer: "kubernetes", claims, zone: "staging" }] },
};
const held = new AsyncDisposableStack();
let api: ApiServer;
let release: LocalRelease;
let url: string;

const agents = () => new Rest(url, release.keyOf("unitares", "UNITARES_ENROLMENT_TOKEN"));
const operator = () => new Rest(url, release.keyOf("unitares", "UNITARES_OPERATOR_TOKEN"));
const replicaOf = (service: string) => release.replicas.find((each) => each.service === service);

async function queryAs(
  component: string,
  statement: string,
  editUrl = (address: string) => address,
) {
  const { DATABASE_URL = "", PGUSER, PGPASSWORD } = release.prepare(component).env;
  const client = new pg.Client(editUrl(DATABASE_URL).replace("//", `//${PGUSER}:${PGPASSWORD}@`));
  await client.connect();
  return (await client.query(statement).finally(() => client.end())).rows as unknown[];
}

async function loseTheLog(): Promise<void> {
  await Promise.all(release.replicas.map((replica) => replica.stop("SIGKILL")));
  const admin = await natsConnector(release.prepare("migrate").env)();
  const { streams } = await jetstreamManager(admin, { timeout: 20_000 });
  await Promise.all((await Array.fromAsync(streams.names())).map((name) => streams.delete(name)));
  await admin.close();
}

beforeAll(async () => {
  api = held.adopt(await startApiServer(), (server) => server.stop());
  await api.createNamespace(NAMESPACE);
  await api.release(NAMESPACE, VALUES);
  release = await runRelease(api, NAMESPACE, held);
  url = (await replicaOf("check-in")?.url()) ?? "";
});
afterAll(() => held.disposeAsync());

test("an agent enrols into production, gets verdicts, and shows in the projections", async () => {
  const agent = await agents().onboard({ name: "first" });
  expect(agent.onboarding.zone).toBe("production");
  expect(await agent.checkIn()).toMatchObject({ action: "proceed" });
  const note = await agent.call("knowledge", {
    action: "note",
    summary: "The loader caches its results",
  });
  expect(note).toMatchObject({ success: true });
  expect(
    JSON.stringify(await agent.call("knowledge", { action: "search", query: "loader" })),
  ).toContain("caches its results");
  expect(JSON.stringify(await operator().call("agent", { action: "list" }))).toContain(agent.id);
});

test("the policy file, a service's own variables and the certificate key all arrive", async () => {
  const status = () => operator().call("gate_admin", { action: "status" });
  await expect
    .poll(status)
    .toMatchObject({ profile: "coding-agent", policy: { coherence: "grounded" } });
  const certificate = await (await agents().onboard()).call("agent", { action: "certificate" });
  expect(JSON.stringify(certificate)).toMatch(/"eyJ[\w-]+\.[\w-]+\.[\w-]+"/);
});

test("a service account's token enrols, if it was made for unitares and a rule names the account", async () => {
  const enrol = async (account: string, ...flags: string[]) =>
    new Rest(
      url,
      (await api.kubectl(["create", "token", account, "-n", NAMESPACE, ...flags])).trim(),
    ).onboard();
  expect((await enrol("default", "--audience=unitares")).onboarding.zone).toBe("staging");
  await expect(enrol("default")).rejects.toThrow("HTTP 401");
  await expect(enrol("unitares", "--audience=unitares")).rejects.toThrow("HTTP 401");
});

test("doctor, with check-in's own settings, finds nothing wrong", async () => {
  const { code, stdout } = await runCli(["doctor", "--url", url], release.prepare("check-in").env);
  expect(stdout).toMatch(/matches its signed checkpoints.*over TLS/s);
  expect([code, stdout.match(/^(?!ok).+/gm)]).toEqual([0, null]);
});

test("NATS passes its probes and fsyncs every write", async () => {
  const { container } = release.prepare("nats", { ordinal: 3 });
  for (const { monitorUrl } of release.nodes) {
    for (const probe of ["startupProbe", "readinessProbe", "livenessProbe"]) {
      await expect
        .poll(async () => (await fetch(monitorUrl + container[probe].httpGet.path)).status)
        .toBe(200);
    }
    expect(await (await fetch(`${monitorUrl}/jsz`)).json()).toMatchObject({
      config: { sync_always: true },
    });
  }
});

test("both servers insist on TLS, under certificates for their names in the cluster", async () => {
  const { env } = release.prepare("policy");
  const untrusting = { ...env, NATS_URL: env.NATS_URL?.split(",")[0], NATS_CA_FILE: api.caFile };
  await expect(natsConnector(untrusting)()).rejects.toThrow(/certificate/);
  const nats = await natsConnector(env)();
  expect(nats.info?.tls_required).toBe(true);
  await nats.close();

  await expect(
    queryAs("policy", "select 1", (address) => address.replace(/\?.*/, "")),
  ).rejects.toThrow("no encryption");
  await expect(
    queryAs("policy", "select 1", (address) => address.replace(/&.*/, "")),
  ).rejects.toThrow(/certificate/);

  const covers = (server: string, host: string) =>
    new X509Certificate(release.keyOf("unitares-tls", `${server}.crt`)).checkHost(host);
  for (const { host } of release.nodes) expect(covers("nats", host)).toBeDefined();
  expect(covers("postgresql", `unitares-postgresql.${NAMESPACE}.svc`)).toBeDefined();
});

test("a service's database role reaches its own schema and no other", async () => {
  expect(
    await queryAs("identity", "select 1 from unitares_identity.checkpoints limit 1"),
  ).toHaveLength(1);
  for (const statement of [
    "select 1 from unitares_policy.checkpoints",
    "create table unitares_policy.planted ()",
    "create table public.planted ()",
    "create schema planted",
    "set role unitares_policy",
  ]) {
    await expect(queryAs("identity", statement)).rejects.toThrow("permission denied");
  }
});

test("an upgrade, which migrates and replaces every replica, fails no request", async () => {
  const { writes, reads } = await everyService(agents, operator);
  const old = [...release.replicas];
  await underLoad([...writes, ...reads], async () => {
    expect(await release.runJob("migrate")).toMatchObject(SUCCESS);
    const exits = [];
    for (const [place, replica] of old.entries()) {
      const fresh = await release.spawn(replica.service).ready();
      release.replicas[place] = fresh;
      if (fresh.service === "check-in") url = await fresh.url();
      exits.push(replica.stop());
    }
    expect(await Promise.all(exits)).toEqual(old.map(() => 0));
  });
  for (const { output } of old)
    expect(output.stderr).not.toMatch(/Permissions Violation|snapshot was not saved/i);
});

test("restarting each NATS server in turn, as the StatefulSet does, fails no write", async () => {
  const { container } = release.prepare("nats", { ordinal: 3 });
  const signal = `SIG${/kill -(\w+) 1/.exec(container.lifecycle.preStop.exec.command.at(-1))?.[1]}`;
  const { writes } = await everyService(agents, operator);
  await underLoad(writes, async () => {
    for (const [node, { pid, ended }] of release.natsServers.entries()) {
      process.kill(pid, signal);
      await ended;
      await release.startNats(node);
      const probe = `${release.nodes[node]?.monitorUrl}${container.startupProbe.httpGet.path}`;
      await expect.poll(async () => (await fetch(probe)).status, { interval: 250 }).toBe(200);
    }
  });
});

test("every panel has data, every rule's metrics exist, and alerts follow real faults", async () => {
  await using prometheus = await startPrometheus(release.replicas);
  const alerts = async () =>
    (await prometheus.rules())
      .filter(({ state }) => state !== "inactive")
      .map(({ name }) => name as string);
  const frontDoor = await natsConnector(release.prepare("check-in").env)();
  await frontDoor
    .request(commitSubject(0, "check-in"), "not a commit")
    .finally(() => frontDoor.close());

  const { panels } = JSON.parse(
    readFileSync(`${CHART}/files/grafana-dashboard.json`, "utf8"),
  ) as Reply;
  const charted = (panels as Reply[]).flatMap(({ targets }) =>
    (targets as Reply[]).map(({ expr }) => expr as string),
  );
  const alerted = readFileSync(`${CHART}/files/alerts.yaml`, "utf8").match(/unitares_\w+/g) ?? [];
  for (const expression of [...charted, ...alerted]) {
    const query = expression
      .replaceAll("$__rate_interval", "1m")
      .replaceAll("$namespace", NAMESPACE);
    await expect
      .poll(() => prometheus.query(query), { message: query, interval: 500 })
      .not.toEqual([]);
  }
  await expect.poll(alerts).toContain("UnitaresAlarm");
  await expect.poll(alerts).not.toContain("UnitaresServiceDown");
  await replicaOf("leases")?.stop("SIGKILL");
  await expect.poll(alerts).toContain("UnitaresServiceDown");
  expect((await prometheus.rules()).filter(({ health }) => health !== "ok")).toEqual([]);
});

test("after NATS loses everything, an upgrade restores the scheduled backup", async () => {
  const parent = await agents().onboard();
  const children = async () =>
    JSON.stringify(await operator().call("agent", { action: "list", parent_agent_id: parent.id }));
  const saved = await agents().onboard({ parent_agent_id: parent.uuid });
  await saved.checkIn();
  expect(await release.runJob("backup")).toMatchObject(SUCCESS);
  const unsaved = await agents().onboard({ parent_agent_id: parent.uuid });
  expect(await children()).toContain(unsaved.id);
  await operator().call("audit", { action: "anchor" });
  for (const { output } of release.replicas)
    expect(output.stderr).not.toMatch(/Permissions Violation/i);
  await loseTheLog();

  await release.upgrade({ ...VALUES, backup: { restore: "newest" } });
  for (const step of [0, 1])
    expect(await release.runJob("migrate", { step })).toMatchObject(SUCCESS);
  const path = (["check-in", "identity", "state-estimation", "policy", "audit"] as const).map(
    release.spawn,
  );
  release.replicas.splice(0, Infinity, ...(await Promise.all(path.map((each) => each.ready()))));
  url = (await replicaOf("check-in")?.url()) ?? "";

  expect(await saved.via(agents()).checkIn({ response_mode: "full" })).toMatchObject({
    total_updates: 2,
  });
  expect(await children()).toContain(saved.id);
  expect(await children()).not.toContain(unsaved.id);
  // Audit's own volume was not lost, so it knows that signed events are missing.
  const { stdout } = await runCli(["doctor", "--url", url], release.prepare("check-in").env);
  expect(stdout).toMatch(/^fail .* not being signed.*UNITARES_AUDIT_ABANDON=/m);
});

test("with no backup, the migration starts no new log unless told to", async () => {
  await loseTheLog();
  const refused = await release.runJob("migrate");
  const lost = /--abandon-log ([\w-]+)/.exec(refused.stderr)?.[1] ?? "";
  expect([refused.code, lost.length]).toEqual([1, 36]);
  const { code, stdout } = await release.runJob("migrate", {
    more: ["--abandon-log", lost],
  });
  expect([code, stdout.includes(lost)]).toEqual([0, false]);
});
