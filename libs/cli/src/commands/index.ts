import type { Command } from "commander";
import { registerCall } from "./call.ts";
import { registerDemo } from "./demo.ts";
import { registerEvaluate } from "./evaluate.ts";
import { registerEvidence } from "./evidence.ts";
import { registerRebuild } from "./rebuild.ts";
import { registerStart } from "./start.ts";
import { registerStatus } from "./status.ts";

/** Each imports anything heavy inside its action, so that `--help` and small commands start fast. */
export const commands: readonly ((program: Command) => void)[] = [
  registerStart,
  registerStatus,
  registerDemo,
  registerCall,
  registerRebuild,
  registerEvaluate,
  registerEvidence,
];
