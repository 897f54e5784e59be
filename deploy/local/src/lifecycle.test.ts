import { spawn } from "node:child_process";
import { once } from "node:events";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { connect } from "@nats-io/transport-node";
import { temporaryDirectory } from "@unitares/testing";
import { expect, onTestFinished, test } from "vitest";
import { DataDirectoryInUseError, lockDataDirectory } from "./data-directory-lock.ts";

/** What `unitares start` does with this package. It drains until its standard input ends. */
const INSTANCE = `
  import { once } from "node:events";
  import { lockDataDirectory, startNats } from ${JSON.stringify(import.meta.resolve("./index.ts"))};
  const directory = process.argv[1];
  await lockDataDirectory(directory);
  globalThis.gc();
  const interrupted = once(process, "SIGINT");
  const nats = await startNats({ directory: directory + "/nats" });
  console.log(JSON.stringify(nats));
  await interrupted;
  console.log(JSON.stringify("draining"));
  await once(process.stdin.resume(), "end");
  await nats.stop();`;

function launch(directory: string) {
  const flags = ["--expose-gc", "--input-type=module", "--eval", INSTANCE, directory];
  // A process group of its own stands for a terminal's foreground job.
  const child = spawn(process.execPath, flags, { detached: true });
  onTestFinished(() => void child.kill("SIGKILL"));
  return { child, exit: once(child, "exit") };
}

async function start(directory: string) {
  const instance = launch(directory);
  const lines = createInterface({ input: instance.child.stdout })[Symbol.asyncIterator]();
  const { url, token } = JSON.parse(String((await lines.next()).value));
  const nats = await connect({ servers: url, token, reconnect: false });
  return { ...instance, nats, nextLine: () => lines.next() };
}

test("refuses a second instance on a directory, and runs one beside it on another", async () => {
  const directory = join(temporaryDirectory(), "long name ".repeat(20), "données ?#%".repeat(10));
  const [first, beside] = await Promise.all([start(directory), start(temporaryDirectory())]);
  const second = launch(directory);
  expect(await text(second.child.stderr)).toContain(
    `${directory} is in use by process ${first.child.pid}`,
  );
  expect(await second.exit).toEqual([1, null]);
  expect(statSync(directory).mode & 0o777).toBe(0o700);
  await Promise.all([first.nats.flush(), beside.nats.flush()]);
  expect(first.nats.getServer()).not.toBe(beside.nats.getServer());
});

test("after kill -9 of the parent alone, nats-server ends and the next start needs no clean-up", async () => {
  const directory = temporaryDirectory();
  const first = await start(directory);
  first.child.kill("SIGKILL");
  await Promise.all([first.exit, first.nats.closed()]);
  // The recorded process id now belongs to a live process, as after reuse.
  writeFileSync(join(directory, "lock.pid"), String(process.pid));
  const second = await start(directory);
  expect(second.nats.info?.jetstream).toBe(true);
});

test("Ctrl-C leaves nats-server running until the parent has drained", async () => {
  const { child, exit, nats, nextLine } = await start(temporaryDirectory());
  process.kill(-Number(child.pid), "SIGINT");
  await nextLine();
  await nats.flush();
  expect(nats.isClosed()).toBe(false);
  child.stdin.end();
  expect(await exit).toEqual([0, null]);
  await nats.closed();
});

test("a lock excludes this process too, until it is released", async () => {
  const directory = temporaryDirectory();
  const lock = await lockDataDirectory(directory);
  await expect(lockDataDirectory(directory)).rejects.toThrow(DataDirectoryInUseError);
  expect(await launch(directory).exit).toEqual([1, null]);
  await lock.release();
  await (await lockDataDirectory(directory)).release();
});

test("names a data directory that cannot be created", async () => {
  const file = join(temporaryDirectory(), "file");
  writeFileSync(file, "");
  await expect(lockDataDirectory(file)).rejects.toThrow(`Cannot use ${file} as the data directory`);
});
