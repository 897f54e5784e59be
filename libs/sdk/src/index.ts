export { Agent, Client, type Credentials, type ToolName } from "./client/client.ts";
export type { CallOptions, Connection, ConnectionOptions } from "./client/connection.ts";
export { VerdictError } from "./client/pause.ts";
export type * from "./client/replies.ts";
export type { ToolArguments } from "./client/tool-arguments.ts";
export {
  GovernanceError,
  IdentityDriftError,
  IdentityError,
  RefusedError,
  UnavailableError,
} from "./errors.ts";
export {
  ActionRefusedError,
  Gate,
  type GateOptions,
  type Permit,
  type Proposal,
  UnrecordedError,
} from "./gate/gate.ts";
export { InterruptedError, type InterruptWatch } from "./gate/interrupts.ts";
export { LeaseLostError } from "./leases/keep-alive.ts";
export { type Lease, LeaseClient, type LeaseClientOptions } from "./leases/lease-client.ts";
export { IdentityBootstrapRefused, ResidentRegistrationRefused } from "./resident/anchor.ts";
export {
  type Cycle,
  type CycleResult,
  CycleTimeoutError,
  Resident,
  type ResidentOptions,
  type Schedule,
} from "./resident/resident.ts";
export { Governor, type RunOptions } from "./runs/governor.ts";
export type { GovernorOptions } from "./runs/options.ts";
export { proposalFor, type ToolCall, type ToolDeclaration } from "./runs/proposal.ts";
export { type Run, type Step, ToolRefusedError } from "./runs/run.ts";
