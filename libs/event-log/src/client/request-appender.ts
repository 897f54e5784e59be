import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { JetStreamApiError } from "@nats-io/jetstream";
import { FRONT_DOOR } from "@unitares/contracts";
import { COMMIT_BYTES, encodeCommit, type SealedEvent } from "../log/commit.ts";
import { UnavailableError } from "../log/errors.ts";
import type { EventLog } from "../log/event-log.ts";

/** JetStream's codes for a store that is full or failing. Trying again at once is of no use. */
const STORAGE_ERRORS = new Set([10023, 10047, 10077]);

export interface Outgoing {
  readonly id: string;
  readonly event: SealedEvent;
  readonly deadline: number;
  appended(sequence: number): void;
  failed(error: Error): void;
}

/** Writes the front door's requests to one partition, with one commit in flight at a time. */
export class RequestAppender {
  readonly #log: EventLog;
  readonly #partition: number;
  #queue: Outgoing[] = [];
  #writing = false;
  /** Whether the last attempt to append failed. */
  failing = false;

  constructor(log: EventLog, partition: number) {
    this.#log = log;
    this.#partition = partition;
  }

  add(request: Outgoing): void {
    this.#queue.push(request);
    if (!this.#writing) void this.#write();
  }

  async #write(): Promise<void> {
    this.#writing = true;
    // Requests that arrived in the same turn of the event loop share the commit.
    await nextTurn();
    while (this.#queue.length > 0) {
      const requests = this.#cut();
      try {
        const sequence = await this.#append(requests);
        for (const request of requests) request.appended(sequence);
      } catch (cause) {
        const error = new UnavailableError(explain(cause), { cause });
        for (const request of requests) request.failed(error);
      }
    }
    this.#writing = false;
  }

  /** Each retry sends the same commit under the same id, so JetStream stores it at most once. */
  async #append(requests: readonly Outgoing[]): Promise<number> {
    const [first] = requests;
    if (!first) return 0;
    const commit = encodeCommit(requests.map(({ event }) => event));
    for (;;) {
      try {
        const sequence = await this.#log.append(this.#partition, FRONT_DOOR, commit, {
          once: first.id,
        });
        if (sequence === 0) throw new Error("An earlier attempt is still in flight");
        this.failing = false;
        return sequence;
      } catch (error) {
        this.failing = true;
        const hopeless = isStorageError(error) || this.#log.nats.isClosed();
        if (hopeless || performance.now() > first.deadline) throw error;
        await sleep(100);
      }
    }
  }

  /** A request whose caller has been told to retry is dropped rather than appended late. */
  #cut(): Outgoing[] {
    const now = performance.now();
    let count = 0;
    for (let bytes = 0; count < this.#queue.length && bytes < COMMIT_BYTES; count++) {
      bytes += (this.#queue[count]?.event.bytes ?? 0) + 2;
    }
    return this.#queue.splice(0, count).filter(({ deadline }) => deadline > now);
  }
}

function isStorageError(error: unknown): boolean {
  return error instanceof JetStreamApiError && STORAGE_ERRORS.has(error.code);
}

function explain(error: unknown): string {
  return isStorageError(error)
    ? "The log's storage is full or failing, so the request was not recorded."
    : "The log is not reachable. The request may or may not have been recorded.";
}
