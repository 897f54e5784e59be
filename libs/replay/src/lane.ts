import type { EventType, LoggedEvent, Offset, Position } from "@unitares/contracts";
import {
  type Commit,
  type Fold,
  NewerFormatError,
  type SealedEvent,
  unseal,
} from "@unitares/event-log";
import { Queue } from "./queue.ts";

/** Stands in a commit for an event that a partial history leaves out. */
export const LEFT_OUT = "";

/** How far a lane reads ahead for a decision that its rules do not expect, and for one that they do. */
const GLANCE_BYTES = 256 * 1024;
const PATIENCE_BYTES = 16 * 1024 * 1024;

/** What a service wrote about one cause. */
export interface RecordedDecision {
  readonly cause: Offset;
  readonly events: LoggedEvent[];
  readonly lines: string[];
}

export interface Witness {
  /** What the rules give for an input, beside what was recorded. Either may be empty, never both. */
  decided(input: LoggedEvent, expected: readonly SealedEvent[], recorded?: RecordedDecision): void;
  /** A decision that no input in this history called for. */
  uncalledFor?(recorded: RecordedDecision): void;
  /** An event that the service wrote with no cause. */
  recordedFact?(event: LoggedEvent): void;
  /** The history ends before the service had answered this input. */
  undecided?(input: LoggedEvent): void;
  /** A decision at or after an event of a later release, where this one loses track of the state. */
  unreadable?(type: string, position: Position): void;
}

interface Awaited {
  readonly input: LoggedEvent;
  readonly expected: readonly SealedEvent[];
}

/**
 * Follows one service through one partition in a single pass. Each input is decided again, but it
 * is the recorded decision that is folded, as in recovery, so one wrong decision stays one finding.
 *
 * A decision sits later in the log than its cause, so the lane lags behind what it has been given.
 * If the service was away for longer than the lane can wait, it folds what the rules give, and
 * compares that when the record arrives.
 */
export class Lane {
  readonly fold: Fold;
  readonly #witness: Witness;
  readonly #patience: number;
  readonly #commits = new Queue<{ commit: Commit; now: number; bytesBefore: number }>();
  readonly #recorded = new Queue<RecordedDecision>();
  readonly #assumed = new Queue<Awaited>();
  /** Log time and the amount of log, as of the last commit given. */
  #now = 0;
  #bytes = 0;
  /** The next event of the first queued commit. */
  #index = 0;
  #waitingFor: readonly SealedEvent[] | undefined;
  /** The service has written all that it will about the inputs up to here. */
  #settled: Offset = [0, 0];
  #lastCause: Offset = [0, 0];
  #isLost = false;

  constructor(fold: Fold, witness: Witness, patienceBytes = PATIENCE_BYTES) {
    this.fold = fold;
    this.#witness = witness;
    this.#patience = patienceBytes;
  }

  push(commit: Commit): void {
    const isOwn = commit.writer === this.fold.decider.service;
    if (isOwn && !this.#isLost && !isReadable(commit)) {
      this.finish();
      this.#isLost = true;
    }
    if (this.#isLost) {
      if (isOwn) this.#countUnreadable(commit);
      return;
    }
    if (isOwn) this.#note(commit);
    this.#now = Math.max(this.#now, commit.timestamp);
    if (isOwn || this.#mayHoldInput(commit)) {
      this.#commits.push({ commit, now: this.#now, bytesBefore: this.#bytes });
    }
    this.#bytes += commit.text.length;
    this.#advance(false);
  }

  finish(): void {
    this.#advance(true);
    for (const { input } of this.#assumed.drain()) this.#witness.undecided?.(input);
  }

  #note(commit: Commit): void {
    const decisions: RecordedDecision[] = [];
    for (let index = 0; index < commit.size; index++) {
      const event = commit.eventAt(index);
      if (!event) continue;
      if (!isOffset(event.cause)) {
        this.#witness.recordedFact?.(event);
        continue;
      }
      let decision = decisions.at(-1);
      if (!decision || compare(decision.cause, event.cause[0], event.cause[1]) !== 0) {
        decision = { cause: event.cause, events: [], lines: [] };
        decisions.push(decision);
      }
      decision.events.push(event);
      decision.lines.push(commit.lines[index] as string);
    }
    for (const decision of decisions) {
      const [sequence, index] = decision.cause;
      // A service answers its inputs in order, once each, and after they were written.
      if (sequence >= commit.sequence || compare(this.#lastCause, sequence, index) >= 0) {
        this.#witness.uncalledFor?.(decision);
      } else {
        this.#lastCause = decision.cause;
        this.#recorded.push(decision);
      }
    }
    for (const reached of [this.#lastCause, commit.through]) {
      if (reached && compare(reached, ...this.#settled) > 0) this.#settled = reached;
    }
    this.#settleAssumed();
  }

  #settleAssumed(): void {
    for (let first = this.#assumed.first; first; first = this.#assumed.first) {
      const { sequence, index } = first.input.position;
      if (compare(this.#settled, sequence, index) < 0) return;
      this.#witness.decided(first.input, first.expected, this.#recordedAt(sequence, index));
      this.#assumed.shift();
    }
  }

  /** Most commits hold nothing for most services. Passing them over keeps them from piling up. */
  #mayHoldInput(commit: Commit): boolean {
    const { service, handlers } = this.fold.decider;
    for (let index = 0, last: EventType | undefined; index < commit.lines.length; index++) {
      const type = commit.typeAt(index);
      if (type && type === last) continue;
      if (!type || handlers.has(type.name) || type.decidedBy === service) return true;
      last = type;
    }
    return false;
  }

  #advance(isEnd: boolean): void {
    const glance = Math.min(GLANCE_BYTES, this.#patience);
    try {
      for (let next = this.#commits.first; next; next = this.#commits.first) {
        const { commit, now, bytesBefore } = next;
        const lag = isEnd ? Infinity : this.#bytes - bytesBefore;
        if (this.#settled[0] < commit.sequence && lag < glance) return;
        this.fold.state.now = now;
        for (const { size } = commit; this.#index < size; this.#index++) {
          if (!this.#step(commit, lag < this.#patience)) return;
        }
        this.#commits.shift();
        this.#index = 0;
      }
    } catch (error) {
      if (!(error instanceof NewerFormatError)) throw error;
      this.#isLost = true;
      this.#commits.drain();
      for (const { events } of this.#recorded.drain()) {
        for (const { type, position } of events) this.#witness.unreadable?.(type, position);
      }
    }
  }

  /** False if the lane must wait for more of the log. */
  #step(commit: Commit, canWait: boolean): boolean {
    const { fold } = this;
    const index = this.#index;
    const input = commit.lines[index] === LEFT_OUT ? undefined : fold.inputAt(commit, index);
    const recorded = this.#recordedAt(commit.sequence, index);
    if (!input) {
      if (recorded) this.#foldUncalledFor(recorded);
      return true;
    }
    const expected = this.#waitingFor ?? fold.decide(input);
    this.#waitingFor = undefined;
    if (expected.length > 0 && compare(this.#settled, commit.sequence, index) < 0) {
      if (canWait) {
        this.#waitingFor = expected;
        return false;
      }
      this.#assumed.push({ input, expected });
      fold.apply(input.position, input, expected.map(unseal));
      return true;
    }
    if (recorded || expected.length > 0) this.#witness.decided(input, expected, recorded);
    fold.apply(input.position, input, recorded?.events ?? []);
    return true;
  }

  #recordedAt(sequence: number, index: number): RecordedDecision | undefined {
    for (let first = this.#recorded.first; first; first = this.#recorded.first) {
      const order = compare(first.cause, sequence, index);
      if (order > 0) return undefined;
      this.#recorded.shift();
      if (order === 0) return first;
      this.#foldUncalledFor(first);
    }
    return undefined;
  }

  #foldUncalledFor(recorded: RecordedDecision): void {
    const [sequence, index] = recorded.cause;
    this.#witness.uncalledFor?.(recorded);
    const { partition } = this.fold.state;
    this.fold.apply({ partition, sequence, index }, undefined, recorded.events);
  }

  #countUnreadable({ lines, partition, sequence }: Commit): void {
    for (const [index, line] of lines.entries()) {
      if (!line.includes('"cause":[')) continue;
      const type = /"type":"(\w+)"/.exec(line)?.[1] ?? "unknown";
      this.#witness.unreadable?.(type, { partition, sequence, index });
    }
  }
}

function isReadable(commit: Commit): boolean {
  try {
    for (let index = 0; index < commit.size; index++) {
      if (commit.lines[index] === LEFT_OUT || commit.eventAt(index)) continue;
      if (commit.unknownAt(index)) return false;
    }
    return true;
  } catch (error) {
    if (error instanceof NewerFormatError) return false;
    throw error;
  }
}

function isOffset(value: unknown): value is Offset {
  return Array.isArray(value) && Number.isInteger(value[0]) && Number.isInteger(value[1]);
}

function compare(offset: Offset, sequence: number, index: number): number {
  return offset[0] - sequence || offset[1] - index;
}
