export * from "./decider/decision.ts";
export { Fold, isClosed } from "./decider/fold.ts";
export * from "./decider/rules.ts";
export { Simulation } from "./decider/simulation.ts";
export { defineTable, type ReadonlyState, State, type Table } from "./decider/state.ts";
export { Commit, type StoredCommit } from "./log/commit.ts";
export { NewerFormatError, UnavailableError } from "./log/errors.ts";
