import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { CatchUp } from "./catch-up.ts";
import { Commit } from "./commit.ts";

const PAGE = 10;

/** A log whose reads are counted. Each page is a tenth of a MiB, times `weight`. */
function countedLog(weight = 1) {
  const text = `{"format":1,"events":[\n]}${" ".repeat(10_000 * weight)}`;
  const counts = { fetched: 0, open: 0, failures: 0 };
  const catchUp = new CatchUp(async function* (from, to) {
    counts.open++;
    try {
      for (let first = from; first <= to; first += PAGE) {
        await nextTurn();
        if (counts.failures-- > 0) throw new Error("unreachable");
        const length = Math.min(PAGE, to - first + 1);
        counts.fetched += length;
        yield Array.from({ length }, (_, index) => {
          const sequence = first + index;
          return new Commit({ partition: 0, sequence, timestamp: 0, writer: "policy", text });
        });
      }
    } finally {
      counts.open--;
    }
  });
  const read = async (from: number, to: number, afterPage?: () => Promise<unknown>) => {
    const sequences: number[] = [];
    for await (const commits of catchUp.range(from, to)) {
      sequences.push(...commits.map(({ sequence }) => sequence));
      await afterPage?.();
    }
    return sequences;
  };
  return { counts, read };
}

const span = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, i) => from + i);

test("followers of one stretch fetch it once, and leave no read open", async () => {
  const { counts, read } = countedLog();
  const all = await Promise.all([read(1, 95), read(1, 95, nextTurn), read(1, 95)]);
  expect(all).toEqual([span(1, 95), span(1, 95), span(1, 95)]);
  await nextTurn();
  expect(counts).toMatchObject({ fetched: 95, open: 0 });
});

test("followers with different starts and ends each get an unbroken run", async () => {
  const { counts, read } = countedLog();
  const ranges = [
    [1, 25],
    [1, 70],
    [14, 200],
    [33, 34],
    [97, 180],
  ] as const;
  const all = await Promise.all(ranges.map(([from, to]) => read(from, to)));
  for (const [index, [from, to]] of ranges.entries()) {
    expect(all[index]).toEqual(span(from, Math.max(to, all[index]?.at(-1) ?? 0)));
  }
  await nextTurn();
  expect(counts.open).toBe(0);
});

test("a stalled follower holds nobody up, and fetches again what was not kept", async () => {
  const { counts, read } = countedLog(50);
  const fast = read(1, 100);
  expect(await read(1, 100, () => fast)).toEqual(span(1, 100));
  expect(counts.fetched).toBeGreaterThan(150);
});

test("a failed fetch fails those who waited for it, and nobody later", async () => {
  const { counts, read } = countedLog();
  counts.failures = 1;
  const failed = await Promise.allSettled([read(1, 30), read(1, 30)]);
  expect(failed.map(({ status }) => status)).toEqual(["rejected", "rejected"]);
  expect(await read(1, 30)).toEqual(span(1, 30));
});
