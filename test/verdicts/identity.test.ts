import { expect, test } from "vitest";
import { syntheticTrials } from "./identity-trials.ts";

test("a trajectory signature tells an agent from one that took over its identity", () => {
  const { auroc, recognised, mistaken } = syntheticTrials(60);
  expect(auroc?.value).toBeGreaterThan(0.95);
  expect(recognised).toBeGreaterThan(0.9);
  expect(mistaken).toBeLessThan(0.3);
});
