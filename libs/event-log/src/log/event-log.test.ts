import { jetstreamManager } from "@nats-io/jetstream";
import { testNats } from "@unitares/testing";
import { expect, onTestFinished, test } from "vitest";
import { AddRequested } from "../testing/tally.ts";
import { testLog } from "../testing/test-log.ts";
import { encodeCommit, seal } from "./commit.ts";
import { EventLog } from "./event-log.ts";
import { checkServerVersion } from "./streams.ts";

const commitOf = (padding = "") =>
  encodeCommit([seal("check-in", AddRequested, { key: "a" }, { amount: 1, padding })]);

test("streams are compressed, keep everything, and deny deletes", async () => {
  const { log } = await testLog();
  const { streams } = log.jetStream.manager;
  await log.append(0, "check-in", commitOf(), { once: "1" });
  const { config } = await streams.info("UNITARES_0");
  expect(config).toMatchObject({
    storage: "file",
    compression: "s2",
    max_age: 0,
    max_msgs: -1,
    max_bytes: -1,
  });
  await expect(streams.purge("UNITARES_0")).rejects.toThrow(/not permitted/);
  await expect(streams.deleteMessage("UNITARES_0", 1)).rejects.toThrow(/not permitted/);
});

test("processes that create the log at once agree on it, and its partitions are fixed", async () => {
  const server = await testNats();
  const nats = await server.connect();
  onTestFinished(() => nats.close().then(() => server.stop()));
  await expect(EventLog.open(nats)).rejects.toThrow(/holds no unitares log/);
  const logs = await Promise.all(
    [1, 2, 3].map(() => EventLog.open(nats, { partitions: 2, replicas: 1 })),
  );
  expect(new Set(logs.map(({ id }) => id)).size).toBe(1);
  expect((await EventLog.open(nats, { partitions: 5, replicas: 1 })).partitions).toBe(2);
});

test.each(["UNITARES_1", "UNITARES"])("never recreates the missing stream %s", async (stream) => {
  const { log, connect } = await testLog(2);
  await log.append(0, "check-in", commitOf(), { once: "1" });
  const manager = await jetstreamManager(log.nats);
  await manager.streams.delete(stream);
  await expect(connect()).rejects.toThrow(/missing/);
  await expect(manager.streams.info(stream)).rejects.toThrow(/not found/);
});

test("refuses servers that cannot keep its promises", () => {
  expect(() => checkServerVersion("2.9.10", 1)).toThrow(/2\.10\.27/);
  expect(() => checkServerVersion("2.10.9", 1)).toThrow(/2\.10\.27/);
  expect(() => checkServerVersion("2.10.27", 3)).toThrow(/2\.15/);
  expect(() => checkServerVersion("2.10.27", 1)).not.toThrow();
  expect(() => checkServerVersion("2.15.1", 3)).not.toThrow();
});

test("a stale fence fails, and a commit sent twice is stored once", async () => {
  const { log } = await testLog();
  const first = await log.append(0, "policy", commitOf(), { after: 0 });
  await expect(log.append(0, "policy", commitOf(), { after: 0 })).rejects.toThrow(
    /wrong last sequence/,
  );
  expect(await log.append(0, "check-in", commitOf(), { once: "x" })).toBe(2);
  expect(await log.append(0, "check-in", commitOf(), { once: "x" })).toBe(2);
  expect(await log.append(0, "policy", commitOf(), { after: first })).toBe(3);
});

test("a follower that falls far behind still gets every commit, and holds nobody up", async () => {
  const { log } = await testLog();
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const count = 60;
  const gate = Promise.withResolvers<void>();
  const follow = async (wait?: Promise<void>) => {
    const seen: number[] = [];
    for await (const commits of log.follow(0, 1, stop.signal)) {
      seen.push(...commits.map(({ sequence }) => sequence));
      await wait;
      if (seen.length >= count) break;
    }
    return seen;
  };
  const [quick, slow] = [follow(), follow(gate.promise)];
  for (let n = 0; n < count; n++)
    await log.append(0, "check-in", commitOf("x".repeat(600_000)), { once: `${n}` });

  const all = Array.from({ length: count }, (_, index) => index + 1);
  expect(await quick).toEqual(all);
  gate.resolve();
  expect(await slow).toEqual(all);
});

test("following goes on after its consumer is deleted", async () => {
  const { log } = await testLog();
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const { consumers } = log.jetStream.manager;
  const next = log.follow(0, 1, stop.signal).next();
  await expect.poll(async () => (await consumers.list("UNITARES_0").next()).length).toBe(1);
  for await (const { name } of consumers.list("UNITARES_0"))
    await consumers.delete("UNITARES_0", name);
  await log.append(0, "check-in", commitOf(), { once: "1" });
  expect((await next).value).toMatchObject([{ sequence: 1 }]);
});
