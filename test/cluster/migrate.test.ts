import { jetstreamManager } from "@nats-io/jetstream";
import { migrate } from "@unitares/cli/cluster";
import { EventLog, streamName } from "@unitares/event-log";
import { afterAll, beforeAll, expect, test } from "vitest";
import { runCli } from "../support/cli.ts";
import { type Deployment, startDeployment } from "./support/deployment.ts";

let deployment: Deployment;
beforeAll(async () => {
  deployment = await startDeployment({ partitions: 2, nats: { size: 1 } });
});
afterAll(() => deployment.stop());

const migrateWith = (env: NodeJS.ProcessEnv) =>
  migrate({
    env: { ...deployment.envOf("admin"), ...env },
    signal: AbortSignal.timeout(200),
    report() {},
  });

test("a replica that cannot reach NATS stays alive, says why, and stops cleanly", async () => {
  const replica = deployment.spawn("identity", { NATS_PASSWORD: "not-the-password" });
  await expect
    .poll(() => replica.obstacles())
    .toEqual([expect.stringMatching(/NATS: Authorization/i)]);
  expect(await replica.metrics()).toContain('unitares_replica_ready{service="identity"} 0');
  expect(await replica.stop()).toBe(0);
  expect(replica.output.stderr).not.toContain("not-the-password");
});

test("serve names a missing setting at once", async () => {
  const { code, stderr } = await runCli(["serve", "policy"]);
  expect([code, stderr]).toEqual([1, "unitares: NATS_URL: must be set\n"]);
});

test("a second migration keeps the log, and the number of partitions cannot change", async () => {
  const { code, stdout } = await runCli(["migrate"], deployment.envOf("admin"));
  await deployment.migrate();
  const { id } = await EventLog.open(await deployment.connectAs("policy"));
  expect([code, stdout.split("\n")[0]]).toEqual([0, `Log ${id} has 2 partition(s).`]);
  await expect(migrateWith({ UNITARES_PARTITIONS: "3" })).rejects.toThrow("the log has 2");
});

test("a missing password or a wrong one is named", async () => {
  await expect(migrateWith({ DATABASE_PASSWORD_POLICY: "" })).rejects.toThrow(
    "DATABASE_PASSWORD_POLICY: must be set",
  );
  await expect(migrateWith({ NATS_PASSWORD: "wrong" })).rejects.toThrow("Gave up waiting for NATS");
});

test("a lost stream is reported and never made again", async () => {
  const { streams } = await jetstreamManager(await deployment.connectAs("admin"));
  await streams.delete(streamName(1));
  await expect(deployment.migrate()).rejects.toThrow(`${streamName(1)} of log`);
  expect(await Array.fromAsync(streams.names())).not.toContain(streamName(1));
});
