import { Duplex } from "node:stream";
import type { Worker } from "node:worker_threads";

/** Stands in for the socket of a `pg` client and carries its bytes to a worker thread. */
export class WorkerSocket extends Duplex {
  readonly #start: () => Promise<Worker>;
  #worker: Worker | undefined;

  constructor(start: () => Promise<Worker>) {
    super();
    this.#start = start;
  }

  connect(): void {
    this.#start().then(
      (worker) => {
        this.#worker = worker;
        worker.on("message", (message) => message instanceof Uint8Array && this.push(message));
        worker.once("exit", () => this.destroy());
        if (worker.threadId === -1) this.destroy();
        else this.emit("connect");
      },
      (error: Error) => this.destroy(error),
    );
  }

  setNoDelay(): void {}

  ref(): void {}

  override _read(): void {}

  /** `pg` corks the messages of one query, so they arrive here together, as PGlite needs. */
  override _writev(chunks: { chunk: Buffer }[], done: () => void): void {
    this.#worker?.postMessage(Buffer.concat(chunks.map(({ chunk }) => chunk)));
    done();
  }

  override _final(done: () => void): void {
    done();
    this.destroy();
  }
}
