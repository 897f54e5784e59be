import { type Commit, NewerFormatError, pause } from "@unitares/event-log";
import { logger, meter } from "@unitares/telemetry";
import { nudge, onNudge } from "./nudges.ts";
import type { ProjectedEvent } from "./projection.ts";
import { type Checkpoint, CheckpointMovedError, type ProjectionStore } from "./store.ts";

/** Events wait this long for company, unless a reader is waiting. Large batches are far cheaper. */
const GATHER_MS = 400;
const RECHECK_MS = 10_000;

const projectors = new Set<Projector>();
meter
  .createObservableGauge("unitares_projection_lag_commits", {
    description: "Commits in the partition that are not in the projection yet",
  })
  .addCallback((gauge) => {
    for (const { store, partition, lag } of projectors) {
      gauge.observe(lag, { service: store.service, projection: store.projection.name, partition });
    }
  });

/** Keeps one partition's share of a projection up to date, through any outage of the database. */
export class Projector {
  readonly store: ProjectionStore;
  readonly partition: number;
  readonly #reads: ReadonlySet<string> | undefined;
  #checkpoint: Checkpoint = { sequence: 0, timestamp: 0, now: 0 };
  #hurry = new AbortController();

  constructor(store: ProjectionStore, partition: number) {
    this.store = store;
    this.partition = partition;
    const { reads } = store.projection;
    this.#reads = reads === "everything" ? undefined : new Set(reads.map(({ name }) => name));
  }

  get lag(): number {
    return Math.max(0, this.store.log.lastHeard(this.partition) - this.#checkpoint.sequence);
  }

  async run(stop: AbortSignal): Promise<void> {
    const context = { projection: this.store.projection.name, partition: this.partition };
    projectors.add(this);
    for (let failures = 0; !stop.aborted; ) {
      try {
        this.#checkpoint = await this.store.open(this.partition);
        failures = 0;
        await this.#follow(stop);
      } catch (err) {
        if (err instanceof CheckpointMovedError || stop.aborted) continue;
        if (failures++ % 60 === 0) logger.warn({ err, ...context }, "A projection is waiting");
        await pause(err instanceof NewerFormatError ? RECHECK_MS : 500, stop);
      }
    }
    projectors.delete(this);
  }

  /** Returns early if the rows turn out to be behind the checkpoint, as after a wipe or a rebuild. */
  async #follow(stop: AbortSignal): Promise<void> {
    const { store, partition } = this;
    const lost = new AbortController();
    const signal = AbortSignal.any([stop, lost.signal]);
    const verify = async () => {
      const expected = this.#checkpoint.sequence;
      const stored = await store.view(async (_, sequences) => sequences[partition]).catch(() => {});
      if ((stored ?? -1) < expected) lost.abort();
    };
    using _nudges = onNudge(store, (sequences) => {
      this.#hurry.abort();
      if ((sequences[partition] ?? -1) < this.#checkpoint.sequence) void verify();
    });
    using _recheck = setInterval(() => void verify(), RECHECK_MS);
    signal.addEventListener("abort", () => this.#hurry.abort());

    try {
      for await (const commits of store.log.follow(
        partition,
        this.#checkpoint.sequence + 1,
        signal,
      )) {
        const isLive = store.log.lastHeard(partition) === commits.at(-1)?.sequence;
        this.#hurry = new AbortController();
        await this.#apply(commits);
        if (isLive && !signal.aborted) await pause(GATHER_MS, this.#hurry.signal);
      }
    } finally {
      lost.abort();
    }
  }

  async #apply(commits: readonly Commit[]): Promise<void> {
    const events: ProjectedEvent[] = [];
    let next = this.#checkpoint;
    for (const commit of commits) {
      const { sequence, timestamp, writer } = commit;
      next = { sequence, timestamp, now: Math.max(next.now, timestamp) };
      for (let index = 0; index < commit.size; index++) {
        const type = commit.typeAt(index);
        const event = type && (this.#reads?.has(type.name) ?? true) && commit.eventAt(index);
        if (event) events.push({ ...event, at: next.now, writer });
      }
    }
    await this.store.advance(this.partition, this.#checkpoint.sequence, next, events);
    this.#checkpoint = next;
  }
}

/** Empties a projection and has its projectors, on whichever replicas, fill it again. */
export async function rebuild(store: ProjectionStore): Promise<void> {
  await store.reset();
  nudge(store, []);
}
