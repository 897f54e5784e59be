import { createServer } from "node:net";
import { join, resolve } from "node:path";
import { configureFrontDoor } from "@unitares/check-in";
import type { Environment } from "@unitares/config";
import { type EventLog, pause } from "@unitares/event-log";
import { lockDataDirectory, openEmbeddedDatabase } from "@unitares/local";
import { connectToPostgres, type DatabasePool } from "@unitares/projections";
import { runService } from "@unitares/service";
import { logger } from "@unitares/telemetry";
import { services } from "../services.ts";
import { checkpointDirectory, localSecret, publishLocalAddress } from "./data-directory.ts";
import { openLocalLog } from "./open-log.ts";

export interface LocalServerOptions {
  readonly dataDir: string;
  readonly host: string;
  /** 0 takes any free port. */
  readonly port: number;
  readonly env: Environment;
  /** Gives up a start that is still recovering. */
  readonly signal?: AbortSignal;
}

export interface LocalServer {
  readonly url: string;
  readonly operatorToken: string;
  readonly log: EventLog;
  readonly database: DatabasePool;
  stop(): Promise<void>;
}

/** Every service in this process, still talking through NATS. It listens once a check-in would succeed. */
export async function startLocalServer(options: LocalServerOptions): Promise<LocalServer> {
  const { host, port, signal = new AbortController().signal } = options;
  const dataDir = resolve(options.dataDir);
  // Whatever has started is stopped in reverse, after a failed start as after a clean stop.
  await using held = new AsyncDisposableStack();
  held.adopt(await lockDataDirectory(dataDir), (lock) => lock.release());
  const env = withLocalSecrets({ ...options.env, UNITARES_PORT: String(port) }, dataDir);
  const openFrontDoor = configureFrontDoor(env, host);
  await checkPortIsFree(host, port);

  const database = await openDatabase(dataDir, env, held);
  const log = await openLocalLog(dataDir, env, held);
  for (const service of services) {
    held.adopt(await runService(service, { log, database, env }), (running) => running.stop());
  }
  const frontDoor = held.adopt(await openFrontDoor(log), (door) => door.stop());
  await untilReady(() => frontDoor.obstacles(), signal);

  const reachableAt = { "0.0.0.0": "127.0.0.1", "::": "127.0.0.1" }[host] ?? host;
  const name = reachableAt.includes(":") ? `[${reachableAt}]` : reachableAt;
  const url = `http://${name}:${await frontDoor.listen(port)}`;
  held.use(publishLocalAddress(dataDir, url));
  const running = held.move();
  const operatorToken = env.UNITARES_OPERATOR_TOKEN;
  return { url, operatorToken, log, database, stop: () => running.disposeAsync() };
}

function withLocalSecrets(env: Environment, dataDir: string) {
  return {
    ...env,
    UNITARES_DATA_DIR: dataDir,
    UNITARES_OPERATOR_TOKEN: localSecret(dataDir, env, "UNITARES_OPERATOR_TOKEN"),
    UNITARES_SIGNING_KEYS: localSecret(dataDir, env, "UNITARES_SIGNING_KEYS"),
    UNITARES_ANCHOR_KEY: localSecret(dataDir, env, "UNITARES_ANCHOR_KEY"),
    UNITARES_CERTIFICATE_KEYS: localSecret(dataDir, env, "UNITARES_CERTIFICATE_KEYS"),
    UNITARES_AUDIT_KEYS: localSecret(dataDir, env, "UNITARES_AUDIT_KEYS"),
    UNITARES_AUDIT_DIR: checkpointDirectory(env, dataDir),
  };
}

async function openDatabase(dataDir: string, env: Environment, held: AsyncDisposableStack) {
  if (env.DATABASE_URL)
    return held.adopt(connectToPostgres(env.DATABASE_URL), (pool) => pool.end());
  const embedded = await openEmbeddedDatabase(join(dataDir, "database"));
  return held.adopt(embedded, (database) => database.close()).pool;
}

/** A server whose storage is full still starts, so that its history can be read. */
async function untilReady(obstacles: () => Promise<string[]>, signal: AbortSignal): Promise<void> {
  for (let tries = 1; ; tries++) {
    signal.throwIfAborted();
    const found = await obstacles();
    if (found.length === 0) return;
    if (tries % 5 === 0) logger.warn({ obstacles: found }, "Not ready yet");
    if (tries >= 30) return;
    await pause(20, signal);
  }
}

/** Says so now, not after a long recovery. */
function checkPortIsFree(host: string, port: number): Promise<void> {
  const { promise, resolve: free, reject } = Promise.withResolvers<void>();
  const probe = createServer()
    .once("error", (cause) => {
      reject(new Error(`Cannot listen on ${host}:${port}. Choose another --port.`, { cause }));
    })
    .listen({ host, port }, () => probe.close(() => free()));
  return promise;
}
