import { existsSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import { logger } from "@unitares/telemetry";
import { PgliteDirectory } from "./pglite-directory.ts";

const CLOSE_TIME_LIMIT_MS = 10_000;

const log = logger.child({ component: "embedded-database" });

/** Runs at most one PGlite thread at a time on a directory, and recovers the directory first. */
export class PgliteEngine {
  readonly #directory: PgliteDirectory;
  #thread: { worker: Worker; ready: boolean; exit: Promise<number> } | undefined;
  #starting: Promise<unknown> = Promise.resolve();
  #closed = false;
  #corrupt = false;

  constructor(directory: string) {
    this.#directory = new PgliteDirectory(directory);
  }

  get ready(): boolean {
    return this.#thread?.ready ?? false;
  }

  /** Ends the current thread, if there is one, and returns a new one that is ready for queries. */
  start(): Promise<Worker> {
    const started = this.#starting.then(() => this.#reopenOrStartEmpty());
    this.#starting = Promise.allSettled([started]);
    return started;
  }

  /** Makes the next start an empty one. */
  reportCorruption(): void {
    this.#corrupt = true;
  }

  async close(): Promise<void> {
    this.#closed = true;
    const clean = await this.#endThread();
    await this.#starting;
    if (this.#corrupt) await this.#directory.wipe();
    else if (clean) await this.#directory.flush();
  }

  async #reopenOrStartEmpty(): Promise<Worker> {
    this.#refuseIfClosed();
    await this.#endThread();
    if (!this.#corrupt && (await this.#directory.isTrustworthy())) {
      try {
        await this.#directory.markInUse();
        return await this.#spawn();
      } catch (error) {
        this.#refuseIfClosed();
        log.warn({ err: error }, "The embedded database could not be reopened");
      }
    }
    if (existsSync(this.#directory.data)) {
      log.warn("Starting with an empty database, which is rebuilt from the log");
    }
    await this.#directory.wipe();
    this.#corrupt = false;
    const worker = await this.#spawn();
    await this.#directory.markInUse();
    return worker;
  }

  async #spawn(): Promise<Worker> {
    this.#refuseIfClosed();
    // Freeing unused WebAssembly code now and then fails a check in V8, which aborts the whole process.
    setFlagsFromString("--no-wasm-code-gc");
    const worker = new Worker(new URL("./pglite-worker.ts", import.meta.url), {
      workerData: this.#directory.data,
      execArgv: [],
    });
    const exit = new Promise<number>((resolve) => worker.once("exit", resolve));
    const thread = { worker, exit, ready: false };
    this.#thread = thread;
    let failure: unknown;
    worker.on("error", (error) => {
      failure = error;
    });
    return new Promise((resolve, reject) => {
      worker.on("message", (message: Uint8Array | "ready" | { failure: string }) => {
        if (message === "ready") {
          thread.ready = true;
          resolve(worker);
        } else if ("failure" in message) failure = new Error(message.failure);
      });
      void exit.then(() => {
        if (thread.ready && failure) log.error({ err: failure }, "The embedded database stopped");
        thread.ready = false;
        const problem = this.#closed ? "is closed" : "did not start";
        reject(new Error(`The embedded database ${problem}`, { cause: failure }));
      });
    });
  }

  /** Returns whether PostgreSQL shut down in good order. */
  async #endThread(): Promise<boolean> {
    if (!this.#thread) return false;
    const { worker, ready, exit } = this.#thread;
    worker.postMessage("close");
    const impatience = setTimeout(() => void worker.terminate(), ready ? CLOSE_TIME_LIMIT_MS : 0);
    const code = await exit;
    clearTimeout(impatience);
    return ready && code === 0;
  }

  #refuseIfClosed(): void {
    if (this.#closed) throw new Error("The embedded database is closed");
  }
}
