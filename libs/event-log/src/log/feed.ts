import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { logger, raiseAlarm } from "@unitares/telemetry";
import { CatchUp } from "./catch-up.ts";
import type { Commit } from "./commit.ts";
import { commitFrom, type JetStream, openCursor, readRange, type Sent } from "./cursor.ts";

/** A follower that falls further behind than this reads from JetStream until it catches up. */
const RECENT_BYTES = 24 * 1024 * 1024;
/** Commits, not bytes: the client stops pulling if one commit is too large for all its open pulls. */
const PULLED_AHEAD = 128;
const WATCH_MS = 500;

/** A follower that no caller waits for lets the deciders send their commits first. */
export type Pace = "at-once" | "after-deciders";

/**
 * The live end of one partition, received and parsed once for all the readers in a process. A slow
 * reader holds nobody up and cannot make memory grow.
 */
export class Feed {
  readonly #jetStream: JetStream;
  readonly #partition: number;
  readonly #head: () => Promise<number>;
  readonly #catchUp: CatchUp;
  readonly #followers = new Set<{ next: number }>();
  /** Consecutive commits that end at `#last`. */
  #recent: Commit[] = [];
  #recentBytes = 0;
  /** By subject, oldest first. */
  readonly #sent = new Map<string, Sent[]>();
  #last = 0;
  #arrival = Promise.withResolvers<void>();
  #laterArrival: Promise<void> | undefined;
  #receiving = new AbortController();

  constructor(jetStream: JetStream, partition: number, head: () => Promise<number>) {
    this.#jetStream = jetStream;
    this.#partition = partition;
    this.#head = head;
    this.#catchUp = new CatchUp((from, to) => readRange(jetStream, { partition, from, to }));
  }

  /** The newest commit that this process has heard of. */
  get last(): number {
    return this.#last;
  }

  /** An acknowledgement may overtake its commit, so the one before is still expected too. */
  expect(subject: string, commit: Sent): void {
    if (this.#followers.size === 0) return;
    this.#sent.set(subject, [...(this.#sent.get(subject) ?? []).slice(-1), commit]);
  }

  /** Yields every commit from `from` on, in order and without gaps, until `signal` aborts. */
  async *follow(from: number, signal: AbortSignal, pace: Pace): AsyncGenerator<readonly Commit[]> {
    // Asking a composite signal costs more than handing a commit on.
    const follower = { next: from, isStopped: signal.aborted };
    const stop = () => {
      follower.isStopped = true;
      this.#wake();
    };
    signal.addEventListener("abort", stop);
    this.#followers.add(follower);
    if (this.#followers.size === 1) this.#start();
    try {
      while (!follower.isStopped) {
        const oldest = this.#last - this.#recent.length + 1;
        if (follower.next > this.#last) {
          await (pace === "at-once" ? this.#arrival.promise : this.#afterOthers());
        } else if (follower.next >= oldest) {
          const commits = this.#recent.slice(follower.next - oldest);
          follower.next = this.#last + 1;
          yield commits;
        } else {
          for await (const commits of this.#catchUp.range(follower.next, oldest - 1)) {
            if (follower.isStopped) return;
            follower.next += commits.length;
            yield commits;
          }
        }
      }
    } finally {
      signal.removeEventListener("abort", stop);
      this.#followers.delete(follower);
      if (this.#followers.size === 0) this.#receiving.abort();
    }
  }

  #afterOthers(): Promise<void> {
    this.#laterArrival ??= this.#arrival.promise.then(async () => {
      await nextTurn();
      this.#laterArrival = undefined;
    });
    return this.#laterArrival;
  }

  #start(): void {
    this.#receiving = new AbortController();
    void this.#keepReceiving(this.#receiving.signal);
  }

  async #keepReceiving(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      try {
        await this.#receive(signal);
      } catch (err) {
        if (signal.aborted) return;
        logger.debug({ err, partition: this.#partition }, "Reconnecting to the partition");
        await sleep(WATCH_MS / 2);
      }
    }
  }

  /** Returns when the consumer has skipped a commit or gone quiet while the log grew. */
  async #receive(signal: AbortSignal): Promise<void> {
    const partition = this.#partition;
    await this.#jumpToHead();
    using cursor = await openCursor(this.#jetStream, { partition, from: this.#last + 1 });
    const messages = await cursor.consume({
      max_messages: PULLED_AHEAD,
      callback: (message) => {
        if (message.seq !== this.#last + 1) return;
        this.#accept(commitFrom(partition, message, this.#takeSent(message.subject, message.data)));
      },
    });
    try {
      for (let known = this.#last; known <= this.#last; ) {
        const before = this.#last;
        await sleep(WATCH_MS, undefined, { signal });
        if (this.#last > before) continue;
        known = await this.#head();
        if (known < before) return;
        if (known > this.#last) await sleep(WATCH_MS / 5, undefined, { signal });
      }
    } finally {
      messages.stop();
    }
  }

  /** Followers fetch for themselves whatever lies between their position and the new start. */
  async #jumpToHead(): Promise<void> {
    const seen = this.#last;
    const head = await this.#head();
    if (head < seen) {
      const context = { partition: this.#partition, head, seen };
      raiseAlarm("log_cut", "The log is shorter than it was", context);
      await sleep(10 * WATCH_MS);
      throw new Error("The log is shorter than it was");
    }
    if (head <= this.#last) return;
    this.#recent = [];
    this.#recentBytes = 0;
    this.#last = head;
    this.#wake();
  }

  /** Only the very bytes that the log delivers are trusted. */
  #takeSent(subject: string, delivered: Uint8Array): Sent | undefined {
    const sent = this.#sent.get(subject) ?? [];
    return sent.splice(0, sent.findIndex(({ bytes }) => bytes.equals(delivered)) + 1).at(-1);
  }

  #accept(commit: Commit): void {
    let wanted = commit.sequence;
    for (const { next } of this.#followers) wanted = Math.min(wanted, next);
    for (let oldest = this.#recent[0]; oldest; oldest = this.#recent[0]) {
      if (oldest.sequence >= wanted && this.#recentBytes <= RECENT_BYTES) break;
      this.#recentBytes -= oldest.text.length;
      this.#recent.shift();
    }
    this.#recent.push(commit);
    this.#recentBytes += commit.text.length;
    this.#last = commit.sequence;
    this.#wake();
  }

  #wake(): void {
    this.#arrival.resolve();
    this.#arrival = Promise.withResolvers();
  }
}
