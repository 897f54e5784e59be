import { leavesOf } from "@unitares/audit-bundle";
import { Commit, type EventLog } from "@unitares/event-log";
import {
  consistencyProof,
  hashLeaf,
  inclusionProof,
  rootOf,
  verifyConsistency,
  verifyInclusion,
} from "@unitares/merkle";
import { expect, test } from "vitest";
import { PartitionTree } from "./partition-tree.ts";
import { BLOCK_LEAVES, Disagreement, type Span, TILE_SPANS } from "./span.ts";
import { Tiles } from "./tiles.ts";

const PER_COMMIT = 7;

function commitAt(sequence: number, note = ""): Commit {
  const lines = Array.from({ length: PER_COMMIT }, () => `{"type":"Noted","key":"${note}"}`);
  const text = `{"format":1,"events":[\n${lines.join(",\n")}\n]}`;
  // Every tenth commit comes from a clock that is behind.
  const timestamp = 1000 * sequence - (sequence % 10 === 0 ? 5000 : 0);
  return new Commit({ partition: 0, sequence, timestamp, writer: "policy", text });
}

/** Two full tiles and part of a third. */
const commits = Array.from({ length: 5000 }, (_, before) => commitAt(before + 1));
const leaves = commits.flatMap(leavesOf).map((text) => hashLeaf(text));

function shelf() {
  const tiles = new Map<string, Span[]>();
  return {
    tiles,
    tile: async (tier: number, index: number) => tiles.get(`${tier}.${index}`),
    saveTile: async (tier: number, index: number, spans: readonly Span[]) =>
      void tiles.set(`${tier}.${index}`, [...spans]),
  };
}

async function restarted() {
  const [store, held] = [shelf(), [...commits]];
  const seen = { commits: 0 };
  const log: Pick<EventLog, "read"> = {
    async *read({ from, to }) {
      seen.commits += to - from + 1;
      yield held.slice(from - 1, to);
    },
  };
  const before = new PartitionTree(log, 0, new Tiles(store, []));
  for (const commit of commits.slice(0, 4990)) before.take(commit);
  const tree = new PartitionTree(log, 0, new Tiles(store, await before.tiles.save()));
  const resumedAt = tree.next;
  for (const commit of commits.slice(resumedAt - 1)) tree.take(commit);
  return { tree, resumedAt, store, held, seen };
}

test("resumes inside a commit, less than a block back, and reaches the root of all the leaves", async () => {
  const { tree, resumedAt, store } = await restarted();
  expect(tree.head).toEqual({ size: leaves.length, root: rootOf(leaves) });
  expect(4990 - resumedAt).toBeLessThan(BLOCK_LEAVES / PER_COMMIT);
  expect([...store.tiles.keys()]).toEqual(["0.0", "0.1"]);
});

test("proves leaves and prefixes from the tiles and at most one block of the log", async () => {
  const { tree, seen } = await restarted();
  for (const index of [0, 255, 256, 16_383, 16_384, 20_001, 32_768, leaves.length - 1]) {
    seen.commits = 0;
    const proof = await inclusionProof(tree.nodes, index, tree.size);
    expect(verifyInclusion(leaves[index] ?? "", index, proof, tree.head)).toBe(true);
    const older = { size: index + 1, root: rootOf(leaves.slice(0, index + 1)) };
    const link = await consistencyProof(tree.nodes, older.size, tree.size);
    expect(verifyConsistency(older, tree.head, link)).toBe(true);
    expect(seen.commits).toBeLessThan(BLOCK_LEAVES / PER_COMMIT + 2);
  }
});

test("finds leaves by position, and by a log time that never goes back", async () => {
  const { tree } = await restarted();
  expect(await tree.indexOf([2345, 3])).toBe(2344 * PER_COMMIT + 3);
  expect(await tree.indexOf([5000, 6])).toBe(leaves.length - 1);
  const span = await tree.during({ since: 19_000, until: 4_009_000 });
  expect(span).toEqual([18 * PER_COMMIT, 4010 * PER_COMMIT]);
});

test("notices an old commit that has changed, and a tile that has", async () => {
  const { tree, held, store } = await restarted();
  held[40] = commitAt(41, "edited");
  await expect(tree.rehash(1)).rejects.toThrow(
    new Disagreement("Commits 37 to 74 are not as they were."),
  );
  store.tiles.get("0.1")?.reverse();
  await expect(tree.rehash(TILE_SPANS)).rejects.toThrow("Tile 0.1");
});

test("tiles of three tiers give the right nodes and search in either order", async () => {
  const roots = Array.from({ length: TILE_SPANS ** 2 + 70 }, (_, block) => hashLeaf(`${block}`));
  const store = shelf();
  const growing = new Tiles(store, []);
  for (const [at, root] of roots.entries()) {
    growing.append({
      root,
      first: [at + 1, 0],
      last: [at + 1, 255],
      since: at,
      until: at,
      types: "1",
    });
  }
  const tiles = new Tiles(store, await growing.save());
  expect(tiles.frontier().root).toBe(rootOf(roots));
  for (const [height, index] of [
    [0, 4100],
    [3, 9],
    [6, 64],
    [11, 1],
    [12, 0],
  ] as const) {
    const below = roots.slice(index * 2 ** height, (index + 1) * 2 ** height);
    expect(await tiles.node(8 + height, index)).toBe(rootOf(below));
  }
  const found = tiles.where(({ since, until }) => until >= 4095 && since <= 4097, "newest");
  expect((await Array.fromAsync(found)).map(([block]) => block)).toEqual([4097, 4096, 4095]);
});
