import { expect, test } from "vitest";
import { classifyAgent } from "./agent-class.ts";
import { voidFrequency, voidThreshold } from "./void.ts";

const level = (length: number, value: number) => Array.from({ length }, () => value);

test.for([
  { tags: [], imbalances: level(9, 0.01), threshold: 0.15 },
  { tags: [], imbalances: level(10, 0.01), threshold: 0.1 },
  { tags: [], imbalances: [...level(5, 0.1), ...level(5, 0.2)], threshold: 0.25 },
  { tags: [], imbalances: level(10, 0.9), threshold: 0.3 },
  { tags: ["ephemeral", "embodied"], imbalances: [], threshold: 0.3 },
  { tags: ["persistent", "autonomous"], imbalances: [], threshold: 0.3 },
  { tags: ["persistent"], imbalances: [], threshold: 0.15 },
])("the void threshold is $threshold in case %#", ({ tags, imbalances, threshold }) => {
  expect(voidThreshold(imbalances, classifyAgent(tags))).toBeCloseTo(threshold);
});

test("void frequency needs ten readings", () => {
  expect(voidFrequency([...level(8, 0), 0.5])).toBe(0);
  expect(voidFrequency([...level(9, 0), 0.5])).toBe(0.1);
});
