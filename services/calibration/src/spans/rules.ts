import {
  CheckInDerived,
  type DataOf,
  type ObservedSpan,
  OutcomeRecorded,
  positionId,
  RequestRefused,
  SpansCounted,
  SpansReceived,
  unknownAgentRefusal,
} from "@unitares/contracts";
import { answer, decide, emit, evolve, type ReadonlyState, type Rule } from "@unitares/event-log";
import { forecasters } from "../rules.ts";
import { reportsOf } from "./reports.ts";
import { includesSpan, rememberSpans, seenSpans } from "./seen.ts";

/** Telling repeats apart and reporting the rest are one decision, so each span counts once. */
export const spanRules: readonly Rule[] = [
  decide(SpansReceived, ({ key, data, position }, state) => {
    if (!state.get(forecasters, key)) return [answer(RequestRefused, unknownAgentRefusal)];
    const { fresh, counted } = sortOut(state, key, data);
    const reports = Array.from(reportsOf(key, fresh), (report, at) => {
      if ("checkIn" in report) return emit(CheckInDerived, report.checkIn);
      const id = `${positionId("o", position)}-${at}`;
      return emit(OutcomeRecorded, {
        ...report.outcome,
        id,
        binding: "no_binding",
        admitted: false,
      });
    });
    return [...reports, answer(SpansCounted, counted)];
  }),

  evolve(SpansCounted, ({ key, data }, state) => {
    for (const { trace, ids } of data.traces) rememberSpans(state, key, trace, ids);
  }),
];

function sortOut(state: ReadonlyState, agent: string, { traces }: DataOf<typeof SpansReceived>) {
  const fresh: ObservedSpan[] = [];
  const added = new Map<string, Set<string>>();
  let repeated = 0;
  for (const { trace, spans } of traces) {
    const seen = seenSpans(state, agent, trace);
    const ids = added.get(trace) ?? new Set();
    for (const span of spans) {
      if (ids.has(span.id) || includesSpan(seen, span.id)) {
        repeated++;
      } else {
        added.set(trace, ids.add(span.id));
        fresh.push(span);
      }
    }
  }
  const news = Array.from(added, ([trace, ids]) => ({ trace, ids: [...ids].join("") }));
  return { fresh, counted: { traces: news, repeated } };
}
