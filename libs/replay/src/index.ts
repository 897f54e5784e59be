export {
  type Archive,
  comparePositions,
  partialCommits,
  type Search,
  type StoredEvent,
} from "./archive.ts";
export { confirm, type Share } from "./confirm.ts";
export { explain } from "./explain.ts";
export { foldAgent } from "./past-state.ts";
export { type ReplayReport, reportOf, type Tally } from "./report.ts";
export type { History, Reach, Rulebook } from "./rulebook.ts";
export { tryPolicyOn } from "./trial.ts";
