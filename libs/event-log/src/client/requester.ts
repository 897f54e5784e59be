import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Subscription } from "@nats-io/transport-node";
import {
  type DataOf,
  type EventType,
  eventTypes,
  FRONT_DOOR,
  type LoggedEvent,
  RequestRepeated,
} from "@unitares/contracts";
import { logger } from "@unitares/telemetry";
import { type Header, MAX_DECISION_BYTES, type SealedEvent, seal } from "../log/commit.ts";
import { RequestTooLargeError, UnavailableError } from "../log/errors.ts";
import type { EventLog } from "../log/event-log.ts";
import { answerSubject } from "../log/subjects.ts";
import { fleetSyncQuery } from "../owner/fleet-copies.ts";
import { answersInLog, decodeAnswers } from "./answers.ts";
import { ask } from "./queries.ts";
import { RequestAppender } from "./request-appender.ts";

/** Half a decision, so that a decider can always record what a request carried. */
export const MAX_REQUEST_BYTES = MAX_DECISION_BYTES / 2;
const OVERDUE_MS = 1000;
/** Made once, since a stack trace costs more than the rest of a refusal. */
const OVERLOADED = new UnavailableError(
  "The server is overloaded, and the request was not recorded.",
);
const NO_ANSWER =
  "No answer came in time. The request may still take effect: repeat it with the same idempotency_key.";

export interface Submission extends Pick<Header, "key" | "by" | "idempotency" | "trace"> {
  /** Defaults to the key's partition. */
  readonly partition?: number;
  /** A last look at the event's text, to keep credentials out of the log. */
  readonly redact?: (line: string) => string;
}

export interface RequesterLimits {
  /** Requests in flight, beyond which more are turned away at once. */
  readonly maxWaiting?: number;
  readonly timeoutMs?: number;
}

interface Waiting {
  readonly partition: number;
  readonly sentAt: number;
  readonly answer: PromiseWithResolvers<LoggedEvent>;
  /** The answer, if it is in the log, lies after this commit. */
  searchedTo?: number;
}

/** The front door's side of the log: it appends a request and waits for the event that answers it. */
export class Requester {
  readonly #log: EventLog;
  readonly #limits: Required<RequesterLimits>;
  readonly #replica = randomBytes(6).toString("base64url");
  readonly #waiting = new Map<string, Waiting>();
  readonly #appenders: readonly RequestAppender[];
  readonly #searching = new Set<number>();
  readonly #subscription: Subscription;
  readonly #sweeper = setInterval(() => this.#sweep(), OVERDUE_MS / 2).unref();
  #count = 0;
  #loop = performance.eventLoopUtilization();
  #isSaturated = false;

  constructor(log: EventLog, { maxWaiting = 2048, timeoutMs = 20_000 }: RequesterLimits = {}) {
    this.#log = log;
    this.#limits = { maxWaiting, timeoutMs };
    this.#appenders = log.allPartitions.map((partition) => new RequestAppender(log, partition));
    this.#subscription = log.nats.subscribe(answerSubject("*", this.#replica), {
      callback: (error, message) => {
        if (error) return;
        for (const answer of decodeAnswers(message.subject, message.string())) this.#settle(answer);
      },
    });
  }

  get waiting(): number {
    return this.#waiting.size;
  }

  /** Partitions whose last append failed. */
  get failingPartitions(): number[] {
    return this.#log.allPartitions.filter((partition) => this.#appenders[partition]?.failing);
  }

  /**
   * While the log stalls, many requests may wait for it. While this thread is what holds them up,
   * a longer queue would only make every answer late. Operators are not asked, so a halt gets in.
   */
  refuseIfOverloaded(): void {
    const { maxWaiting } = this.#limits;
    const limit = this.#isSaturated ? Math.ceil(maxWaiting / 2) : maxWaiting;
    if (this.#waiting.size >= limit) throw OVERLOADED;
  }

  /** Resolves with the answer, which may be a refusal. A repeat resolves with the first answer. */
  async submit<Data>(
    type: EventType<Data>,
    data: NoInfer<Data>,
    { partition, redact, key, by, idempotency, trace }: Submission,
  ): Promise<LoggedEvent> {
    if (by?.operator === undefined) this.refuseIfOverloaded();
    const request = `${this.#replica}.${(this.#count++).toString(36)}`;
    const event = seal(FRONT_DOOR, type, { key, by, idempotency, trace, request }, data, redact);
    if (event.bytes > MAX_REQUEST_BYTES)
      throw new RequestTooLargeError(event.bytes, MAX_REQUEST_BYTES);

    let answer = await this.#send(request, event, partition ?? this.#log.partitionOf(key));
    if (answer.type === RequestRepeated.name) answer = await this.#firstAnswer(answer);
    const answerType = eventTypes.get(answer.type);
    if (answerType?.fleet && answerType.writer !== "any") {
      const sync = fleetSyncQuery(answerType.writer);
      const others = this.#log.allPartitions.slice(1);
      await Promise.all(others.map((other) => ask(this.#log, sync, null, { partition: other })));
    }
    return answer;
  }

  close(): void {
    clearInterval(this.#sweeper);
    this.#subscription.unsubscribe();
    for (const id of this.#waiting.keys()) this.#fail(id, new UnavailableError(NO_ANSWER));
  }

  #send(id: string, event: SealedEvent, partition: number): Promise<LoggedEvent> {
    const appender = this.#appenders[partition];
    if (!appender) throw new RangeError(`The log has no partition ${partition}`);
    const sentAt = performance.now();
    const waiting: Waiting = { partition, sentAt, answer: Promise.withResolvers() };
    this.#waiting.set(id, waiting);
    appender.add({
      id,
      event,
      deadline: sentAt + this.#limits.timeoutMs,
      appended: (sequence) => {
        waiting.searchedTo = sequence;
      },
      failed: (error) => this.#fail(id, error),
    });
    return waiting.answer.promise;
  }

  #settle(answer: LoggedEvent): void {
    const id = answer.answers ?? "";
    this.#waiting.get(id)?.answer.resolve(answer);
    this.#waiting.delete(id);
  }

  #fail(id: string, error: Error): void {
    this.#waiting.get(id)?.answer.reject(error);
    this.#waiting.delete(id);
  }

  #sweep(): void {
    this.#isSaturated = performance.eventLoopUtilization(this.#loop).utilization > 0.9;
    this.#loop = performance.eventLoopUtilization();
    const now = performance.now();
    const overdue: Waiting[] = [];
    for (const [id, waiting] of this.#waiting) {
      const age = now - waiting.sentAt;
      if (age < OVERDUE_MS) break;
      if (age > this.#limits.timeoutMs) this.#fail(id, new UnavailableError(NO_ANSWER));
      else if (waiting.searchedTo !== undefined) overdue.push(waiting);
    }
    for (const [partition, late] of Map.groupBy(overdue, (waiting) => waiting.partition)) {
      if (!this.#searching.has(partition)) void this.#search(partition, late);
    }
  }

  /** An owner may have died between its commit and its answer. */
  async #search(partition: number, late: readonly Waiting[]): Promise<void> {
    this.#searching.add(partition);
    try {
      const from = Math.min(...late.map(({ searchedTo = 0 }) => searchedTo)) + 1;
      const to = await this.#log.head(partition);
      const found = answersInLog(this.#log, { partition, from, to }, (id) => this.#waiting.has(id));
      for await (const answer of found) this.#settle(answer);
      for (const waiting of late) waiting.searchedTo = to;
    } catch (err) {
      logger.debug({ err, partition }, "Could not look for overdue answers");
    } finally {
      this.#searching.delete(partition);
    }
  }

  async #firstAnswer({ data, position }: LoggedEvent): Promise<LoggedEvent> {
    const { request, sequence } = data as DataOf<typeof RequestRepeated>;
    const { partition } = position;
    const deadline = performance.now() + this.#limits.timeoutMs;
    for (let from = sequence + 1; performance.now() < deadline; await sleep(10)) {
      const to = await this.#log.head(partition);
      const found = answersInLog(this.#log, { partition, from, to }, (id) => id === request);
      for await (const first of found) return first;
      from = to + 1;
    }
    throw new UnavailableError(NO_ANSWER);
  }
}
