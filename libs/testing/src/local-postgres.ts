import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { existsSync, globSync, rmSync } from "node:fs";
import { chown, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { spawnTied, type TiedProcess } from "@unitares/local";
import { freePort } from "./free-port.ts";

export type LocalPostgres = {
  /** The `postgres` database, as the superuser. It stays the same across restarts. */
  url: string;
  /** Ends the server and keeps its data. `crash` skips the shutdown checkpoint. */
  halt(how?: "clean" | "crash"): Promise<void>;
  /** Starts a halted server again. */
  resume(): Promise<void>;
  /** Restarts the server with none of its data. */
  wipe(): Promise<void>;
  /** Ends the server and removes its data. */
  stop(): Promise<void>;
};

const run = promisify(execFile);

/** PostgreSQL refuses to run as root. */
const NOBODY = { uid: 65534, gid: 65534 };

const FAST_AND_UNSAFE = ["fsync=off", "synchronous_commit=off", "full_page_writes=off"];

/** The directory that holds PostgreSQL's server programs, if they are installed. */
export function findPostgres(): string | undefined {
  const packaged = globSync([
    "/usr/lib/postgresql/*/bin",
    "/usr/pgsql-*/bin",
    "/{opt/homebrew,usr/local}/opt/postgresql*/bin",
  ]).sort((a, b) => b.localeCompare(a, "en", { numeric: true }));
  return [...(process.env.PATH ?? "").split(delimiter), ...packaged].find((directory) =>
    ["initdb", "postgres"].every((program) => existsSync(join(directory, program))),
  );
}

/**
 * Starts a PostgreSQL of the caller's own from local binaries. It skips fsync unless `durable` is
 * set, as a benchmark must.
 */
export async function startPostgres({ durable = false } = {}): Promise<LocalPostgres> {
  const cluster = await newCluster();
  const port = await freePort();
  const settings = [
    `port=${port}`,
    "listen_addresses=127.0.0.1",
    "unix_socket_directories=",
    "max_connections=300",
    ...(durable ? [] : FAST_AND_UNSAFE),
  ];
  let server: TiedProcess | undefined;
  const resume = async () => {
    server = await cluster.serve(settings);
  };
  const halt = async (how = "clean") => server?.stop(how === "clean" ? "SIGINT" : "SIGQUIT");

  await cluster.initialise();
  await resume();
  return {
    url: `postgres://postgres:${cluster.password}@127.0.0.1:${port}/postgres`,
    halt,
    resume,
    async wipe() {
      await halt("crash");
      await cluster.initialise();
      await resume();
    },
    async stop() {
      await halt("crash");
      cluster.remove();
    },
  };
}

async function newCluster() {
  const programs = findPostgres();
  if (!programs) throw new Error("PostgreSQL's server programs (initdb, postgres) were not found");
  const user = process.getuid?.() === 0 ? NOBODY : undefined;
  const home = await mkdtemp(join(tmpdir(), "unitares-postgres-"));
  const removeHome = () => rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  process.once("exit", removeHome);
  const password = randomBytes(16).toString("hex");
  await writeFile(join(home, "password"), password);
  if (user) {
    for (const path of [home, join(home, "password")]) await chown(path, user.uid, user.gid);
  }
  const options = { ...user, cwd: home, env: { ...process.env, LC_ALL: "C" } };

  return {
    password,
    async initialise() {
      await rm(join(home, "data"), { recursive: true, force: true });
      const locale = process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8";
      const flags = `-D data -U postgres -A md5 --pwfile=password -E UTF8 --locale=${locale} --no-sync`;
      await run(join(programs, "initdb"), flags.split(" "), options);
    },
    async serve(settings: string[]) {
      const flags = ["-D", "data", ...[...settings, "lc_messages=C"].flatMap((s) => ["-c", s])];
      const server = await spawnTied(join(programs, "postgres"), flags, {
        ...options,
        orphanSignal: "QUIT",
      });
      await server.waitForLine(/ready to accept connections/);
      return server;
    },
    remove() {
      process.off("exit", removeHome);
      removeHome();
    },
  };
}
