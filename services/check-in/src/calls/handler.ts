import type { ArgumentsOf, Tool } from "@unitares/contracts";
import type { Call } from "./call.ts";

/** A tool's reply without `success`, which the dispatcher adds. */
export type Reply = object;

export interface Handler {
  readonly tool: Tool;
  /** `calledAs` is the tool's name or one of its aliases. */
  run(args: never, call: Call, calledAs: string): Promise<Reply>;
}

export function handle<Declared extends Tool>(
  tool: Declared,
  run: (args: ArgumentsOf<Declared>, call: Call, calledAs: string) => Promise<Reply>,
): Handler {
  return { tool, run };
}
