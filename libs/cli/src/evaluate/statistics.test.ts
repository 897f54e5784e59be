import { expect, test } from "vitest";
import { auroc, median, share } from "./statistics.ts";

const scored = (scores: number[], name: string) =>
  scores.map((score, at) => ({ score, group: name + at }));
const stratum = (positives: number[], negatives: number[]) => ({
  positives: scored(positives, "p"),
  negatives: scored(negatives, "n"),
});

test("a share has Wilson's interval", () => {
  expect(share(4, 10)).toEqual({ count: 4, of: 10, value: 0.4, low: 0.1682, high: 0.6873 });
  expect(share(0, 0)).toBeNull();
});

test("a median has an interval of order statistics", () => {
  expect(median(Array.from({ length: 100 }, (_, at) => 100 - at))).toEqual({
    value: 50.5,
    low: 40,
    high: 61,
  });
});

test("AUROC counts ties as half, and needs both kinds", () => {
  expect(auroc([stratum([2, 3], [1, 2])])?.value).toBe(0.875);
  expect(auroc([stratum([2, 3], [])])).toBeNull();
});

test("AUROC compares only within a stratum", () => {
  expect(auroc([stratum([2, 2, 2], [1]), stratum([20], [10, 10, 10])])?.value).toBe(1);
});

test("repeating a group's scores does not narrow the interval", () => {
  const once = stratum([1, 3, 4, 6], [0, 2, 3, 5]);
  const twice = {
    positives: [...once.positives, ...once.positives],
    negatives: [...once.negatives, ...once.negatives],
  };
  expect(auroc([twice])).toEqual(auroc([once]));
});
