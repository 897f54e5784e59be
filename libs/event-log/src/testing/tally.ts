import { hash } from "node:crypto";
import { defineEvent, defineRequest, ownerQuery } from "@unitares/contracts";
import { z } from "zod";
import { answer, emit } from "../decider/decision.ts";
import { decide, defineDecider, evolve } from "../decider/rules.ts";
import { defineTable, type ReadonlyState } from "../decider/state.ts";

/*
 * A two-service domain for this library's tests. Each decision hashes the time and everything that
 * its service has folded, so any event that is lost, doubled or out of order changes all later ones.
 */
const marked = z.object({ total: z.number(), mark: z.string(), padding: z.string().optional() });

export const AddRequested = defineRequest("AddRequested", {
  decidedBy: "state-estimation",
  schema: z.object({ amount: z.number(), padding: z.string().optional() }),
});
export const Added = defineEvent("Added", {
  writer: "state-estimation",
  decidedBy: "policy",
  schema: marked,
});
export const Confirmed = defineEvent("Confirmed", { writer: "policy", schema: marked });

export const LimitRequested = defineRequest("LimitRequested", {
  decidedBy: "policy",
  schema: z.object({ limit: z.number() }),
});
export const LimitSet = defineEvent("LimitSet", {
  writer: "policy",
  fleet: true,
  schema: z.object({ limit: z.number() }),
});

export const totals = defineTable<number>("totals");
export const marks = defineTable<string>("marks");
export const limits = defineTable<number[]>("limits");

export const totalOf = ownerQuery<string, number>("state-estimation", "total");

function markAfter(state: ReadonlyState, ...more: unknown[]): string {
  return hash("sha1", JSON.stringify([state.get(marks, ""), state.now, more])).slice(0, 12);
}

export const adder = defineDecider("state-estimation", 1, [
  decide(AddRequested, ({ key, data: { amount, padding } }, state) => [
    emit(Added, { total: (state.get(totals, key) ?? 0) + amount, mark: markAfter(state), padding }),
  ]),
  evolve(Added, ({ key, data, position }, state) => {
    state.set(totals, key, data.total);
    state.set(marks, "", markAfter(state, data.mark, position));
  }),
  evolve(Confirmed, ({ data }, state) => state.set(marks, "", markAfter(state, data.mark))),
]);

export const confirmer = defineDecider("policy", 1, [
  decide(Added, ({ data }, state) => [
    answer(Confirmed, { total: data.total, mark: markAfter(state, data.mark) }),
  ]),
  evolve(Confirmed, ({ data }, state) => state.set(marks, "", data.mark)),
  decide(LimitRequested, ({ data }) => [answer(LimitSet, data)]),
  evolve(LimitSet, ({ data }, state) =>
    state.set(limits, "", [...(state.get(limits, "") ?? []), data.limit]),
  ),
]);
