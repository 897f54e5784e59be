import { defineTable, type ReadonlyState, type State } from "@unitares/event-log";
import { lineages, runs, within } from "./ledger.ts";

/**
 * A lineage's runs take turns in a ring of slots, which bounds its memory. A run is forgotten only
 * when a newer one needs its slot and it has been idle for a day. So neither waiting nor a flood of
 * new run ids resets a run, and what counts against the lineage's cap is never forgotten.
 */
export const REMEMBERED_RUNS = 10_000;
export const FORGETTABLE_AFTER_MS = 86_400_000;
/** How many runs that are still at work the search steps over. */
const SEARCHED_SLOTS = 256;

export const slots = defineTable<string>("budget-slots");

export function freeSlot(state: ReadonlyState, root: string, now: number) {
  const first = state.get(lineages, root)?.nextSlot ?? 0;
  for (let step = 0; step < SEARCHED_SLOTS; step++) {
    const slot = (first + step) % REMEMBERED_RUNS;
    const forgets = state.get(slots, within(root, slot));
    const holder = forgets === undefined ? undefined : state.get(runs, within(root, forgets));
    if (!holder || now - holder.lastUsedAt >= FORGETTABLE_AFTER_MS) return { slot, forgets };
  }
  return undefined;
}

/** Moves an archived lineage's runs out of memory. They still count if it comes back. */
export function shelveRuns(state: State, root: string): void {
  for (let slot = 0; slot < REMEMBERED_RUNS; slot++) {
    const run = state.get(slots, within(root, slot));
    if (run === undefined) return;
    state.shelve(runs, within(root, run));
    state.shelve(slots, within(root, slot));
  }
}
