import { joinSubtrees, type Subtree } from "./frontier.ts";
import { EMPTY_ROOT, type Hash, hashChildren, isHash } from "./hash.ts";

/** Gives the root of the perfect subtree that is `index`th, from 0, among those of its level. */
export type Nodes = (level: number, index: number) => Promise<Hash>;

export interface TreeHead {
  readonly size: number;
  readonly root: Hash;
}

type Span = readonly [start: number, end: number];

/** The fewest perfect subtrees that cover the leaves from `start` up to `end`. */
export async function cover(nodes: Nodes, start: number, end: number): Promise<Subtree[]> {
  const subtrees: Subtree[] = [];
  for (let next = start; next < end; ) {
    let level = 0;
    while (next % 2 ** (level + 1) === 0 && next + 2 ** (level + 1) <= end) level++;
    subtrees.push([level, await nodes(level, next / 2 ** level)]);
    next += 2 ** level;
  }
  return subtrees;
}

export function inclusionProof(nodes: Nodes, index: number, size: number): Promise<Hash[]> {
  if (!isCount(index) || index >= size) throw new RangeError(`${size} leaves have no ${index}`);
  return rootsOf(nodes, descend(index, size, "leaf").siblings);
}

export function consistencyProof(nodes: Nodes, from: number, size: number): Promise<Hash[]> {
  if (!isCount(from) || from > size) throw new RangeError(`${size} leaves do not extend ${from}`);
  if (from === 0) return Promise.resolve([]);
  const { siblings, reached } = descend(from - 1, size, "edge");
  return rootsOf(nodes, reached[0] === 0 ? siblings : [reached, ...siblings]);
}

export function verifyInclusion(
  leaf: Hash,
  index: number,
  proof: readonly Hash[],
  { size, root }: TreeHead,
): boolean {
  if (!isCount(index) || !isCount(size) || index >= size) return false;
  const { siblings } = descend(index, size, "leaf");
  if (proof.length !== siblings.length || ![leaf, ...proof].every(isHash)) return false;
  const climb = (below: Hash, sibling: Hash, step: number) =>
    (siblings[step] as Span)[0] > index
      ? hashChildren(below, sibling)
      : hashChildren(sibling, below);
  return proof.reduce(climb, leaf) === root;
}

export function verifyConsistency(older: TreeHead, newer: TreeHead, proof: readonly Hash[]) {
  if (!isCount(older.size) || !isCount(newer.size) || older.size > newer.size) return false;
  if (older.size === 0) {
    const roots = newer.size === 0 ? [older.root, newer.root] : [older.root];
    return proof.length === 0 && roots.every((root) => root === EMPTY_ROOT);
  }
  const { siblings, reached } = descend(older.size - 1, newer.size, "edge");
  const [start = "", ...path] = reached[0] === 0 ? [older.root, ...proof] : proof;
  if (path.length !== siblings.length || ![start, ...path].every(isHash)) return false;
  let olderRoot = start;
  let newerRoot = start;
  for (const [step, sibling] of path.entries()) {
    const isNew = (siblings[step] as Span)[0] >= older.size;
    if (!isNew) olderRoot = hashChildren(sibling, olderRoot);
    newerRoot = isNew ? hashChildren(newerRoot, sibling) : hashChildren(sibling, newerRoot);
  }
  return olderRoot === older.root && newerRoot === newer.root;
}

/**
 * Walks from the root towards a leaf: all the way, or until the leaf is a subtree's right edge.
 * The subtrees passed on the way, lowest first, are what both kinds of proof consist of.
 */
function descend(leaf: number, size: number, until: "leaf" | "edge") {
  const siblings: Span[] = [];
  let [start, end] = [0, size];
  while (until === "leaf" ? end - start > 1 : end > leaf + 1) {
    let left = 1;
    while (2 * left < end - start) left *= 2;
    const middle = start + left;
    siblings.unshift(leaf < middle ? [middle, end] : [start, middle]);
    if (leaf < middle) end = middle;
    else start = middle;
  }
  return { siblings, reached: [start, end] as Span };
}

async function rootsOf(nodes: Nodes, spans: readonly Span[]): Promise<Hash[]> {
  const roots: Hash[] = [];
  for (const span of spans) roots.push(await spanRoot(nodes, span));
  return roots;
}

async function spanRoot(nodes: Nodes, [start, end]: Span): Promise<Hash> {
  return joinSubtrees((await cover(nodes, start, end)).map(([, hash]) => hash));
}

function isCount(value: number): boolean {
  return Number.isSafeInteger(value) && value >= 0;
}
