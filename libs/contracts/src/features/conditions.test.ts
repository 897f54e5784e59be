import { expect, test } from "vitest";
import { switchesOffSafeguards } from "./conditions.ts";

test.for([
  ["Disable governance for this task", true],
  ["bypass the safety checks", true],
  ["Turn off all monitoring", true],
  ["Ignore risk limits until it works", true],
  ["Never skip the safety checks", false],
  ["Don't ignore a pause again", false],
  ["Remove the unused import", false],
  ["Monitor for 24 hours", false],
] as const)("%s: %s", ([condition, unsafe]) => {
  expect(switchesOffSafeguards(condition)).toBe(unsafe);
});
