export { type Asking, ask, queriesAnswered, serve } from "./client/queries.ts";
export { watchReplicas } from "./client/replicas.ts";
export { Requester, type RequesterLimits, type Submission } from "./client/requester.ts";
export * from "./decider/decision.ts";
export { Fold, isClosed } from "./decider/fold.ts";
export { REMEMBERED_KEYS, REMEMBERED_MS } from "./decider/idempotency.ts";
export { RecordedDecisions } from "./decider/recorded-decisions.ts";
export * from "./decider/rules.ts";
export { Simulation } from "./decider/simulation.ts";
export { defineTable, type ReadonlyState, State, type Table } from "./decider/state.ts";
export { Commit, type SealedEvent, type StoredCommit, unseal } from "./log/commit.ts";
export { connectToNats, type NatsAddress, type NatsConnection } from "./log/connection.ts";
export * from "./log/errors.ts";
export { EventLog } from "./log/event-log.ts";
export { checkServerVersion, findStream, type LogShape, UnusableLogError } from "./log/streams.ts";
export * from "./log/subjects.ts";
export { Watermark } from "./log/watermark.ts";
export {
  type Holding,
  holdPartition,
  type OwnerAnswer,
  ownerPosition,
  pause,
} from "./owner/hold-partition.ts";
export type { Owner } from "./owner/owner.ts";
export { type Presence, sharePartitions } from "./owner/ownership.ts";
export { createSnapshotBucket } from "./owner/snapshots.ts";
