import { setTimeout as sleep } from "node:timers/promises";
import type { Msg } from "@nats-io/transport-node";
import type { Query } from "@unitares/contracts";
import { logger } from "@unitares/telemetry";
import { LogUnreachableError, UnavailableError } from "../log/errors.ts";
import type { EventLog } from "../log/event-log.ts";
import { querySubject } from "../log/subjects.ts";

type Reply = { value: unknown } | { unavailable: string; brief?: boolean } | { fault: string };

export interface Asking {
  /** Which owner to ask. A replica query has none. */
  readonly partition?: number;
  /** How long to keep trying. The default outlasts a change of owner or of NATS leader. */
  readonly timeoutMs?: number;
  /** How long to wait before asking again, for a query that waits on purpose. */
  readonly attemptMs?: number;
}

/** Asks over core NATS. Reads are safe to repeat, so it tries again while nobody answers. */
export async function ask<Input, Output>(
  log: EventLog,
  query: Query<Input, Output>,
  input: NoInfer<Input>,
  { partition, timeoutMs = 15_000, attemptMs = query.scope === "owner" ? 2000 : 7000 }: Asking = {},
): Promise<Output> {
  const subject = querySubject(query, partition);
  const body = JSON.stringify(input);
  const deadline = performance.now() + timeoutMs;
  // Earlier questions stay open. Otherwise a busy owner's answers would all come too late.
  let hear: (message?: Msg) => void;
  for (let wait = 10; ; wait = Math.min(200, 2 * wait)) {
    const { promise, resolve } = Promise.withResolvers<Msg | undefined>();
    const timeout = Math.ceil(Math.max(1, deadline - performance.now()));
    const impatience = setTimeout(resolve, attemptMs, undefined);
    hear = resolve;
    log.nats.request(subject, body, { timeout }).then(
      (message) => hear(message),
      () => resolve(undefined),
    );
    const message = await promise;
    clearTimeout(impatience);
    const reply: Reply = message?.json<Reply>() ?? {
      unavailable: `${query.service} is not answering.`,
    };
    if ("value" in reply) return reply.value as Output;
    if ("fault" in reply)
      throw new Error(`${query.service} failed at ${query.name}: ${reply.fault}`);
    // Unless the log is at fault, a replica that says so has already waited for its database.
    const final = (message && query.scope === "replica" && !reply.brief) || log.nats.isClosed();
    if (final || performance.now() + wait >= deadline)
      throw new UnavailableError(reply.unavailable);
    await sleep(wait);
  }
}

/**
 * Answers a query until `signal` aborts. Replicas share theirs through a queue group. Owners do
 * not, so a frozen former owner cannot swallow questions that the new one would answer.
 */
export function serve<Input, Output>(
  log: EventLog,
  query: Query<Input, Output>,
  answer: (input: Input) => Promise<Output>,
  { partition, signal }: { partition?: number; signal: AbortSignal },
): void {
  if (signal.aborted) return;
  const respond = async (message: Msg) => {
    try {
      const value = (await answer(message.json<Input>())) ?? null;
      message.respond(Buffer.from(JSON.stringify({ value })));
    } catch (err) {
      const passing = err instanceof UnavailableError;
      if (!passing) logger.error({ err, query: query.name }, "A query failed");
      const reply: Reply = passing
        ? { unavailable: err.message, brief: err instanceof LogUnreachableError }
        : { fault: String(err) };
      if (!log.nats.isClosed() && !log.nats.isDraining()) message.respond(JSON.stringify(reply));
    }
  };
  const subscription = log.nats.subscribe(querySubject(query, partition), {
    queue: query.scope === "replica" ? query.service : undefined,
    callback: (error, message) => {
      if (error) return;
      const response = respond(message).finally(() => responses.delete(response));
      responses.add(response);
    },
  });
  // Questions already on their way are still answered, so that nobody waits for a timeout.
  signal.addEventListener("abort", () => void subscription.drain().catch(() => {}));
}

const responses = new Set<Promise<void>>();

/** Resolves when this process has answered the queries that it is working on now. */
export async function queriesAnswered(): Promise<void> {
  await Promise.allSettled(responses);
}
