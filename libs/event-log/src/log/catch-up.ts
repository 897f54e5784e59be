import type { Commit } from "./commit.ts";

const KEPT_BYTES = 16 * 1024 * 1024;

type Pages = AsyncGenerator<Commit[]>;

/**
 * Older commits of one partition, for followers that are behind. After a start or a rebuild they
 * all want the same stretch, so each page is fetched and parsed once. Nobody waits for a slower
 * follower: one that falls out of the kept pages fetches its own.
 */
export class CatchUp {
  readonly #read: (from: number, to: number) => Pages;
  /** Open reads, by the sequence that each would deliver next. */
  readonly #cursors = new Map<number, Pages>();
  readonly #fetching = new Map<number, Promise<readonly Commit[]>>();
  /** Oldest fetch first. */
  #kept: { commits: Commit[]; first: number; bytes: number }[] = [];
  #readers = 0;

  constructor(read: (from: number, to: number) => Pages) {
    this.#read = read;
  }

  /** Yields consecutive commits from `from`, up to `to` or somewhat past it. */
  async *range(from: number, to: number): AsyncGenerator<readonly Commit[]> {
    this.#readers++;
    try {
      for (let next = from; next <= to; ) {
        const commits = this.#keptFrom(next) ?? (await this.#fetchOnce(next, to));
        next += commits.length;
        if (commits.length > 0) yield commits;
      }
    } finally {
      if (--this.#readers === 0) {
        this.#kept = [];
        for (const next of this.#cursors.keys()) this.#close(next);
      }
    }
  }

  #keptFrom(next: number): Commit[] | undefined {
    const page = this.#kept.find(({ commits, first }) => commits[next - first]);
    return page?.commits.slice(next - page.first);
  }

  #fetchOnce(next: number, to: number): Promise<readonly Commit[]> {
    const fetching =
      this.#fetching.get(next) ?? this.#fetch(next, to).finally(() => this.#fetching.delete(next));
    this.#fetching.set(next, fetching);
    return fetching;
  }

  async #fetch(first: number, to: number): Promise<readonly Commit[]> {
    const cursor = this.#cursors.get(first) ?? this.#read(first, to);
    this.#cursors.delete(first);
    const page = await cursor.next();
    // It was opened by a follower who needed less.
    if (page.done) return [];
    const commits = page.value;
    const after = first + commits.length;
    // Whoever would have used these finds the commits kept, and the server drops an idle cursor.
    for (const next of this.#cursors.keys()) if (first <= next && next <= after) this.#close(next);
    this.#cursors.set(after, cursor);
    if (this.#keptFrom(after)) this.#close(after);
    this.#keep(commits, first);
    return commits;
  }

  #keep(commits: Commit[], first: number): void {
    this.#kept.push({
      commits,
      first,
      bytes: commits.reduce((sum, { text }) => sum + text.length, 0),
    });
    while (this.#kept.reduce((sum, { bytes }) => sum + bytes, 0) > KEPT_BYTES) this.#kept.shift();
  }

  #close(next: number): void {
    void this.#cursors.get(next)?.return(undefined);
    this.#cursors.delete(next);
  }
}
