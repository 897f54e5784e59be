export { replayBundle } from "./replay-bundle.ts";
export { rulebook } from "./rulebook.ts";
