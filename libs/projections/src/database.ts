import { logger } from "@unitares/telemetry";
import type { PostgresPool } from "kysely";
import pg from "pg";

export type DatabasePool = PostgresPool;

/** Connects on first use, so a database that is down does not stop a service from starting. */
export function connectToPostgres(connectionString: string): DatabasePool {
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: 3000,
    query_timeout: 60_000,
    keepAlive: true,
    // A frozen replica must not keep a projection's position locked.
    idle_in_transaction_session_timeout: 15_000,
  });
  const lost = (err: Error) => logger.debug({ err }, "Lost a database connection");
  return pool.on("error", lost).on("connect", (client) => client.on("error", lost));
}

function sqlState(error: unknown): string {
  return error instanceof pg.DatabaseError ? (error.code ?? "") : "";
}

/** The values were at fault, so the same statement would fail again. */
export function isDataError(error: unknown): boolean {
  return (
    error instanceof TypeError ||
    error instanceof RangeError ||
    /^(2[123]|54)/.test(sqlState(error))
  );
}

/** The schema or a table has been dropped, or has not been made yet. */
export function isMissingTable(error: unknown): boolean {
  return ["42P01", "3F000"].includes(sqlState(error));
}

/** The server could not be reached or is going away, as opposed to rejecting a statement. */
export function isOutage(error: unknown): boolean {
  const state = sqlState(error);
  return state === "" ? !isDataError(error) : /^(08|28|3D|40|53|57|58)/.test(state);
}
