import type { Suite } from "../suite.ts";
import { checkInSuite } from "./check-in.ts";
import { knowledgeSearchSuite } from "./knowledge-search.ts";
import { otlpSuite } from "./otlp.ts";
import { sdkSuite } from "./sdk.ts";

export const suites: readonly Suite[] = [
  // The main job first.
  checkInSuite,
  knowledgeSearchSuite,
  sdkSuite,
  otlpSuite,
];
