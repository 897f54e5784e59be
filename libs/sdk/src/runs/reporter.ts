import type { Agent } from "../client/client.ts";
import type { CheckInReply } from "../client/replies.ts";
import type { ToolArguments } from "../client/tool-arguments.ts";
import { isRefusal, messageOf } from "../errors.ts";
import { stringify } from "../json.ts";
import type { Warn } from "../settings.ts";
import type { ToolCall } from "./proposal.ts";

export const MAX_RESULTS_PER_CHECK_IN = 100;
const MAX_QUEUED = 200;
const IDLE_MS = 30_000;
/** The server compares only the start of an input, and records none of it. */
const INPUT_CHARACTERS = 2000;

export interface ReporterOptions {
  readonly agent: () => Promise<Agent>;
  readonly every: number;
  readonly onVerdict: (reply: CheckInReply | "paused", agent: Agent) => unknown;
  readonly warn: Warn;
}

type Result = NonNullable<ToolArguments["process_agent_update"]["recent_tool_results"]>[number];

/** Those with unreported work. Their timers hold no process open, so they flush before it ends. */
const unflushed = new Set<Reporter>();

function flushAll(): void {
  for (const reporter of unflushed) reporter.checkIn();
}

/** Tells the server what a run's tools did: each result once, and never on the tool's own time. */
export class Reporter {
  readonly #options: ReporterOptions;
  #counts = { toolCalls: 0, failed: 0, modelCalls: 0 };
  #successes: Result[] = [];
  #idle: NodeJS.Timeout | undefined;
  #queue: Promise<void> = Promise.resolve();
  #queued = 0;
  #trouble: unknown;

  constructor(options: ReporterOptions) {
    this.#options = options;
  }

  /** Why the latest report was not delivered, if it was not. */
  get trouble(): unknown {
    return this.#trouble;
  }

  /** Resolves when everything sent so far has been delivered or given up on. Undefined if it has. */
  get delivering(): Promise<void> | undefined {
    return this.#queued > 0 ? this.#queue : undefined;
  }

  modelCalled(): void {
    this.#counts.modelCalls++;
    this.#checkInWhenIdle();
  }

  succeeded(call: ToolCall): void {
    this.#successes.push({ tool: call.tool, summary: inputOf(call), is_bad: false });
    if (++this.#counts.toolCalls >= this.#options.every) this.checkIn();
    else this.#checkInWhenIdle();
  }

  /** The check-in makes each failure a step of its own, so a stuck agent is stopped at once. */
  failed(call: ToolCall, type: "task_failed" | "tool_rejected", exitCode = 1): void {
    // Successes reported after a failure would read as having overcome it.
    if (this.#successes.length > 0) this.checkIn();
    // A rejected call never ran, so there is no exit to report.
    const exit_code = type === "task_failed" ? exitCode : undefined;
    const detail = { tool: call.tool, input: inputOf(call), exit_code };
    this.#send((agent) => agent.recordOutcome({ outcome_type: type, detail }));
    this.#counts.toolCalls++;
    this.#counts.failed++;
    this.checkIn();
  }

  /** Reports what has happened since the last check-in. With `always`, even if nothing has. */
  checkIn(always = false): void {
    const { toolCalls, failed, modelCalls } = this.#counts;
    if (toolCalls + modelCalls === 0 && !always) return;
    // No confidence: an adapter holds no belief about the work.
    const report = {
      response_text: `Tool calls: ${toolCalls} (${failed} failed). Model calls: ${modelCalls}.`,
      epistemic_class: "substrate_interpretation",
      recent_tool_results: this.#successes,
    } as const;
    this.#counts = { toolCalls: 0, failed: 0, modelCalls: 0 };
    this.#successes = [];
    clearTimeout(this.#idle);
    if (unflushed.delete(this) && unflushed.size === 0) process.off("beforeExit", flushAll);
    this.#send(async (agent) => {
      const reply = await agent.checkIn(report).catch((error: unknown) => {
        if (isRefusal(error, "AGENT_PAUSED")) return "paused" as const;
        throw error;
      });
      await this.#options.onVerdict(reply, agent);
    });
  }

  #checkInWhenIdle(): void {
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => this.checkIn(), IDLE_MS).unref();
    if (unflushed.size === 0) process.on("beforeExit", flushAll);
    unflushed.add(this);
  }

  #send(deliver: (agent: Agent) => Promise<unknown>): void {
    // During an outage a backlog would only grow, and would hold the process open at the end.
    if (this.#queued >= (this.#trouble ? 2 : MAX_QUEUED)) return;
    this.#queued++;
    const troubleBefore = this.#trouble;
    this.#queue = this.#queue.then(async () => {
      try {
        if (this.#trouble && this.#trouble !== troubleBefore) return;
        await deliver(await this.#options.agent());
        this.#trouble = undefined;
      } catch (error) {
        if (!this.#trouble) this.#options.warn(`A report was not delivered. ${messageOf(error)}`);
        this.#trouble = error;
      } finally {
        this.#queued--;
      }
    });
  }
}

function inputOf({ input = "" }: ToolCall): string {
  try {
    return (typeof input === "string" ? input : stringify(input)).slice(0, INPUT_CHARACTERS);
  } catch {
    return "";
  }
}
