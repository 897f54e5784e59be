import { setTimeout as delay } from "node:timers/promises";
import { logger } from "@unitares/telemetry";
import type { PostgresPool } from "kysely";
import pg from "pg";
import { keepHouse } from "./housekeeping.ts";
import { PgliteEngine } from "./pglite-engine.ts";
import { WorkerSocket } from "./worker-socket.ts";

export type EmbeddedDatabase = {
  /**
   * One connection, handed out in order of asking: code that holds it must not ask for it again.
   * `end` does nothing, so any number of kysely instances can share it.
   */
  pool: PostgresPool;
  /** Lets the queries that are already waiting finish, then shuts the database down. */
  close(): Promise<void>;
};

const HOUSEKEEPING_INTERVAL_MS = 30_000;
const DRAIN_TIME_LIMIT_MS = 5_000;
const DATA_OR_INDEX_CORRUPTED = new Set(["XX001", "XX002"]);

const log = logger.child({ component: "embedded-database" });

/**
 * Opens PGlite in a worker thread, in a directory that the caller has locked. It returns at once
 * and queries wait until the database is up. The ordinary `pg` driver speaks the wire protocol to
 * the thread, so values and errors are the same as with a real server.
 *
 * If the thread dies, queries in flight fail and the next one reopens the database. A database
 * that cannot be reopened or trusted starts empty: it must hold only what the log can rebuild.
 */
export async function openEmbeddedDatabase(directory: string): Promise<EmbeddedDatabase> {
  const engine = new PgliteEngine(directory);
  const pool = connectionPool(engine);
  const takeTurn = async () => (await pool.connect()).release();
  let closing: Promise<void> | undefined;
  const report = (error: unknown) => {
    if (!closing) log.error({ err: error }, "The embedded database is unavailable");
  };

  takeTurn().catch(report);
  const housekeeping = setInterval(
    () => void keepHouse(pool).catch(report),
    HOUSEKEEPING_INTERVAL_MS,
  );
  housekeeping.unref();

  async function close(): Promise<void> {
    clearInterval(housekeeping);
    if (engine.ready) {
      const timeLimit = delay(DRAIN_TIME_LIMIT_MS, undefined, { ref: false });
      await Promise.race([takeTurn().catch(report), timeLimit]);
    }
    await engine.close();
  }

  return {
    pool: { connect: () => pool.connect(), end: async () => {}, options: {} },
    close: () => (closing ??= close()),
  };
}

function connectionPool(engine: PgliteEngine): pg.Pool {
  const pool = new pg.Pool({
    max: 1,
    idleTimeoutMillis: 0,
    user: "postgres",
    database: "postgres",
    ssl: false,
    stream: () => new WorkerSocket(() => engine.start()),
  });
  // The engine logs why a thread ended, and the queries that it cut short fail by themselves.
  const alreadyReported = () => {};
  pool.on("error", alreadyReported);
  pool.on("connect", (client) => {
    client.on("error", alreadyReported);
    client.connection.on("errorMessage", (error: pg.DatabaseError) => {
      if (!DATA_OR_INDEX_CORRUPTED.has(error.code ?? "")) return;
      log.error({ err: error }, "The embedded database is corrupt");
      engine.reportCorruption();
      client.connection.stream.destroy(error);
    });
  });
  return pool;
}
