import { AsyncLocalStorage } from "node:async_hooks";
import type { Agent } from "../client/client.ts";
import { currentPause, VerdictError } from "../client/pause.ts";
import { GovernanceError, messageOf, UnavailableError } from "../errors.ts";
import { ActionRefusedError, Gate, type Permit } from "../gate/gate.ts";
import { type Warn, warnOnConsole } from "../settings.ts";
import { anySignal, unlessAborted } from "../waiting.ts";
import type { GovernorOptions } from "./options.ts";
import { howToDeclare, proposalFor, type ToolCall } from "./proposal.ts";
import { Reporter } from "./reporter.ts";

export const REFUSAL_PREFIX = "UNITARES refused ";
/** How long a tool call waits for a verdict that is on its way. */
const VERDICT_WAIT_MS = 1000;

/** The tool did not run. The message is written for the model; `cause` has the details. */
export class ToolRefusedError extends GovernanceError {
  override readonly name = "ToolRefusedError";

  constructor(tool: string, cause: unknown) {
    const isUnknown = cause instanceof ActionRefusedError && cause.isUnprofiled;
    const advice = isUnknown ? ` ${howToDeclare(tool)}` : "";
    super(`${REFUSAL_PREFIX}${tool}. ${messageOf(cause)}${advice}`, { cause });
  }
}

/** A tool call that may go ahead. The first of its endings counts. */
export interface Step {
  /** Aborts with the call's own signal, or when an operator interrupts. Reading it starts the watch. */
  readonly signal: AbortSignal;
  succeeded(): void;
  failed(error?: unknown, exitCode?: number): void;
  /** It ended in a way that says nothing about the agent. */
  abandoned(): void;
}

const runningTool = new AsyncLocalStorage<Run>();

/** The run whose tool is executing here, if any. */
export function enclosingRun(): Run | undefined {
  return runningTool.getStore();
}

/** One run of one agent, and the identity that stands for it. */
export class Run {
  readonly #options: GovernorOptions;
  readonly #identify: () => Promise<Agent>;
  readonly #reporter: Reporter;
  readonly #warn: Warn;
  readonly id: string;
  #agent: Promise<Agent> | undefined;
  #pause: VerdictError | undefined;
  #failingOpen = false;

  constructor(id: string, identify: () => Promise<Agent>, options: GovernorOptions) {
    this.id = id;
    this.#options = options;
    this.#identify = identify;
    this.#warn = options.warn ?? warnOnConsole;
    this.#reporter = new Reporter({
      agent: () => this.agent(),
      every: options.checkInEveryToolCalls ?? 20,
      warn: this.#warn,
      onVerdict: async (reply, agent) => {
        if (reply === "paused" || reply.action === "pause") await this.#notePause(agent);
        if (reply === "paused") return;
        try {
          await options.onCheckIn?.(reply, agent.id);
        } catch (error) {
          this.#warn(`onCheckIn failed: ${messageOf(error)}`);
        }
      },
    });
  }

  /** Minted on first use, and tried again later if the server was away. */
  agent(): Promise<Agent> {
    this.#agent ??= this.#identify().catch((error: unknown) => {
      this.#agent = undefined;
      throw error;
    });
    return this.#agent;
  }

  /** Admits the call, runs it and reports how it ended. */
  async execute<Value>(call: ToolCall, work: (step: Step) => Value): Promise<Awaited<Value>> {
    const step = await this.admit(call);
    try {
      const value = await this.enclose(() => work(step));
      step.succeeded();
      return value;
    } catch (error) {
      step.failed(error);
      throw error;
    }
  }

  /** Runs started inside `work` are this run's subagents. */
  enclose<Value>(work: () => Value): Value {
    return runningTool.run(this, work);
  }

  /** Throws `ToolRefusedError` unless the call may run. A refusal is never reported as an outcome. */
  async admit(call: ToolCall): Promise<Step> {
    const { enforce = true, gate = true } = this.#options;
    await this.requireGoodStanding(call);
    const permit = enforce && gate ? await refusing(call, this.#authorize(call)) : undefined;
    return this.#stepOf(call, permit);
  }

  /** The part of `admit` that needs no gate: it refuses a paused run. */
  async requireGoodStanding(call: ToolCall): Promise<void> {
    if (this.#options.enforce ?? true) await refusing(call, this.#checkStanding(call));
  }

  modelCalled(): void {
    this.#reporter.modelCalled();
  }

  /** Someone else's guardrail stopped the call. */
  rejected(call: ToolCall): void {
    this.#reporter.failed(call, "tool_rejected");
  }

  /** Checks in with whatever is unreported. It never rejects, and the run may go on afterwards. */
  async flush(): Promise<void> {
    this.#reporter.checkIn();
    await this.#reporter.delivering;
  }

  /** `flush` for the end of a run: it does not make the caller sit out an outage. */
  async end(): Promise<void> {
    this.#reporter.checkIn();
    await this.#awaitVerdict();
  }

  async #awaitVerdict(): Promise<void> {
    const { delivering, trouble } = this.#reporter;
    if (!delivering || trouble) return;
    await unlessAborted(delivering, AbortSignal.timeout(VERDICT_WAIT_MS)).catch(() => undefined);
  }

  async #checkStanding({ signal }: ToolCall): Promise<void> {
    if (this.#options.checkInsFail === "closed") {
      await unlessAborted(this.agent(), signal);
      if (this.#reporter.trouble) this.#reporter.checkIn(true);
      await this.#reporter.delivering;
      if (this.#reporter.trouble) throw new GovernanceError(messageOf(this.#reporter.trouble));
    } else await this.#awaitVerdict();
    // Only the server knows whether the pause has been lifted since.
    if (this.#pause) await this.#notePause(await this.agent());
    if (this.#pause) throw this.#pause;
  }

  /** A pause outlasts an outage, whichever way the run fails. */
  async #notePause(agent: Agent): Promise<void> {
    const reason = "The server cannot be reached for the details.";
    const unknown = { reason, guidance: undefined, needs: undefined };
    this.#pause = await currentPause(agent).catch(
      () => this.#pause ?? new VerdictError(`Verdict: pause. ${reason}`, unknown),
    );
  }

  async #authorize(call: ToolCall): Promise<Permit | undefined> {
    const { tools = {}, gateFails = "closed" } = this.#options;
    const proposal = proposalFor(
      call,
      Object.hasOwn(tools, call.tool) ? tools[call.tool] : undefined,
    );
    try {
      const agent = await unlessAborted(this.agent(), call.signal);
      const gate = new Gate(agent, { ...this.#options, runId: this.id });
      const permit = await gate.authorize(proposal, { signal: call.signal });
      this.#failingOpen = false;
      return permit;
    } catch (error) {
      if (error instanceof VerdictError) this.#pause = error;
      // Only an outage opens the gate. An input that the gate refuses to read must not.
      if (!(error instanceof UnavailableError) || gateFails === "closed") throw error;
      if (!this.#failingOpen) this.#warn(`Tools are running without the gate. ${error.message}`);
      this.#failingOpen = true;
      return undefined;
    }
  }

  #stepOf(call: ToolCall, permit: Permit | undefined): Step {
    let signal: AbortSignal | undefined;
    let isOpen = true;
    const end = (report?: () => void) => {
      if (!isOpen) return;
      isOpen = false;
      report?.();
      permit?.finish().catch((error: unknown) => this.#warn(messageOf(error)));
    };
    const wasStopped = (error: unknown) =>
      error instanceof ToolRefusedError ||
      error instanceof ActionRefusedError ||
      error instanceof VerdictError ||
      wasCancelled(signal ?? call.signal);
    return {
      get signal() {
        signal ??= anySignal(call.signal, permit?.signal);
        return signal;
      },
      succeeded: () => end(() => this.#reporter.succeeded(call)),
      failed: (error, exitCode) =>
        end(
          wasStopped(error)
            ? undefined
            : () => this.#reporter.failed(call, "task_failed", exitCode),
        ),
      abandoned: () => end(),
    };
  }
}

/** Running out of time is a failure. Being told to stop is not. */
function wasCancelled(signal: AbortSignal | undefined): boolean {
  return signal?.aborted === true && (signal.reason as Error | undefined)?.name !== "TimeoutError";
}

async function refusing<Value>({ tool, signal }: ToolCall, check: Promise<Value>): Promise<Value> {
  try {
    return await check;
  } catch (cause) {
    signal?.throwIfAborted();
    throw new ToolRefusedError(tool, cause);
  }
}
