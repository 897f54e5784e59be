// The thread that runs PGlite, which blocks while it works. It posts "ready", then answers
// PostgreSQL wire messages with wire messages until it is told to "close".
import { inspect } from "node:util";
import { parentPort, workerData } from "node:worker_threads";
import { PGlite } from "@electric-sql/pglite";
import { pg_trgm } from "@electric-sql/pglite/contrib/pg_trgm";
import { vector } from "@electric-sql/pglite-pgvector";

if (!parentPort) throw new Error("This module runs only as a worker thread");
const parent = parentPort;

/** Anchored on the log's prefix, since text that a message quotes may hold these words too. */
const FATAL_LOG_LINE = /^(\d[^[]*\[\d+\] )?(FATAL|PANIC): /;

/** How PGlite's build of PostgreSQL unwinds after an ordinary SQL error. */
const SQL_ERROR_STATUS = 100;

function giveUp(failure: string): never {
  parent.postMessage({ failure });
  process.exit(1);
}

const database = await PGlite.create({
  dataDir: workerData as string,
  extensions: { pg_trgm, vector },
  onStderr(line) {
    // PGlite would carry on with a backend that has given up.
    if (FATAL_LOG_LINE.test(line)) giveUp(line);
    return false;
  },
});

// PGlite swallows WebAssembly faults, such as running out of stack or memory, and the query then
// never gets an answer.
const step = database.Module._PostgresMainLoopOnce;
database.Module._PostgresMainLoopOnce = () => {
  try {
    step();
  } catch (error) {
    if ((error as { status?: number }).status !== SQL_ERROR_STATUS) giveUp(inspect(error));
    throw error;
  }
};

async function answer(request: Uint8Array): Promise<void> {
  const chunks: Uint8Array[] = [];
  // The chunks are views of WebAssembly memory that the next one overwrites.
  await database.execProtocolRawStream(request, {
    onRawData: (bytes) => chunks.push(bytes.slice()),
  });
  parent.postMessage(Buffer.concat(chunks));
}

async function close(): Promise<void> {
  await database.close();
  process.exit(0);
}

// A rejection is left unhandled on purpose: it ends the thread, and the parent starts another.
parent.on("message", (message: Uint8Array | "close") => {
  void (message === "close" ? close() : answer(message));
});
parent.postMessage("ready");
