import { randomUUID } from "node:crypto";
import type { Agent } from "../client/client.ts";
import type { CallOptions } from "../client/connection.ts";
import { currentPause } from "../client/pause.ts";
import type { ApprovalReply, BudgetReply, GateReply } from "../client/replies.ts";
import type { ToolArguments } from "../client/tool-arguments.ts";
import { GovernanceError, isRefusal, messageOf } from "../errors.ts";
import { LONGEST_TIMER_MS, type Warn, warnOnConsole, wholeNumber } from "../settings.ts";
import { anySignal } from "../waiting.ts";
import { isUsableBackup } from "./checkpoint.ts";
import {
  type InterruptWatch,
  LONG_POLL_SECONDS,
  LONG_POLL_TIMEOUT_MS,
  watchInterrupts,
} from "./interrupts.ts";

type GateArguments = ToolArguments["action_gate"];
export type Proposal = NonNullable<GateArguments["proposal"]>;
type Cancellable = Pick<CallOptions, "signal">;

export interface ApprovalOptions {
  /** How long a held action waits for a person. Default: until the approval expires. */
  readonly approvalWaitMs?: number;
  /** Called when the wait begins. By default, `warn` says how to approve. */
  readonly onHold?: (decision: GateReply) => unknown;
  readonly warn?: Warn;
}

export interface GateOptions extends ApprovalOptions {
  /** Budgets count by run. Default: a new id. */
  readonly runId?: string;
  readonly workflowId?: string;
}

/** Leave to act once. */
export interface Permit {
  /** The gate's reply, or the budget's for a named operation. */
  readonly decision: GateReply | BudgetReply;
  /** Aborts when an operator interrupts. Reading it starts the watch. */
  readonly signal: AbortSignal;
  /** Ends the watch, and settles what the budget reserved. */
  finish(): Promise<void>;
}

/** The action was not taken. */
export class ActionRefusedError extends GovernanceError {
  override readonly name = "ActionRefusedError";
  readonly decision: GateReply | BudgetReply;

  constructor(message: string, decision: GateReply | BudgetReply) {
    super(message);
    this.decision = decision;
  }

  /** The gate does not know this type of action. */
  get isUnprofiled(): boolean {
    return this.decision.reason_codes.some((code) => code.endsWith("ACTION_UNPROFILED"));
  }
}

/** The action was taken, but its budget reservation is still open. Do not repeat it. */
export class UnrecordedError extends GovernanceError {
  override readonly name = "UnrecordedError";
  readonly value: unknown;

  constructor(value: unknown, cause: unknown) {
    super(`The operation ran, but was not recorded. ${messageOf(cause)}`, { cause });
    this.value = value;
  }
}

/** The action gate, for one agent in one run. */
export class Gate {
  readonly runId: string;
  readonly #agent: Agent;
  readonly #options: GateOptions;
  readonly #approvalWaitMs: number;

  constructor(agent: Agent, options: GateOptions = {}) {
    this.runId = options.runId ?? randomUUID();
    this.#agent = agent;
    this.#options = options;
    this.#approvalWaitMs = wholeNumber(
      "approvalWaitMs",
      options.approvalWaitMs ?? LONGEST_TIMER_MS,
      0,
    );
  }

  /** Runs `work` only if the gate allows the proposal, or the budget has room for the named operation. */
  async guarded<Value>(
    operation: Proposal | string,
    work: (permit: Omit<Permit, "finish">) => Value,
    options?: Cancellable,
  ): Promise<Awaited<Value>> {
    const permit = await this.authorize(operation, options);
    let value: Awaited<Value>;
    try {
      value = await work(permit);
    } catch (error) {
      await permit.finish().catch(() => undefined);
      throw error;
    }
    await permit.finish().catch((cause: unknown) => {
      throw new UnrecordedError(value, cause);
    });
    return value;
  }

  /** The first half of `guarded`. It waits out a hold, and throws unless the action may go ahead. */
  async authorize(operation: Proposal | string, { signal }: Cancellable = {}): Promise<Permit> {
    if (typeof operation === "string") {
      const decision = await this.#budget("budget_check", operation, signal);
      if (!decision.may_proceed) throw refusal(decision);
      return this.#permit(decision, { reserved: operation }, signal);
    }
    let decision = await this.evaluate(operation, { signal });
    if (!decision.may_proceed && (await this.#recertified(decision, signal))) {
      decision = await this.evaluate(operation, { signal });
    }
    if (!decision.may_proceed) decision = await this.#appeal(operation, decision, signal);
    const { action_id: actionId, budget } = decision;
    return this.#permit(decision, { actionId, reserved: budget?.operation }, signal);
  }

  /** One decision, whatever it is. */
  async evaluate(proposal: Proposal, options?: CallOptions): Promise<GateReply> {
    const args = { action: "evaluate", proposal: await withBackupChecked(proposal) } as const;
    return (await this.#call(args, options)) as GateReply;
  }

  /** Resolves when a person has decided or the approval has expired, and otherwise as `pending`. */
  async awaitApproval(
    approval_id: string,
    { signal, waitMs = this.#approvalWaitMs }: Cancellable & { waitMs?: number } = {},
  ): Promise<ApprovalReply> {
    const deadline = performance.now() + waitMs;
    for (;;) {
      const left = Math.ceil((deadline - performance.now()) / 1000);
      const wait_seconds = Math.max(0, Math.min(left, LONG_POLL_SECONDS));
      const args = { action: "await_approval", approval_id, wait_seconds } as const;
      const reply = (await this.#call(args, {
        signal,
        timeoutMs: LONG_POLL_TIMEOUT_MS,
      })) as ApprovalReply;
      if (reply.status !== "pending" || performance.now() >= deadline) return reply;
    }
  }

  /** Follows halts of the fleet, the workflow, this agent or one action, and the agent's suspension. */
  watchInterrupts(actionId?: string): InterruptWatch {
    const subject = {
      action_id: actionId,
      run_id: this.runId,
      workflow_id: this.#options.workflowId,
    };
    return watchInterrupts(this.#agent, subject);
  }

  /** A certificate that is missing, expired or for a looser zone is the agent's own to replace. */
  async #recertified({ reason_codes }: GateReply, signal?: AbortSignal): Promise<boolean> {
    if (!reason_codes.some((code) => /^GOV_(?:CERT_|ZONE_MISMATCH)/.test(code))) return false;
    try {
      const { status } = await this.#agent.call("agent", { action: "certificate" }, { signal });
      return status === "ACTIVE";
    } catch (error) {
      if (isRefusal(error, "STATE_ERROR")) return false;
      throw error;
    }
  }

  async #appeal(proposal: Proposal, held: GateReply, signal?: AbortSignal): Promise<GateReply> {
    // A paused agent needs to hear why, and has its own ways out.
    const pause =
      held.reason_codes.includes("GOV_AGENT_PAUSED") && (await currentPause(this.#agent, signal));
    if (pause) throw pause;
    const { approval } = held;
    if (approval?.status !== "pending" || this.#approvalWaitMs === 0) throw refusal(held);
    const { onHold, warn = warnOnConsole } = this.#options;
    if (onHold) await onHold(held);
    else warn(`${proposal.action_type} is waiting for a person: unitares approve ${approval.id}`);

    const { status, reason } = await this.awaitApproval(approval.id, { signal });
    if (status !== "approved") {
      const outcome =
        status === "pending" ? "Nobody has decided yet" : `The approval was ${status}`;
      throw new ActionRefusedError(
        `${outcome}${reason ? `: ${reason}` : "."} ${refusal(held).message}`,
        held,
      );
    }
    const decision = await this.evaluate(proposal, { signal });
    if (!decision.may_proceed) throw refusal(decision);
    return decision;
  }

  #permit(
    decision: Permit["decision"],
    { actionId, reserved }: { actionId?: string; reserved?: string },
    cancelled: AbortSignal | undefined,
  ): Permit {
    let watch: InterruptWatch | undefined;
    let isFinished = false;
    const startWatch = () => this.watchInterrupts(actionId);
    return {
      decision,
      get signal() {
        if (!isFinished) watch ??= startWatch();
        return anySignal(watch?.signal, cancelled);
      },
      finish: async () => {
        if (isFinished) return;
        isFinished = true;
        watch?.stop();
        if (!reserved) return;
        const settled = await this.#budget("budget_record", reserved);
        if (!settled.may_proceed) throw new GovernanceError(refusal(settled).message);
      },
    };
  }

  async #budget(action: "budget_check" | "budget_record", operation: string, signal?: AbortSignal) {
    return (await this.#call({ action, operation, dry_run: false }, { signal })) as BudgetReply;
  }

  #call(args: GateArguments, options?: CallOptions) {
    const run = { run_id: this.runId, workflow_id: this.#options.workflowId };
    return this.#agent.call("action_gate", { ...args, ...run }, options);
  }
}

function refusal(decision: GateReply | BudgetReply): ActionRefusedError {
  const said = decision.required_user_message;
  const message = `${typeof said === "string" ? said : "Refused."} (${decision.reason_codes.join(", ")})`;
  return new ActionRefusedError(message, decision);
}

async function withBackupChecked(proposal: Proposal): Promise<Proposal> {
  const { action_params: params = {} } = proposal;
  const backup = proposal.checkpoint ?? proposal.backup ?? params.checkpoint ?? params.backup;
  if (typeof backup !== "string") return proposal;
  const target = proposal.target_resource ?? params.target_resource ?? params.path;
  return {
    ...proposal,
    checkpoint: backup,
    checkpoint_verified: await isUsableBackup(backup, target),
  };
}
