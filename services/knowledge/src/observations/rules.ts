import {
  ActivityObserved,
  ActivityReported,
  FindingRecorded,
  FindingRepeated,
  FindingReported,
} from "@unitares/contracts";
import { answer, decide, defineTable, evolve, type Rule } from "@unitares/event-log";

export const REPEAT_WINDOW_MS = 30 * 60 * 1000;
export const REMEMBERED_FINDINGS = 5000;

/** By fingerprint, oldest first. */
const latest = defineTable<{ number: number; at: number; condition?: string }>("findings");
const recorded = defineTable<number>("findings-recorded");

export const observationRules: readonly Rule[] = [
  decide(FindingReported, ({ data }, state) => {
    const last = state.get(latest, data.identity);
    // A reporter that names the condition is heard when it changes, and others once in a while.
    const isRepeat =
      last &&
      (data.condition ? data.condition === last.condition : state.now - last.at < REPEAT_WINDOW_MS);
    if (isRepeat) return [answer(FindingRepeated, { number: last.number })];
    const number = (state.get(recorded, "") ?? 0) + 1;
    return [answer(FindingRecorded, { ...data, number, at: state.now })];
  }),

  evolve(FindingRecorded, ({ data: { identity, condition, number, at } }, state) => {
    state.set(recorded, "", number);
    state.delete(latest, identity);
    state.set(latest, identity, { number, at, condition });
    const [oldest] = state.rows(latest).keys();
    if (oldest && state.rows(latest).size > REMEMBERED_FINDINGS) state.delete(latest, oldest);
  }),

  decide(ActivityReported, ({ data }) => [answer(ActivityObserved, data)]),
];
