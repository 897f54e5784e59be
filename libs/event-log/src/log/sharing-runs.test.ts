import { expect, test } from "vitest";
import { sharingRuns } from "./sharing-runs.ts";

test("all who call during a run share the one after it, even if it fails", async () => {
  const first = Promise.withResolvers<number>();
  let runs = 0;
  const run = sharingRuns(async () => (++runs === 1 ? first.promise : runs));
  const early = run();
  await expect.poll(() => runs).toBe(1);

  const late = Array.from({ length: 100 }, run);
  first.reject(new Error("The first run failed"));
  await expect(early).rejects.toThrow("The first run failed");
  expect(new Set(await Promise.all(late))).toEqual(new Set([2]));
  expect(await run()).toBe(3);
});
