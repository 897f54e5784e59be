import { leavesOf } from "@unitares/audit-bundle";
import type { Offset } from "@unitares/contracts";
import type { Commit, EventLog } from "@unitares/event-log";
import { hashLeaf, type Nodes, rootOf, type TreeHead } from "@unitares/merkle";
import { LRUCache } from "lru-cache";
import {
  BLOCK_LEAVES,
  BLOCK_LEVELS,
  compareOffsets,
  Disagreement,
  isWithin,
  type Leaf,
  type Span,
  spanOfLeaves,
} from "./span.ts";
import type { Order, Tiles } from "./tiles.ts";

export type Stretch = [start: number, end: number];

/** The Merkle tree over one partition. An event costs two hashes, and nothing is stored for it. */
export class PartitionTree {
  readonly partition: number;
  readonly tiles: Tiles;
  /** The last commit that it has taken in. */
  last: Commit | undefined;
  readonly #log: Pick<EventLog, "read">;
  readonly #blocks = new LRUCache<number, readonly Leaf[]>({ max: 8 });
  /** The last leaf of the tiles that it started from. */
  readonly #resumed: Offset;
  #open: Leaf[] = [];
  #openTypes = new Set<string>();
  #now: number;

  constructor(log: Pick<EventLog, "read">, partition: number, tiles: Tiles) {
    this.partition = partition;
    this.tiles = tiles;
    this.#log = log;
    this.#resumed = tiles.last?.last ?? [1, -1];
    this.#now = tiles.last?.until ?? 0;
  }

  /** The sequence of the commit to take next. */
  get next(): number {
    return this.last ? this.last.sequence + 1 : this.#resumed[0];
  }

  get size(): number {
    return this.tiles.blocks * BLOCK_LEAVES + this.#open.length;
  }

  get head(): TreeHead {
    const frontier = this.tiles.frontier();
    for (const { hash } of this.#open) frontier.append(hash);
    return { size: frontier.end, root: frontier.root };
  }

  take(commit: Commit): void {
    const { sequence } = commit;
    const leaves = leavesOf(commit);
    this.#now = Math.max(this.#now, commit.timestamp);
    for (let index = this.last ? 0 : this.#resumed[1] + 1; index < leaves.length; index++) {
      const hash = hashLeaf(leaves[index] as string);
      this.#openTypes.add(commit.typeAt(index)?.name ?? "");
      if (this.#open.push({ hash, offset: [sequence, index], at: this.#now }) < BLOCK_LEAVES)
        continue;
      this.tiles.append(spanOfLeaves(this.#open, this.#openTypes));
      this.#open = [];
      this.#openTypes = new Set();
    }
    this.last = commit;
  }

  readonly nodes: Nodes = async (level, index) => {
    if (level >= BLOCK_LEVELS) return this.tiles.node(level, index);
    const start = index * 2 ** level;
    const block = await this.#block(Math.floor(start / BLOCK_LEAVES));
    const leaves = block.slice(start % BLOCK_LEAVES, (start % BLOCK_LEAVES) + 2 ** level);
    return rootOf(leaves.map(({ hash }) => hash));
  };

  async leaf(index: number): Promise<Leaf> {
    const leaf = (await this.#block(Math.floor(index / BLOCK_LEAVES)))[index % BLOCK_LEAVES];
    if (!leaf) throw new RangeError(`The tree has no leaf ${index}`);
    return leaf;
  }

  /** How many leaves come before the first that passes a test. Every later one must pass too. */
  async countBefore(test: (offset: Offset, at: number) => boolean): Promise<number> {
    const { size } = this;
    const { value } = await this.blocks((span) => test(span.last, span.until), "oldest").next();
    if (!value) return size;
    const leaves = await this.#block(value[0]);
    return value[0] * BLOCK_LEAVES + leaves.findIndex(({ offset, at }) => test(offset, at));
  }

  /** The leaves of a span of log time, from the first up to the one after the last. */
  async during({ since = 0, until }: { since?: number; until?: number }): Promise<Stretch> {
    const start = since === 0 ? 0 : await this.countBefore((_, at) => at >= since);
    const end = until === undefined ? this.size : await this.countBefore((_, at) => at > until);
    return [start, end];
  }

  /** The leaf that holds an event: its own, or that of its whole message. */
  async indexOf(event: Offset): Promise<number> {
    return (await this.countBefore((offset) => compareOffsets(offset, event) > 0)) - 1;
  }

  /** The blocks that pass a test, the unfinished one among them. */
  async *blocks(
    test: (span: Span) => boolean,
    order: Order,
  ): AsyncGenerator<[number, Span], undefined> {
    const open = this.#open.length > 0 && spanOfLeaves(this.#open, this.#openTypes);
    const latest: [number, Span][] = open && test(open) ? [[this.tiles.blocks, open]] : [];
    const closed = this.tiles.where(test, order);
    yield* order === "newest" ? latest : closed;
    yield* order === "newest" ? closed : latest;
  }

  /** A span's commits, each with its log time. The first and last may reach outside the span. */
  async commitsOf({ first, last, since }: Span): Promise<{ commit: Commit; at: number }[]> {
    const batches = this.#log.read({ partition: this.partition, from: first[0], to: last[0] });
    let at = since;
    return (await Array.fromAsync(batches)).flat().map((commit) => {
      at = Math.max(at, commit.timestamp);
      return { commit, at };
    });
  }

  /** Hashes a finished block again from the log, and throws if it has changed. */
  async rehash(block: number): Promise<Leaf[]> {
    const span = await this.tiles.span(block);
    const leaves: Leaf[] = [];
    for (const { commit, at } of await this.commitsOf(span)) {
      for (const [index, text] of leavesOf(commit).entries()) {
        const offset = [commit.sequence, index] as const;
        if (isWithin(offset, span)) leaves.push({ hash: hashLeaf(text), offset, at });
      }
    }
    if (rootOf(leaves.map(({ hash }) => hash)) === span.root) return leaves;
    throw new Disagreement(`Commits ${span.first[0]} to ${span.last[0]} are not as they were.`);
  }

  async #block(block: number): Promise<readonly Leaf[]> {
    if (block === this.tiles.blocks) return this.#open;
    const leaves = this.#blocks.get(block) ?? (await this.rehash(block));
    this.#blocks.set(block, leaves);
    return leaves;
  }
}
