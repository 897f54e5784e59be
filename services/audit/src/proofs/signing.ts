import { type Commit, pause, UnavailableError, Watermark } from "@unitares/event-log";
import type { PartitionTree } from "../tree/partition-tree.ts";
import { Disagreement } from "../tree/span.ts";
import { NO_PROGRESS } from "../tree/tree-store.ts";
import type { Signed } from "./checkpoint-book.ts";
import { commitsLost, type Recovered, type Surroundings } from "./recover-tree.ts";

const SIGN_MS = 1000;
/** While nothing is written, the end of the log is still looked at this often. */
const IDLE_MS = 5000;
/** The patrol rests a hundred times as long as it works, and ten minutes between rounds. */
const PATROL_REST = 100;
const ROUND_MS = 600_000;

/** Follows a log that extends all that was signed before, and signs it until something fails. */
export class Signing {
  readonly tree: PartitionTree;
  /** When the oldest write that no checkpoint covers was taken in. */
  unsignedSince: number | undefined;
  readonly #around: Surroundings;
  readonly #failed = new AbortController();
  readonly #signal: AbortSignal;
  readonly #taken: Watermark;
  #signed: Signed | undefined;
  /** The last commit at the time of the previous signature. */
  #witness: Commit | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #next: Promise<Signed> | undefined;
  #patrolled: number;
  #savedAs = "";

  constructor({ tree, patrolled }: Recovered, around: Surroundings, unsignedSince: number) {
    this.unsignedSince = unsignedSince;
    this.tree = tree;
    this.#around = around;
    this.#signal = AbortSignal.any([around.signal, this.#failed.signal]);
    this.#taken = new Watermark(tree.next - 1);
    this.#witness = tree.last;
    this.#patrolled = patrolled;
  }

  /** Returns when the partition moves on, and throws whatever else ends it. */
  async run(): Promise<void> {
    const jobs = [this.#follow(), this.#keepSigning(), this.#patrol()];
    await Promise.all(jobs.map((job) => job.catch((error: unknown) => this.fail(error))));
    this.#taken.fail(new UnavailableError("The audit service is reloading its tree."));
    await this.#queue;
    const { signal } = this.#failed;
    // Without this, a restart would resume from the tiles and forget what was found.
    if (signal.reason instanceof Disagreement) await this.#around.store.saveProgress(NO_PROGRESS);
    signal.throwIfAborted();
  }

  fail(error: unknown): void {
    this.#failed.abort(error);
  }

  /** Resolves when the tree holds every write answered before this call. */
  async caughtUp(): Promise<void> {
    const { log, partition } = this.#around;
    await this.#taken.reach(await log.head(partition));
  }

  /** Signs the tree as it stands, or gives the last checkpoint if it has not grown. */
  sign(): Promise<Signed> {
    // One that has begun may be older than the caller's write. Callers share the next.
    this.#next ??= this.#queue.then(() => {
      this.#next = undefined;
      return this.#signNow();
    });
    this.#queue = this.#next.catch((error: unknown) => this.fail(error));
    return this.#next;
  }

  async #signNow(): Promise<Signed> {
    this.#signal.throwIfAborted();
    const { tree } = this;
    const { head, last, tiles } = tree;
    const started = Date.now();
    const patrolled = this.#patrolled;
    const state = `${tiles.blocks} ${patrolled}`;
    const edge = await tiles.save();
    await this.#checkWitness();
    if (this.#signed?.size !== head.size) this.#signed = await this.#around.book.sign(head);
    this.#witness = last;
    this.unsignedSince = tree.size > head.size ? started : undefined;
    if (state !== this.#savedAs) await this.#around.store.saveProgress({ edge, patrolled });
    this.#savedAs = state;
    return this.#signed;
  }

  /** A log that was cut or replaced under a running reader would otherwise look like one that grew. */
  async #checkWitness(): Promise<void> {
    const { log, partition } = this.#around;
    const seen = this.#witness;
    if (!seen) return;
    const [now, lost] = await Promise.all([
      log.commit(partition, seen.sequence),
      commitsLost(this.#around),
    ]);
    if (lost === 0 && now?.timestamp === seen.timestamp && now.text === seen.text) return;
    throw new Disagreement(`The log up to commit ${seen.sequence} is not as it was.`);
  }

  async #follow(): Promise<void> {
    const { tree } = this;
    for await (const commits of this.#around.log.follow(tree.partition, tree.next, this.#signal)) {
      for (const commit of commits) tree.take(commit);
      this.unsignedSince ??= Date.now();
      this.#taken.advance(tree.next - 1);
    }
  }

  async #keepSigning(): Promise<void> {
    for (let idle = IDLE_MS; !this.#signal.aborted; await pause(SIGN_MS, this.#signal)) {
      idle += SIGN_MS;
      if (this.unsignedSince === undefined && idle < IDLE_MS) continue;
      idle = 0;
      await this.sign();
    }
  }

  /** Compares old blocks with the log, round after round, so that a start need not read it all. */
  async #patrol(): Promise<void> {
    const { tree } = this;
    for (let rest = SIGN_MS; ; ) {
      await pause(rest, this.#signal);
      if (this.#signal.aborted) return;
      const started = performance.now();
      const isOver = this.#patrolled >= tree.tiles.blocks;
      if (!isOver) await tree.rehash(this.#patrolled);
      this.#patrolled = isOver ? 0 : this.#patrolled + 1;
      rest = isOver ? ROUND_MS : PATROL_REST * (performance.now() - started);
    }
  }
}
