import type { Suite } from "../suite.ts";
import { checkInSuite } from "./check-in.ts";

export const suites: readonly Suite[] = [
  // The main job first.
  checkInSuite,
];
