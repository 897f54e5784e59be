import { EMPTY_ROOT, type Hash, hashChildren } from "./hash.ts";

/** The root of a perfect subtree of `2 ** level` leaves. */
export type Subtree = [level: number, hash: Hash];

/**
 * Consecutive leaves, held as the fewest perfect subtrees that cover them. Memory is logarithmic,
 * and a leaf costs one node hash on average. From leaf 0, that is enough for the tree's root.
 */
export class Frontier {
  /** The index of the next leaf. */
  end: number;
  readonly #levels: number[] = [];
  readonly #hashes: Hash[] = [];

  constructor(start = 0) {
    this.end = start;
  }

  /** Whether a subtree of that height may come next: it must start at a multiple of its size. */
  fits(level: number): boolean {
    return this.end % 2 ** level === 0;
  }

  append(hash: Hash, level = 0): void {
    let width = 2 ** level;
    if (this.end % width !== 0) throw new RangeError(`No such subtree starts at ${this.end}`);
    this.end += width;
    let merged = hash;
    let height = level;
    while (this.#levels.at(-1) === height && this.end % (2 * width) === 0) {
      this.#levels.pop();
      merged = hashChildren(this.#hashes.pop() as Hash, merged);
      height++;
      width *= 2;
    }
    this.#levels.push(height);
    this.#hashes.push(merged);
  }

  get subtrees(): Subtree[] {
    return this.#hashes.map((hash, place) => [this.#levels[place] as number, hash]);
  }

  get root(): Hash {
    return joinSubtrees(this.#hashes);
  }
}

/** The root over perfect subtrees of falling height. */
export function joinSubtrees(hashes: readonly Hash[]): Hash {
  if (hashes.length === 0) return EMPTY_ROOT;
  return hashes.reduceRight((right, left) => hashChildren(left, right));
}

export function rootOf(leaves: readonly Hash[]): Hash {
  const frontier = new Frontier();
  for (const leaf of leaves) frontier.append(leaf);
  return frontier.root;
}
