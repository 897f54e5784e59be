import { crc32 } from "node:zlib";
import type { Offset } from "@unitares/contracts";
import { type Hash, rootOf } from "@unitares/merkle";

/** The bottom eight levels of the tree are never stored. A proof hashes its block again from the log. */
export const BLOCK_LEVELS = 8;
export const BLOCK_LEAVES = 2 ** BLOCK_LEVELS;
/** A tile holds 64 blocks, or 64 tiles of the tier below. */
export const TILE_LEVELS = 6;
export const TILE_SPANS = 2 ** TILE_LEVELS;

/** A subtree's root, with enough about its events to search the log by position, time and type. */
export interface Span {
  readonly root: Hash;
  readonly first: Offset;
  readonly last: Offset;
  /** The log time of the first and of the last. */
  readonly since: number;
  readonly until: number;
  /** A Bloom filter of the events' types, in hexadecimal. */
  readonly types: string;
}

export interface Leaf {
  readonly hash: Hash;
  readonly offset: Offset;
  readonly at: number;
}

/** The stored tree and the log disagree. Hashing the whole log again shows which one has changed. */
export class Disagreement extends Error {}

export const compareOffsets = (a: Offset, b: Offset) => a[0] - b[0] || a[1] - b[1];

export function isWithin(offset: Offset, { first, last }: Pick<Span, "first" | "last">): boolean {
  return compareOffsets(offset, first) >= 0 && compareOffsets(offset, last) <= 0;
}

export function typeFilter(names: Iterable<string>): bigint {
  return Iterator.from(names).reduce((bits, name) => bits | (1n << BigInt(crc32(name) % 256)), 0n);
}

export const typesIn = (span: Span) => BigInt(`0x${span.types}`);

export function spanOfLeaves(leaves: readonly Leaf[], types: Iterable<string>): Span {
  const [first, last] = [leaves[0], leaves.at(-1)] as [Leaf, Leaf];
  return {
    root: rootOf(leaves.map(({ hash }) => hash)),
    first: first.offset,
    last: last.offset,
    since: first.at,
    until: last.at,
    types: typeFilter(types).toString(16),
  };
}

export function spanOfTile(tile: readonly Span[]): Span {
  const [{ first, since }, { last, until }] = [tile[0], tile.at(-1)] as [Span, Span];
  const types = tile.reduce((bits, span) => bits | typesIn(span), 0n).toString(16);
  return { root: rootOf(tile.map(({ root }) => root)), first, last, since, until, types };
}
