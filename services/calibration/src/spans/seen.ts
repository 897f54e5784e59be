import { SPAN_ID_LENGTH } from "@unitares/contracts";
import { defineTable, type ReadonlyState, type State } from "@unitares/event-log";

/** A generation ends at whichever comes first. The one before it is still consulted. */
export const GENERATION = { traces: 100_000, spans: 2_000_000, ms: 24 * 60 * 60 * 1000 } as const;
/** Bounds the work of a lookup in a trace that never ends. */
export const REMEMBERED_PER_TRACE = 20_000;

// Two generations take turns, so forgetting is one `clear` and never a scan.
const generations = [defineTable<string>("spans-0"), defineTable<string>("spans-1")] as const;
const current = defineTable<{ turn: 0 | 1; since: number; spans: number }>("spans-turn");

/** The ids already counted in one agent's trace, end to end. */
export function seenSpans(state: ReadonlyState, agent: string, trace: string): string {
  const key = agent + trace;
  return (state.get(generations[0], key) ?? "") + (state.get(generations[1], key) ?? "");
}

export function includesSpan(ids: string, id: string): boolean {
  // Some tracers number their spans in sequence, and then a match may straddle two ids.
  for (let at = ids.indexOf(id); at >= 0; at = ids.indexOf(id, at + 1)) {
    if (at % SPAN_ID_LENGTH === 0) return true;
  }
  return false;
}

export function rememberSpans(state: State, agent: string, trace: string, ids: string): void {
  let { turn, since, spans } = state.get(current, "") ?? { turn: 0, since: state.now, spans: 0 };
  const isFull =
    spans >= GENERATION.spans || state.rows(generations[turn]).size >= GENERATION.traces;
  if (isFull || state.now - since > GENERATION.ms) {
    turn = turn === 0 ? 1 : 0;
    since = state.now;
    spans = 0;
    state.clear(generations[turn]);
  }
  state.set(current, "", { turn, since, spans: spans + ids.length / SPAN_ID_LENGTH });
  const key = agent + trace;
  const all = (state.get(generations[turn], key) ?? "") + ids;
  state.set(generations[turn], key, all.slice(-REMEMBERED_PER_TRACE * SPAN_ID_LENGTH));
}
