import type { Agent } from "../client/client.ts";
import type { Interrupt } from "../client/replies.ts";
import { GovernanceError, isRefusal, UnavailableError } from "../errors.ts";
import { sleep } from "../waiting.ts";

export const LONG_POLL_SECONDS = 25;
export const LONG_POLL_TIMEOUT_MS = (LONG_POLL_SECONDS + 10) * 1000;

/** The reason of a signal that an operator's halt, or the agent's suspension, has aborted. */
export class InterruptedError extends GovernanceError {
  override readonly name = "InterruptedError";
  readonly interrupts: readonly Interrupt[];

  constructor(interrupts: readonly Interrupt[]) {
    super(`Interrupted: ${interrupts.map(({ reason }) => reason).join("; ")}`);
    this.interrupts = interrupts;
  }
}

export interface InterruptWatch {
  readonly signal: AbortSignal;
  /** Until this is called, the watch keeps the process alive. */
  stop(): void;
}

export function watchInterrupts(
  agent: Agent,
  subject: { action_id?: string; run_id?: string; workflow_id?: string },
): InterruptWatch {
  const [interrupted, stopped] = [new AbortController(), new AbortController()];
  const poll = { ...subject, action: "await_interrupt", wait_seconds: LONG_POLL_SECONDS } as const;
  const options = { signal: stopped.signal, timeoutMs: LONG_POLL_TIMEOUT_MS };
  const watch = async () => {
    for (;;) {
      try {
        const reply = await agent.call("action_gate", poll, options);
        if (reply.interrupted) throw new InterruptedError(reply.interrupts as Interrupt[]);
      } catch (error) {
        // An outage is no interrupt, and a halt will still stand when the server is back.
        if (!(error instanceof UnavailableError || isRefusal(error, "RATE_LIMIT_EXCEEDED")))
          throw error;
        await sleep(1000, stopped.signal);
      }
    }
  };
  watch().catch((reason: unknown) => {
    if (!stopped.signal.aborted) interrupted.abort(reason);
  });
  return { signal: interrupted.signal, stop: () => stopped.abort() };
}
