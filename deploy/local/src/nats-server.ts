import { randomBytes } from "node:crypto";
import { mkdir, readdir, rm, stat, statfs, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { logger } from "@unitares/telemetry";
import { obtainNatsServer } from "./obtain-nats-server.ts";
import { spawnTied, type TiedProcess } from "./tied-process.ts";

export type NatsOptions = {
  /** Holds the store and the server's configuration. Created with mode 700. */
  directory: string;
  /** Bytes that JetStream may store. By default, half of the room that the volume has for it. */
  maxFileStore?: number;
  /** The nats-server to run. By default, the one that `obtainNatsServer` finds. */
  binary?: string;
};

export type EmbeddedNats = {
  url: string;
  token: string;
  /** The current server process. It changes with every restart. */
  readonly pid: number;
  stop(): Promise<void>;
};

const ANY_FREE_PORT = -1;
const CONFIG_FILE = "nats-server.conf";
const FIRST_RESTART_DELAY_MS = 50;
const LONGEST_RESTART_DELAY_MS = 5_000;
const STABLE_AFTER_MS = 30_000;
const ROOM_TO_RESTART_BYTES = 16 * 1024 * 1024;
const ROOM_CHECK_INTERVAL_MS = 1_000;

/** After these, the server may refuse writes until it is restarted. Reaching a limit is not one. */
const STORAGE_FAILURE =
  /\[ERR\].*(critical write error|will be DISABLED|failed to store a msg.*: (write|sync|open) \/)/i;

const log = logger.child({ component: "nats-server" });

/**
 * Runs a nats-server on a free loopback port, for clients that hold the returned token. After a
 * crash or a storage failure it comes back at the same address, so clients simply reconnect.
 */
export async function startNats(options: NatsOptions): Promise<EmbeddedNats> {
  const directory = resolve(options.directory);
  await mkdir(directory, { recursive: true, mode: 0o700 });
  const settings = {
    directory,
    binary: options.binary ?? (await obtainNatsServer()),
    maxFileStore: options.maxFileStore ?? (await halfOfRoom(directory)),
    token: randomBytes(32).toString("hex"),
  };

  await writeConfig(settings, ANY_FREE_PORT);
  const first = await launch(settings);
  try {
    await writeConfig(settings, first.port);
  } catch (error) {
    await first.server.stop("SIGTERM");
    throw error;
  }
  const supervisor = supervise(first.server, async () => (await launch(settings)).server);
  return {
    url: `nats://127.0.0.1:${first.port}`,
    token: settings.token,
    get pid() {
      return supervisor.pid();
    },
    stop: supervisor.stop,
  };
}

type Settings = Required<NatsOptions> & { token: string };

async function freeBytes(directory: string): Promise<number> {
  const { bavail, bsize } = await statfs(directory);
  return bavail * bsize;
}

/** Counting what is already stored keeps the limit the same from one start to the next. */
async function halfOfRoom(directory: string): Promise<number> {
  let room = await freeBytes(directory);
  for (const file of await readdir(directory, { recursive: true })) {
    room += (await stat(join(directory, file))).size;
  }
  return Math.floor(room / 2);
}

async function writeConfig(settings: Settings, port: number): Promise<void> {
  const config = {
    host: "127.0.0.1",
    port,
    authorization: { token: settings.token, timeout: 10 },
    jetstream: { max_file_store: settings.maxFileStore, sync_interval: "always" },
  };
  const path = join(settings.directory, CONFIG_FILE);
  // A mode applies only to a new file.
  await rm(path, { force: true });
  await writeFile(path, JSON.stringify(config, null, 2), { mode: 0o600 });
}

async function launch({ binary, directory }: Settings) {
  const args = ["--config", join(directory, CONFIG_FILE), "--store_dir", directory];
  const server = await spawnTied(binary, args);
  let port = ANY_FREE_PORT;
  let failed = false;
  server.onLine((line) => {
    const listening = /Listening for client connections on [\d.]+:(\d+)/.exec(line);
    if (listening) port = Number(listening[1]);
    log[/\[(ERR|FTL)\]/.test(line) ? "error" : "debug"](line);
    if (failed || !STORAGE_FAILURE.test(line)) return;
    failed = true;
    void stopOnceThereIsRoom(server, directory);
  });
  await server.waitForLine(/Server is ready/);
  return { server, port };
}

/** On a full disk the server still serves reads, and a restart would rewrite files with no room. */
async function stopOnceThereIsRoom(server: TiedProcess, directory: string): Promise<void> {
  const isFull = async () =>
    (await freeBytes(directory).catch(() => Infinity)) < ROOM_TO_RESTART_BYTES;
  const ended = server.ended.then(() => true);
  while (await isFull()) {
    if (await Promise.race([ended, delay(ROOM_CHECK_INTERVAL_MS, false, { ref: false })])) return;
  }
  await server.stop("SIGTERM");
}

function supervise(first: TiedProcess, relaunch: () => Promise<TiedProcess>) {
  const stopping = new AbortController();
  const { signal } = stopping;
  let server = first;

  async function keepRunning(): Promise<void> {
    let pause = FIRST_RESTART_DELAY_MS;
    for (;;) {
      const started = Date.now();
      await server.ended;
      if (signal.aborted) return;
      if (Date.now() - started > STABLE_AFTER_MS) pause = FIRST_RESTART_DELAY_MS;
      log.warn({ restartInMs: pause }, "nats-server is not running");
      try {
        await delay(pause, undefined, { signal });
        server = await relaunch();
        if (signal.aborted) await server.stop("SIGTERM");
      } catch (error) {
        if (!signal.aborted) log.error({ err: error }, "nats-server could not be restarted");
      }
      pause = Math.min(pause * 2, LONGEST_RESTART_DELAY_MS);
    }
  }

  const running = keepRunning();
  return {
    pid: () => server.pid,
    stop: async () => {
      stopping.abort();
      await server.stop("SIGTERM");
      await running;
    },
  };
}
