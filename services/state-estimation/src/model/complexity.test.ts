import { extractTextFeatures } from "@unitares/contracts";
import { expect, test } from "vitest";
import { type ComplexityInput, readComplexity } from "./complexity.ts";

const silent: ComplexityInput = {
  text: extractTextFeatures(""),
  taskType: "mixed",
  reported: null,
  secondsSincePrevious: 60,
  sameSession: true,
  tools: null,
  previousDerived: null,
};
const busy = { calls: 50, uniqueTools: 5, errorRate: 0.5, files: 8 };

test("tool use supplies 30% of derived complexity", () => {
  expect(readComplexity({ ...silent, tools: busy }).derived).toBeCloseTo(0.3);
});

test("a summary of no calls changes nothing", () => {
  const idle = { ...silent, taskType: "debugging" };
  expect(readComplexity({ ...idle, tools: { ...busy, calls: 0 } })).toEqual(readComplexity(idle));
});

test.for([
  { reported: 0.3, divergence: 0.5, why: "text and tools both contradict the report" },
  { reported: 0.1, divergence: 0.1, why: "the text bears it out" },
  { reported: 0.9, divergence: 0.9, why: "only the text contradicts it" },
])("divergence is $divergence when $why", ({ reported, divergence }) => {
  const reading = readComplexity({ ...silent, reported, tools: busy });
  expect(reading.divergence).toBeCloseTo(divergence);
  expect(reading.continuity.I).toBeCloseTo(1 - reported);
});
