import { Frontier, type Hash, rootOf } from "@unitares/merkle";
import { LRUCache } from "lru-cache";
import {
  BLOCK_LEVELS,
  Disagreement,
  type Span,
  spanOfTile,
  TILE_LEVELS,
  TILE_SPANS,
} from "./span.ts";
import type { Progress, TreeStore } from "./tree-store.ts";

export type Order = "oldest" | "newest";
type Shelf = Pick<TreeStore, "tile" | "saveTile">;

/** The tree above its blocks. Memory holds the right edge, and full tiles are fetched when needed. */
export class Tiles {
  readonly #store: Shelf;
  readonly #edge: Span[][];
  readonly #unsaved: { tier: number; index: number; spans: Span[] }[] = [];
  readonly #fetched = new LRUCache<string, readonly Span[]>({ max: 16 });

  constructor(store: Shelf, edge: Progress["edge"]) {
    this.#store = store;
    this.#edge = edge.map((spans) => [...spans]);
  }

  get blocks(): number {
    return this.#spansAt(0);
  }

  get last(): Span | undefined {
    return this.#edge.find((spans) => spans.length > 0)?.at(-1);
  }

  append(span: Span, tier = 0): void {
    const spans = this.#edge[tier] ?? [];
    this.#edge[tier] = spans;
    if (spans.push(span) < TILE_SPANS) return;
    this.#edge[tier] = [];
    this.#unsaved.push({ tier, index: this.#spansAt(tier + 1), spans });
    this.append(spanOfTile(spans), tier + 1);
  }

  /** The edge as it is now, once every tile that it rests on is stored. */
  async save(): Promise<Progress["edge"]> {
    const edge = this.#edge.map((spans) => [...spans]);
    for (let tile = this.#unsaved[0]; tile; tile = this.#unsaved[0]) {
      await this.#store.saveTile(tile.tier, tile.index, tile.spans);
      if (this.#unsaved[0] === tile) this.#unsaved.shift();
    }
    return edge;
  }

  frontier(): Frontier {
    const frontier = new Frontier();
    for (const [tier, spans] of [...this.#edge.entries()].reverse()) {
      for (const { root } of spans) frontier.append(root, BLOCK_LEVELS + tier * TILE_LEVELS);
    }
    return frontier;
  }

  /** A node of the tree, at the level of blocks or above. */
  async node(level: number, index: number): Promise<Hash> {
    const tier = Math.floor((level - BLOCK_LEVELS) / TILE_LEVELS);
    const width = 2 ** ((level - BLOCK_LEVELS) % TILE_LEVELS);
    const tile = await this.#tile(tier, Math.floor((index * width) / TILE_SPANS));
    const start = (index * width) % TILE_SPANS;
    return rootOf(tile.slice(start, start + width).map(({ root }) => root));
  }

  async span(index: number, tier = 0): Promise<Span> {
    const span = (await this.#tile(tier, Math.floor(index / TILE_SPANS)))[index % TILE_SPANS];
    if (!span) throw new RangeError(`Tier ${tier} has no span ${index}`);
    return span;
  }

  /** The blocks there are now that pass a test. A tile that fails it is never opened. */
  where(test: (span: Span) => boolean, order: Order): AsyncGenerator<[number, Span]> {
    const tops = [...this.#edge.entries()]
      .reverse()
      .flatMap(([tier, spans]) => placed(spans, tier, this.#spansAt(tier + 1)));
    return this.#descend(tops, test, order);
  }

  async *#descend(
    spans: ReturnType<typeof placed>,
    test: (span: Span) => boolean,
    order: Order,
  ): AsyncGenerator<[number, Span]> {
    for (const { span, tier, index } of order === "oldest" ? spans : spans.toReversed()) {
      if (!test(span)) continue;
      if (tier === 0) yield [index, span];
      else
        yield* this.#descend(
          placed(await this.#tile(tier - 1, index), tier - 1, index),
          test,
          order,
        );
    }
  }

  /** A stored tile counts only if it hashes to its entry in the tile above. */
  async #tile(tier: number, index: number): Promise<readonly Span[]> {
    if (index === this.#spansAt(tier + 1)) return this.#edge[tier] ?? [];
    const name = `${tier}.${index}`;
    const unsaved = this.#unsaved.find((tile) => tile.tier === tier && tile.index === index);
    const held = unsaved?.spans ?? this.#fetched.get(name);
    if (held) return held;
    const [spans, above] = await Promise.all([
      this.#store.tile(tier, index),
      this.span(index, tier + 1),
    ]);
    if (!spans || spanOfTile(spans).root !== above.root) {
      throw new Disagreement(`Tile ${name} is missing or damaged.`);
    }
    this.#fetched.set(name, spans);
    return spans;
  }

  #spansAt(tier: number): number {
    return this.#edge
      .slice(tier)
      .reduceRight((above, { length }) => above * TILE_SPANS + length, 0);
  }
}

function placed(spans: readonly Span[], tier: number, tile: number) {
  return spans.map((span, place) => ({ span, tier, index: tile * TILE_SPANS + place }));
}
