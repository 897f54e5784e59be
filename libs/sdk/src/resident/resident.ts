import { type Agent, Client } from "../client/client.ts";
import type { ConnectionOptions } from "../client/connection.ts";
import { currentPause, type VerdictError } from "../client/pause.ts";
import type { CheckInReply } from "../client/replies.ts";
import type { ToolArguments } from "../client/tool-arguments.ts";
import {
  GovernanceError,
  IdentityError,
  isRefusal,
  messageOf,
  UnavailableError,
} from "../errors.ts";
import { LONGEST_TIMER_MS, type Warn, warnOnConsole, wholeNumber } from "../settings.ts";
import { anySignal, sleep, unlessAborted } from "../waiting.ts";
import { type AnchorOptions, anchoredAgent } from "./anchor.ts";
import { homeFile } from "./files.ts";
import { loadState, saveState } from "./state-file.ts";
import { trimLog } from "./trim-log.ts";

/** A check-in, and notes for the shared knowledge graph. */
export type CycleResult = Omit<ToolArguments["process_agent_update"], "response_text"> & {
  readonly summary: string;
  readonly notes?: readonly { readonly summary: string; readonly tags?: readonly string[] }[];
};

export interface Cycle<State> {
  readonly agent: Agent;
  /** Aborts when the cycle runs out of time. */
  readonly signal: AbortSignal;
  readonly loadState: () => Promise<Partial<State>>;
  readonly saveState: (state: State) => Promise<void>;
}

type Awaitable<Value> = Value | Promise<Value>;

export interface ResidentOptions<State> extends AnchorOptions, ConnectionOptions {
  /** One unit of work. Returning nothing skips the check-in. */
  // biome-ignore lint/suspicious/noConfusingVoidType: a cycle may have no return statement
  readonly cycle: (cycle: Cycle<State>) => Awaitable<CycleResult | null | undefined | void>;
  /** After every check-in of a cycle, even one that pauses. */
  readonly onCheckIn?: (reply: CheckInReply, result: CycleResult, cycle: Cycle<State>) => unknown;
  /** When the resident is paused. Return true after recovering, to try once more. */
  readonly onPause?: (pause: VerdictError, cycle: Cycle<State>) => Awaitable<boolean>;
  readonly cycleTimeoutMs?: number;
  /** Default: `~/.unitares/state/<name in lower case>.json`. */
  readonly stateFile?: string;
  /** Trimmed after every cycle. */
  readonly logFile?: string;
  /** Default 10,000. */
  readonly maxLogLines?: number;
  readonly warn?: Warn;
}

export interface Schedule {
  /** Between the end of a cycle and the next. Default one minute. */
  readonly intervalMs?: number;
  /** The longest silence before an idle resident checks in anyway. Default 30 minutes. */
  readonly heartbeatMs?: number;
  /** Ends the loop after the current cycle, as SIGINT and SIGTERM do. */
  readonly signal?: AbortSignal;
}

export class CycleTimeoutError extends GovernanceError {
  override readonly name = "CycleTimeoutError";
}

/** A long-running or scheduled agent that keeps one identity for life. */
export class Resident<State extends object = Record<string, unknown>> {
  readonly #options: ResidentOptions<State>;
  readonly #client: Client;
  #agent: Agent | undefined;
  #checkedInAt = performance.now();

  constructor(options: ResidentOptions<State>) {
    const { name, cycleTimeoutMs = 1, maxLogLines = 1 } = options;
    if (!name?.trim()) throw new TypeError("A resident needs a name.");
    wholeNumber("cycleTimeoutMs", cycleTimeoutMs, 1);
    wholeNumber("maxLogLines", maxLogLines, 1);
    this.#options = options;
    this.#client = new Client(options);
  }

  /** One cycle. Resolves with its check-in, and throws `VerdictError` if the resident ends up paused. */
  async runOnce(): Promise<CheckInReply | undefined> {
    const { name, cycleTimeoutMs: limit, logFile, maxLogLines = 10_000 } = this.#options;
    const deadline = new AbortController();
    const expire = () =>
      deadline.abort(new CycleTimeoutError(`${name}'s cycle took over ${limit} ms.`));
    const timer = limit === undefined ? undefined : setTimeout(expire, limit);
    try {
      return await unlessAborted(this.#runCycle(deadline.signal), deadline.signal);
    } catch (error) {
      // The next cycle goes back to the anchor, and says what to do if that is refused too.
      if (isRefusal(error, "SESSION_ERROR")) this.#agent = undefined;
      throw error;
    } finally {
      clearTimeout(timer);
      if (logFile) await this.#contain("Trimming the log", () => trimLog(logFile, maxLogLines));
    }
  }

  /** Cycles until stopped. A failed cycle is reported and survived, except for an `IdentityError`. */
  async runForever(schedule: Schedule = {}): Promise<void> {
    const intervalMs = wholeNumber("intervalMs", schedule.intervalMs ?? 60_000, 0);
    const heartbeatMs = wholeNumber("heartbeatMs", schedule.heartbeatMs ?? 1_800_000, 0);
    const shutdown = new AbortController();
    const stopped = anySignal(shutdown.signal, schedule.signal);
    // The listeners go at the first signal, so a second one ends the process at once.
    const stop = () => {
      process.off("SIGINT", stop).off("SIGTERM", stop);
      shutdown.abort();
    };
    process.on("SIGINT", stop).on("SIGTERM", stop);
    try {
      while (!stopped.aborted) {
        const delayMs = Math.max(intervalMs, await this.#tick(heartbeatMs));
        await sleep(Math.min(delayMs, LONGEST_TIMER_MS), stopped).catch(() => undefined);
      }
    } finally {
      stop();
    }
  }

  /** Resolves with how long the server asked to be left alone. */
  async #tick(heartbeatMs: number): Promise<number> {
    try {
      const idle = !(await this.runOnce());
      if (idle && performance.now() - this.#checkedInAt >= heartbeatMs) await this.#heartbeat();
      return 0;
    } catch (error) {
      if (error instanceof IdentityError) throw error;
      this.#warn(messageOf(error));
      return (error instanceof UnavailableError && error.retryAfterMs) || 0;
    }
  }

  async #heartbeat(): Promise<void> {
    const alive = { response_text: "heartbeat", complexity: 0.05 };
    await this.#agent?.checkIn({ ...alive, epistemic_class: "substrate_observation" });
    this.#checkedInAt = performance.now();
  }

  async #runCycle(signal: AbortSignal): Promise<CheckInReply | undefined> {
    this.#agent ??= await anchoredAgent(this.#client, this.#options, signal);
    const cycle = this.#cycleOf(this.#agent, signal);
    // A pause that only silenced the check-ins would not stop the work.
    const pause = await this.#faceAnyPause(cycle);
    if (pause) throw pause;
    const result = await this.#options.cycle(cycle);
    signal.throwIfAborted();
    return result ? this.#report(result, cycle) : undefined;
  }

  #cycleOf(agent: Agent, signal: AbortSignal): Cycle<State> {
    const { name, stateFile = homeFile("state", name) } = this.#options;
    return {
      agent,
      signal,
      loadState: () => loadState<State>(stateFile),
      saveState: async (state) => {
        // A cycle that overran must not overwrite what its successors saved.
        signal.throwIfAborted();
        await saveState(stateFile, state);
      },
    };
  }

  async #report(result: CycleResult, cycle: Cycle<State>): Promise<CheckInReply | undefined> {
    const { summary, notes = [], ...rest } = result;
    const { agent, signal } = cycle;
    // Notes go first: a paused agent can leave none.
    for (const note of notes) {
      const leave = () => agent.call("knowledge", { ...note, action: "note" }, { signal });
      await this.#contain("Leaving a note", leave);
    }
    const report = { ...rest, response_text: summary };
    let reply = await this.#checkIn(report, cycle);
    let pause: VerdictError | undefined;
    if (reply?.action !== "proceed") {
      pause = await this.#faceAnyPause(cycle);
      if (!pause) {
        // The results of an accepted check-in have been counted already.
        const again = reply ? { ...report, recent_tool_results: undefined } : report;
        reply = (await this.#checkIn(again, cycle)) ?? reply;
        if (reply?.action !== "proceed") pause = await currentPause(agent, signal);
      }
    }
    const last = reply;
    if (last)
      await this.#contain("onCheckIn", () => this.#options.onCheckIn?.(last, result, cycle));
    signal.throwIfAborted();
    if (pause) throw pause;
    return last;
  }

  /** Undefined if the resident was paused while it worked. */
  async #checkIn(report: ToolArguments["process_agent_update"], { agent, signal }: Cycle<State>) {
    try {
      const reply = await agent.checkIn(report, { signal });
      this.#checkedInAt = performance.now();
      return reply;
    } catch (error) {
      if (isRefusal(error, "AGENT_PAUSED")) return undefined;
      throw error;
    }
  }

  /** Gives `onPause` its chance, and returns the pause if the server says that it still holds. */
  async #faceAnyPause(cycle: Cycle<State>): Promise<VerdictError | undefined> {
    const { agent, signal } = cycle;
    const pause = await currentPause(agent, signal);
    const recovered =
      pause && (await this.#contain("onPause", () => this.#options.onPause?.(pause, cycle)));
    return recovered ? currentPause(agent, signal) : pause;
  }

  async #contain<Value>(what: string, work: () => Awaitable<Value>): Promise<Value | undefined> {
    try {
      return await work();
    } catch (error) {
      this.#warn(`${what} failed: ${messageOf(error)}`);
      return undefined;
    }
  }

  #warn(message: string): void {
    const { name, warn = warnOnConsole } = this.#options;
    warn(`${name}: ${message}`);
  }
}
