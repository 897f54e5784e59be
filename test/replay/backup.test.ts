import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { mkdir, truncate, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { jetstreamManager } from "@nats-io/jetstream";
import { type Commit, EventLog } from "@unitares/event-log";
import { temporaryDirectory, testNats } from "@unitares/testing";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { startDeployment } from "../cluster/support/deployment.ts";
import { runCli } from "../support/cli.ts";
import { allCommits } from "../support/log.ts";
import type { Agent, Reply } from "../support/rest.ts";
import { startServer, type TestServerOptions, useServer } from "../support/server.ts";
import { cliJson, exported } from "./support.ts";

const PASSPHRASE = { UNITARES_BACKUP_PASSPHRASE: "correct horse battery" };
const server = useServer({ env: { UNITARES_PARTITIONS: "2" } });
const anchor = join(temporaryDirectory(), "anchor.json");
let agent: Agent;
let before: Commit[];
let backup: Reply;

const backUp = (out: string, flags: string[] = [], env?: NodeJS.ProcessEnv) =>
  cliJson(["backup", "--out", out, "--data-dir", server.dataDir, ...flags], env);
const stored = ({ partition, sequence, timestamp, writer, text }: Commit) =>
  JSON.stringify([partition, sequence, timestamp, writer, text]);

async function started(options: TestServerOptions) {
  const restored = await startServer(options);
  onTestFinished(() => restored.stop());
  return restored;
}

/** The log is the same as far as it goes, and the old session and the old anchor still hold. */
async function expectToCarryOn(restored: Awaited<ReturnType<typeof started>>) {
  const original = new Set((await allCommits(server.log)).map(stored));
  const commits = (await allCommits(restored.log)).map(stored);
  expect(restored.log.id).toBe(server.log.id);
  expect(commits).toEqual(expect.arrayContaining(before.map(stored)));
  expect(commits.filter((commit) => original.has(commit)).length).toBeGreaterThanOrEqual(
    backup.commits,
  );
  expect(await agent.via(restored.rest).checkIn()).toMatchObject({ success: true });
  const bundle = await exported(restored.dataDir);
  const [verified, replayed] = await Promise.all([
    cliJson(["audit", "verify", bundle, "--anchor", anchor]),
    cliJson(["audit", "replay", bundle]),
  ]);
  expect([verified.code, replayed.outcome]).toEqual([0, "confirmed"]);
}

beforeAll(async () => {
  const agents = await Promise.all(Array.from({ length: 6 }, () => server.rest.onboard()));
  agent = agents[0] as Agent;
  await agent.checkIn();
  await cliJson(["audit", "checkpoint", "--out", anchor, "--data-dir", server.dataDir]);
  before = await allCommits(server.log);

  const done = new AbortController();
  const load = agents.map(async (each) => {
    for (let step = 0; !done.signal.aborted; step++) {
      const reply = await each.checkIn({ response_text: `Finished part ${step}` });
      if (!reply.success) throw new Error(reply.error);
    }
  });
  backup = await backUp(temporaryDirectory()).finally(() => done.abort());
  await Promise.all(load);
});

test("a backup taken under load restores into a new directory, and all carries on", async () => {
  const dataDir = join(temporaryDirectory(), "new");
  const restored = await cliJson(["restore", backup.path, "--data-dir", dataDir]);
  expect(restored).toMatchObject({ log: backup.log, replicas: 1, keys: dataDir });
  const paths = [backup.path, join(backup.path, "keys"), join(dataDir, "signing-keys")];
  expect(paths.map((path) => statSync(path).mode & 0o077)).toEqual([0, 0, 0]);

  const again = await cliJson(["backup", "--out", temporaryDirectory(), "--data-dir", dataDir]);
  expect(again.commits).toBe(restored.commits);
  const refused = await runCli(["restore", backup.path, "--data-dir", dataDir]);
  expect(refused.stderr).toContain(`There is a log here already, ${server.log.id}.`);
  await expectToCarryOn(await started({ dataDir }));
});

test("it restores onto three nodes, whose backup account can copy it again", async () => {
  const cluster = await startDeployment({ partitions: 2 });
  onTestFinished(() => cluster.stop());
  const keysOut = join(temporaryDirectory(), "keys.env");
  const admin = cluster.envOf("admin");
  const restored = await cliJson(["restore", backup.path, "--keys-out", keysOut], admin);
  expect(restored).toMatchObject({ replicas: 3, keys: keysOut });
  await cluster.migrate();

  const out = temporaryDirectory();
  const flags = ["--out", out, "--no-keys", "--data-dir", out];
  const copy = await cliJson(["backup", ...flags], cluster.envOf("backup"));
  expect(copy).toMatchObject({ commits: restored.commits, keys: "none" });
  const older = await runCli(["restore", out, "--data-dir", temporaryDirectory()]);
  const isEmbeddedOlder = server.log.nats.info?.version.startsWith("2.10.");
  expect(older.stderr.includes("cannot read it")).toBe(isEmbeddedOlder);

  const log = await EventLog.open(await cluster.connectAs("admin"));
  const { cluster: group, config } = await log.jetStream.manager.streams.info("UNITARES_0");
  expect(config.compression).toBe("none");
  expect(group?.replicas?.map(({ current }) => current)).toEqual([true, true]);
  const NATS_URL = cluster.nats.url.replaceAll("//", `//admin:${admin.NATS_PASSWORD}@`);
  const keys = parseEnv(readFileSync(keysOut, "utf8"));
  const dataDir = temporaryDirectory();
  await writeFile(join(dataDir, "operator-token"), keys.UNITARES_OPERATOR_TOKEN ?? "");
  await expectToCarryOn(await started({ dataDir, env: { ...keys, NATS_URL } }));
});

test("a damaged backup is refused with the cause, before anything is written", async () => {
  const stream = "UNITARES_1.snapshot";
  const flip = (path: string) => {
    const bytes = readFileSync(path);
    return writeFile(path, bytes.fill(~(bytes[99] ?? 0), 99, 100));
  };
  const damages: [string, (path: string) => unknown, string][] = [
    [stream, (path) => truncate(path, 100), `${stream} is cut short: it has 100 of`],
    [stream, flip, `${stream} does not match its checksum`],
    [stream, rmSync, `${stream} is missing`],
    ["backup.json", (path) => truncate(path, 100), "backup.json does not match its checksum"],
  ];
  for (const [file, damage, cause] of damages) {
    const [copy, dataDir] = [temporaryDirectory(), join(temporaryDirectory(), "new")];
    cpSync(backup.path, copy, { recursive: true });
    await damage(join(copy, file));
    const { code, stderr } = await runCli(["restore", copy, "--data-dir", dataDir]);
    expect([code, stderr, existsSync(dataDir)]).toEqual([1, expect.stringContaining(cause), false]);
  }
});

test("a restore that was cut short is run again, and another backup's is refused", async () => {
  const nats = await testNats();
  onTestFinished(() => nats.stop());
  const env = { NATS_URL: nats.url.replace("//", `//${nats.token}@`) };
  const first = await cliJson(["restore", backup.path, "--no-keys"], env);
  const { streams } = await jetstreamManager(await nats.connect());
  for (const name of ["UNITARES", "UNITARES_1"]) await streams.delete(name);

  const other = await backUp(temporaryDirectory());
  const refused = await runCli(["restore", other.path, "--no-keys"], env);
  expect(refused.stderr).toMatch(/The stream UNITARES_\w+ of another log is here/);
  expect(await cliJson(["restore", backup.path, "--no-keys"], env)).toEqual(first);
});

test("a passphrase hides the keys, no key is overwritten, and --keep prunes", async () => {
  const out = temporaryDirectory();
  const another = join(out, "unitares-20000101T000000000Z");
  const [older, foreign] = [join(out, "unitares-20010101T000000000Z"), '{"id": "another"}'];
  for (const path of [another, older]) cpSync(backup.path, path, { recursive: true });
  await writeFile(join(another, "backup.json"), foreign);
  const [killed, UNITARES_AUDIT_DIR] = [join(out, ".unfinished-a"), temporaryDirectory()];
  for (const path of [killed, join(UNITARES_AUDIT_DIR, "other")]) await mkdir(path);
  await utimes(killed, 0, 0);
  const sealed = await backUp(out, ["--keep", "1"], { ...PASSPHRASE, UNITARES_AUDIT_DIR });
  expect(sealed).toMatchObject({ keys: "encrypted", removed: [older, killed] });
  expect(readdirSync(out).map((name) => join(out, name))).toEqual([another, sealed.path]);
  expect(readFileSync(join(sealed.path, "keys"), "utf8")).not.toContain(server.operatorToken);

  const dataDir = temporaryDirectory();
  const restore = (env: NodeJS.ProcessEnv) => runCli(["restore", out, "--data-dir", dataDir], env);
  const wrong = await restore({ UNITARES_BACKUP_PASSPHRASE: "some other phrase" });
  expect(wrong.stderr).toContain("does not open the keys");
  await writeFile(join(dataDir, "anchor-key"), "another");
  expect((await restore(PASSPHRASE)).stderr).toContain("anchor-key holds another key");
  rmSync(join(dataDir, "anchor-key"));
  expect(await restore(PASSPHRASE)).toMatchObject({ code: 0 });
  expect(readFileSync(join(dataDir, "operator-token"), "utf8").trim()).toBe(server.operatorToken);
});
