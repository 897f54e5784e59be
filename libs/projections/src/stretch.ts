import type { Commit } from "@unitares/event-log";
import type { AnyProjection, Batch, ProjectedEvent } from "./projection.ts";

const MOST_ROWS = 5000;
const MOST_EVENTS = 250_000;

export interface Checkpoint {
  /** The last commit applied, and its timestamp, which ties the rows to this very history. */
  readonly sequence: number;
  readonly timestamp: number;
  readonly now: number;
}

/** The commits after a checkpoint that a projector has read and not yet written. */
export class Stretch {
  readonly from: Checkpoint;
  readonly batch: Batch<never>;
  to: Checkpoint;
  /** How many of the projection's events the batch has taken. */
  events = 0;
  /** What the batch threw, if it could not take an event. */
  fault: Error | undefined;
  readonly #reads: AnyProjection["reads"];

  constructor(projection: AnyProjection, from: Checkpoint) {
    this.from = from;
    this.to = from;
    this.batch = projection.batch();
    this.#reads = projection.reads;
  }

  get isEmpty(): boolean {
    return this.to === this.from;
  }

  get isFull(): boolean {
    return this.events >= MOST_EVENTS || this.batch.rows() >= MOST_ROWS;
  }

  /** Returns the events that it took. A commit that this release cannot read changes nothing. */
  add(commit: Commit): ProjectedEvent[] {
    const { sequence, timestamp } = commit;
    const now = Math.max(this.to.now, timestamp);
    const events = eventsIn(commit, this.#reads, now);
    this.to = { sequence, timestamp, now };
    this.events += events.length;
    try {
      for (const event of events) this.batch.add(event);
    } catch (error) {
      this.fault = error as Error;
    }
    return events;
  }
}

function eventsIn(commit: Commit, reads: AnyProjection["reads"], at: number): ProjectedEvent[] {
  const events: ProjectedEvent[] = [];
  for (let index = 0; index < commit.size; index++) {
    const type = commit.typeAt(index);
    const event = type && (reads === "everything" || reads.includes(type)) && commit.eventAt(index);
    if (!event) continue;
    const { v, key, data, position, cause, by } = event;
    events.push({ type: type.name, v, key, data, position, cause, by, at });
  }
  return events;
}
