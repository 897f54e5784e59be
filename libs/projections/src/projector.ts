import { NewerFormatError, pause } from "@unitares/event-log";
import { logger, meter } from "@unitares/telemetry";
import { nudge, onNudge } from "./nudges.ts";
import { CheckpointMovedError, type ProjectionStore } from "./store.ts";
import { type Checkpoint, Stretch } from "./stretch.ts";

/** Events wait this long for company, unless a reader is waiting. Large batches are far cheaper. */
const GATHER_MS = 1000;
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
  #checkpoint: Checkpoint = { sequence: 0, timestamp: 0, now: 0 };

  constructor(store: ProjectionStore, partition: number) {
    this.store = store;
    this.partition = partition;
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
    let stretch = new Stretch(store.projection, this.#checkpoint);
    let written = Promise.resolve();
    let isQueued = false;
    // One write at a time. The next stretch gathers meanwhile.
    const write = () => {
      if (isQueued) return;
      isQueued = true;
      written = written.then(async () => {
        isQueued = false;
        if (stretch.isEmpty || signal.aborted) return;
        const taken = stretch;
        stretch = new Stretch(store.projection, taken.to);
        await store.advance(partition, taken);
        this.#checkpoint = taken.to;
      });
      written.catch(() => lost.abort());
    };
    using _nudges = onNudge(store, (sequences) => {
      write();
      if ((sequences[partition] ?? -1) < this.#checkpoint.sequence) void verify();
    });
    using _writing = setInterval(write, GATHER_MS);
    using _recheck = setInterval(() => void verify(), RECHECK_MS);

    try {
      for await (const commits of store.log.follow(partition, stretch.to.sequence + 1, signal)) {
        for (const commit of commits) stretch.add(commit);
        if (!stretch.isFull) continue;
        write();
        await written;
      }
    } finally {
      lost.abort();
      await written;
    }
  }
}

/** Empties a projection and has its projectors, on whichever replicas, fill it again. */
export async function rebuild(store: ProjectionStore): Promise<void> {
  await store.reset();
  nudge(store, []);
}
