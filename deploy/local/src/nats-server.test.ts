import { execFileSync } from "node:child_process";
import { readFileSync, statfsSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { jetstream, jetstreamManager } from "@nats-io/jetstream";
import { connect } from "@nats-io/transport-node";
import { temporaryDirectory, testNats } from "@unitares/testing";
import { expect, onTestFinished, test } from "vitest";
import { startNats } from "./nats-server.ts";
import { obtainNatsServer } from "./obtain-nats-server.ts";

async function withStream(options: Parameters<typeof testNats>[0] = {}) {
  const server = await testNats(options);
  onTestFinished(() => server.stop());
  const connection = await server.connect();
  const { streams } = await jetstreamManager(connection, { timeout: 1000 });
  await streams.add({ name: "log", subjects: ["log"] });
  return {
    server,
    append: (bytes = 1) =>
      jetstream(connection).publish("log", new Uint8Array(bytes), { timeout: 2000 }),
    stored: async () => (await streams.info("log")).state.messages,
  };
}

/** Appends until one fails, and returns how many were acknowledged. */
async function fill(append: (bytes: number) => Promise<unknown>) {
  for (let acknowledged = 0; acknowledged < 1000; acknowledged++) {
    try {
      await append(50_000);
    } catch (error) {
      return { acknowledged, error };
    }
  }
  throw new Error("The store never filled");
}

test("is private, durable and bounded", async () => {
  const directory = join(temporaryDirectory(), 'my "données" $HOME');
  const server = await startNats({ directory });
  onTestFinished(() => server.stop());

  for (const token of [undefined, "wrong"]) {
    await expect(connect({ servers: server.url, token })).rejects.toThrow(/authorization/i);
  }
  const connection = await connect({ servers: server.url, token: server.token });
  expect(connection.info?.host).toBe("127.0.0.1");
  await connection.close();

  const commandLine = execFileSync("ps", [
    "-ww",
    "-o",
    "args=",
    "-p",
    String(server.pid),
  ]).toString();
  expect(commandLine).toContain("--config");
  expect(commandLine).not.toContain(server.token);
  expect(statSync(directory).mode & 0o777).toBe(0o700);
  const path = join(directory, "nats-server.conf");
  expect(statSync(path).mode & 0o777).toBe(0o600);

  const { jetstream: store } = JSON.parse(readFileSync(path, "utf8"));
  const { blocks, bsize } = statfsSync(directory);
  expect(store.sync_interval).toBe("always");
  expect(store.max_file_store).toBeLessThanOrEqual((blocks * bsize) / 2);
});

test("comes back at the same address with its messages after a crash", async () => {
  const { server, append, stored } = await withStream();
  await append();
  const crashed = server.pid;
  process.kill(crashed, "SIGKILL");
  await expect.poll(() => server.pid).not.toBe(crashed);
  await expect.poll(stored).toBe(1);
  expect((await append()).seq).toBe(2);
});

test("stays down when it is stopped in the middle of a restart", async () => {
  const server = await startNats({ directory: temporaryDirectory() });
  process.kill(server.pid, "SIGKILL");
  await server.stop();
  await expect(connect({ servers: server.url, token: server.token })).rejects.toThrow(/refused/i);
});

test("refuses writes at its limit, without a restart or a loss", async () => {
  const { server, append, stored } = await withStream({ maxFileStore: 500_000 });
  const { pid } = server;
  const { acknowledged, error } = await fill(append);
  expect(error).toMatchObject({ code: 10023 });
  expect(await stored()).toBe(acknowledged);
  expect(server.pid).toBe(pid);
});

test("restarts after a write error and keeps what it acknowledged", async () => {
  // On the first run only, a file size limit makes the kernel refuse writes.
  const binary = join(temporaryDirectory(), "nats-server");
  const script = `#!/bin/sh
    if mkdir "$0.ran" 2>/dev/null; then ulimit -f 1000; fi
    exec "${await obtainNatsServer()}" "$@"`;
  writeFileSync(binary, script, { mode: 0o755 });
  const { server, append, stored } = await withStream({ binary });
  const { pid } = server;
  const { acknowledged } = await fill(append);
  await expect.poll(() => server.pid).not.toBe(pid);
  await expect.poll(stored).toBe(acknowledged);
  await append(50_000);
  expect(await stored()).toBe(acknowledged + 1);
});

test("explains why it could not start", async () => {
  const directory = temporaryDirectory();
  writeFileSync(join(directory, "jetstream"), "a file where the store belongs");
  await expect(startNats({ directory })).rejects.toThrow(/did not start[\s\S]*not a directory/);
});
