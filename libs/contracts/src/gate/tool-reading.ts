import type { GateFinding } from "./lattice.ts";

/** A proposed action as the log holds it: secrets are masked, and file bodies are digests. */
export interface ProposedCall {
  readonly type: string;
  /** Absent when the proposal names none. */
  readonly target?: string | undefined;
  readonly params: Readonly<Record<string, unknown>>;
}

/** What the operator's policy and the deployment tell the coding-agent profile. */
export interface CodingSurroundings {
  /** Absolute directories that agents may change. Empty when the policy names none. */
  readonly workspaces: readonly string[];
  /** The governor's data directory and policy file, and any paths that the policy protects. */
  readonly protectedPaths: readonly string[];
}

/** What a profile that knows a tool makes of one call. It stands in for the general risk floors. */
export interface ToolReading {
  /** The call changes nothing, so even a paused agent may make it. */
  readonly readOnly: boolean;
  /** The budget that the call draws on. */
  readonly operation: "file_read" | "file_write" | "code_execute" | "network_request" | "compute";
  /** Empty for a call that may go ahead. */
  readonly findings: readonly Pick<GateFinding, "decision" | "code" | "detail">[];
}
