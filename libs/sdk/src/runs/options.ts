import type { ConnectionOptions } from "../client/connection.ts";
import type { CheckInReply } from "../client/replies.ts";
import type { ApprovalOptions } from "../gate/gate.ts";
import type { Warn } from "../settings.ts";
import type { ToolDeclaration } from "./proposal.ts";

export interface GovernorOptions extends ConnectionOptions, ApprovalOptions {
  /** The label of each run's identity. Default: the framework's name for the agent. */
  readonly name?: string;
  /** Groups runs, so that an operator can halt them together. */
  readonly workflowId?: string;
  /** What the gate should know about each tool, by name. */
  readonly tools?: Readonly<Record<string, ToolDeclaration>>;
  /** Default 20. A run also checks in after a failure, when it falls idle, and at its end. */
  readonly checkInEveryToolCalls?: number;
  /** Gives each subagent an identity in its parent's lineage. By default it shares the parent's. */
  readonly subagentIdentities?: boolean;
  /** False only reports: no tool call is ever refused. */
  readonly enforce?: boolean;
  /** False skips the action gate. Only a pause verdict then stops tools. */
  readonly gate?: boolean;
  /** Whether tools run while the gate cannot be reached. Default `closed`: they do not. */
  readonly gateFails?: "open" | "closed";
  /** Whether tools run while check-ins cannot be delivered. Default `open`: they do. */
  readonly checkInsFail?: "open" | "closed";
  readonly onCheckIn?: (reply: CheckInReply, agentId: string) => unknown;
  readonly warn?: Warn;
}
