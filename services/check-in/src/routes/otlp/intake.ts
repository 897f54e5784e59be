import {
  agentEstimate,
  type DataOf,
  MAX_SPANS_PER_REQUEST,
  SpansCounted,
  SpansReceived,
} from "@unitares/contracts";
import { ask } from "@unitares/event-log";
import { meter } from "@unitares/telemetry";
import type { Call } from "../../calls/call.ts";
import { DerivedAgents } from "../../calls/derived-agents.ts";
import type { Door } from "../../calls/door.ts";
import { Refused } from "../../calls/refused.ts";
import { type Run, runsIn, type TracedSpan } from "./runs.ts";
import type { Span } from "./span.ts";

/** One export takes only a share of the requests that a replica may have in flight. */
const RUNS_AT_ONCE = 64;
const INVALID_IDS = "A span needs a trace id of 16 bytes and a span id of 8, neither all zero.";

const spansMet = meter.createCounter("unitares_otlp_spans", {
  description: "Spans received, by whether they were counted, repeated, ignored or rejected",
});

export interface Rejection {
  count: number;
  message: string;
}

export class SpanIntake {
  readonly #door: Door;
  readonly #agents: DerivedAgents;

  constructor(door: Door) {
    this.#door = door;
    this.#agents = new DerivedAgents(door, "opentelemetry");
  }

  /** Resolves once the spans are in the log. After an outage, sending them all again is safe. */
  async take(caller: Call, spans: readonly Span[]): Promise<Rejection | undefined> {
    const { runs, invalid } = runsIn(spans);
    const rejection = { count: invalid, message: INVALID_IDS };
    const written = new Map<number, string>();
    const queue = runs.values();
    const work = async () => {
      for (const run of queue) await this.#record(caller, run, rejection, written);
    };
    await Promise.all(Array.from({ length: Math.min(RUNS_AT_ONCE, runs.length) }, work));
    // Waiting for the estimator keeps exporters from outrunning it, and lets a read see the verdicts.
    const { log } = this.#door;
    await Promise.all(
      Array.from(written, ([partition, agent]) =>
        ask(log, agentEstimate, { agent }, { partition }),
      ),
    );

    const relevant = runs.reduce((sum, run) => sum + run.spans.length, invalid);
    spansMet.add(spans.length - relevant, { result: "ignored" });
    spansMet.add(rejection.count, { result: "rejected" });
    return rejection.count > 0 ? rejection : undefined;
  }

  async #record(caller: Call, run: Run, rejection: Rejection, written: Map<number, string>) {
    let done = 0;
    try {
      const { principal, session } = caller;
      const call = session ? caller : await this.#agents.callAs(run, principal);
      for (; done < run.spans.length; done += MAX_SPANS_PER_REQUEST) {
        const spans = run.spans.slice(done, done + MAX_SPANS_PER_REQUEST);
        const { data } = await call.submit(
          SpansReceived,
          call.agent,
          requestOf(spans),
          SpansCounted,
        );
        written.set(this.#door.log.partitionOf(call.agent), call.agent);
        spansMet.add(spans.length - data.repeated, { result: "counted" });
        spansMet.add(data.repeated, { result: "repeated" });
      }
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      rejection.count += run.spans.length - done;
      rejection.message = error.message;
    }
  }
}

function requestOf(spans: readonly TracedSpan[]): DataOf<typeof SpansReceived> {
  const traces: DataOf<typeof SpansReceived>["traces"] = [];
  for (const { trace, span } of spans) {
    const latest = traces.at(-1);
    if (latest?.trace === trace) latest.spans.push(span);
    else traces.push({ trace, spans: [span] });
  }
  return { traces };
}
