import type { EventType, Offset } from "@unitares/contracts";
import { logger } from "@unitares/telemetry";
import { Fold } from "../decider/fold.ts";
import { RecordedDecisions } from "../decider/recorded-decisions.ts";
import type { Decider } from "../decider/rules.ts";
import { type ReadonlyState, State } from "../decider/state.ts";
import { type Commit, MAX_DECISION_BYTES, seal, unseal } from "../log/commit.ts";
import { UnavailableError } from "../log/errors.ts";
import type { EventLog } from "../log/event-log.ts";
import { Watermark } from "../log/watermark.ts";
import { CommitWriter } from "./commit-writer.ts";
import type { Owner } from "./owner.ts";
import { loadSnapshot, type Snapshot, saveSnapshot } from "./snapshots.ts";

export interface TenureOptions {
  readonly log: EventLog;
  readonly decider: Decider;
  readonly partition: number;
  /** Events between snapshots. A large state waits longer, so that saving stays a small cost. */
  readonly snapshotEvery?: number;
}

/**
 * One life of an owner's memory: it loads, folds what was already decided, then decides live until
 * it is stopped or an append fails. It is never repaired. The next tenure starts from the log.
 */
export class Tenure implements Owner {
  readonly partition: number;
  readonly #options: TenureOptions;
  readonly #fold: Fold;
  readonly #writer: CommitWriter;
  readonly #recorded: RecordedDecisions;
  readonly #consumed: Watermark;
  readonly #ended = new AbortController();
  readonly #watchers = new Set<() => void>();
  #lastInput: Offset = [0, 0];
  #lastTimestamp = 0;
  #unsaved = 0;
  #saving: Promise<void> | undefined;

  static async load(options: TenureOptions): Promise<Tenure> {
    const { log, decider, partition } = options;
    const snapshot = await loadSnapshot(log, decider, partition);
    return new Tenure(options, snapshot, await log.commit(partition, decider.service));
  }

  private constructor(options: TenureOptions, snapshot?: Snapshot, lastOwn?: Commit) {
    const { log, decider, partition } = options;
    const { service } = decider;
    const fence = lastOwn?.sequence ?? 0;
    const from = (snapshot?.sequence ?? 0) + 1;
    this.partition = partition;
    this.#options = options;
    this.#fold = new Fold(decider, snapshot?.state ?? new State(partition));
    this.#writer = new CommitWriter(log, { partition, service, fence }, (error) =>
      this.#end(error),
    );
    this.#recorded = new RecordedDecisions(
      log.read({ partition, from, to: fence, writer: service }),
    );
    this.#consumed = new Watermark(from - 1);
    this.#lastInput = lastOwn?.through ?? this.#lastInput;
  }

  get signal(): AbortSignal {
    return this.#ended.signal;
  }

  /** The last commit folded. */
  get position(): number {
    return this.#consumed.value;
  }

  /** Includes decisions that are not durable yet, so it is only a hint. Answer from `read`. */
  get unsettledState(): ReadonlyState {
    return this.#fold.state;
  }

  /** Resolves after a clean stop. Rejects when the memory can no longer be trusted. */
  async run(stop: AbortSignal): Promise<void> {
    const signal = AbortSignal.any([stop, this.signal]);
    const commits = this.#options.log.follow(this.partition, this.position + 1, signal, "at-once");
    try {
      for await (const batch of commits) {
        for (const commit of batch) {
          if (this.#recorded.lags(commit.sequence)) await this.#recorded.readAhead(commit.sequence);
          this.#consume(commit);
        }
        this.#afterBatch();
        const backlog = this.#writer.backlog();
        if (backlog) await backlog;
      }
      this.signal.throwIfAborted();
      await this.#writer.settled();
      await this.#saving;
      if (this.#unsaved > 0) await this.#snapshot();
    } finally {
      this.#end(new UnavailableError(`${this.#options.decider.service} is changing owners.`));
      this.#fold.state[Symbol.dispose]();
      await this.#recorded.close();
    }
  }

  async read<View>(view: (state: ReadonlyState) => View): Promise<View> {
    await this.#consumed.reach(await this.#options.log.head(this.partition));
    const seen = view(this.#fold.state);
    await this.#writer.settled();
    return seen;
  }

  async when<View>(
    view: (state: ReadonlyState) => View | undefined,
    giveUp?: AbortSignal,
  ): Promise<View> {
    for (;;) {
      this.signal.throwIfAborted();
      giveUp?.throwIfAborted();
      const seen = view(this.#fold.state);
      if (seen !== undefined) return this.#writer.settled().then(() => seen);
      const { promise, resolve } = Promise.withResolvers<void>();
      const wake = () => resolve();
      this.#watchers.add(wake);
      giveUp?.addEventListener("abort", wake);
      await promise;
      giveUp?.removeEventListener("abort", wake);
      this.#watchers.delete(wake);
    }
  }

  async record<Data>(type: EventType<Data>, key: string, data: Data, copy?: number): Promise<void> {
    this.signal.throwIfAborted();
    const event = seal(this.#options.decider.service, type, { key, copy }, data);
    if (event.bytes > MAX_DECISION_BYTES) throw new Error(`${type.name} is too large to record`);
    this.#writer.add([event], this.#lastInput);
    this.#writer.flush();
    await this.#writer.settled();
    await this.#consumed.reach(this.#writer.fence);
    await this.#writer.settled();
  }

  #consume(commit: Commit): void {
    const fold = this.#fold;
    const { partition, sequence } = commit;
    if (commit.writer === fold.decider.service && this.#writer.isRivals(sequence)) {
      throw new UnavailableError(
        `Another ${commit.writer} replica wrote to partition ${partition}.`,
      );
    }
    fold.enter(commit);
    for (let index = 0; index < commit.size; index++) {
      const input = fold.inputAt(commit, index);
      const recorded = this.#recorded.at({ sequence, index });
      if (recorded) {
        fold.apply({ partition, sequence, index }, input, recorded);
      } else if (input) {
        const decided = fold.decide(input);
        fold.apply(input.position, input, decided.map(unseal));
        this.#lastInput = [sequence, index];
        this.#writer.add(decided, this.#lastInput);
      }
    }
    this.#lastTimestamp = commit.timestamp;
    this.#unsaved += commit.size;
    this.#consumed.advance(sequence);
  }

  #afterBatch(): void {
    this.#writer.flush();
    for (const wake of this.#watchers) wake();
    const { snapshotEvery = 50_000 } = this.#options;
    if (this.#saving || this.#unsaved < snapshotEvery) return;
    if (this.#unsaved < 20 * this.#fold.state.size * (snapshotEvery / 50_000)) return;
    this.#saving = this.#snapshot().finally(() => {
      this.#saving = undefined;
    });
  }

  async #snapshot(): Promise<void> {
    const { log, decider } = this.#options;
    const { state } = this.#fold;
    const position = { sequence: this.position, timestamp: this.#lastTimestamp, now: state.now };
    using capture = state.capture();
    this.#unsaved = 0;
    try {
      // The captured rows may hold decisions that are still in flight.
      await this.#writer.settled();
      await saveSnapshot(log, decider, this.partition, position, capture);
    } catch (err) {
      logger.warn({ err, service: decider.service }, "A snapshot was not saved");
    }
  }

  #end(reason: Error): void {
    this.#ended.abort(reason);
    this.#consumed.fail(reason);
    for (const wake of this.#watchers) wake();
  }
}
