import { defineEvent, RequestRefused, RequestRepeated } from "@unitares/contracts";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { Added, AddRequested, adder, Confirmed, confirmer, totals } from "../testing/tally.ts";
import { answer, answerDeferred, type Decision, defer, emit, refuse } from "./decision.ts";
import { firstRequestWith, REMEMBERED_KEYS, REMEMBERED_MS, rememberKey } from "./idempotency.ts";
import { decide, defineDecider, evolve, guardRepeat, type Rule, timer } from "./rules.ts";
import { Simulation } from "./simulation.ts";
import { defineTable, State } from "./state.ts";

const Noted = defineEvent("Noted", {
  writer: "state-estimation",
  schema: z.object({ note: z.string() }),
});
const Heard = defineEvent("Heard", { writer: "state-estimation", schema: z.object({}) });
const notes = defineTable<string>("notes");
const running = (...rules: Rule[]) => new Simulation([defineDecider("state-estimation", 1, rules)]);
const add = { amount: 2 };

test("hands a request along a chain of services and answers it once", () => {
  const log = new Simulation([adder, confirmer]);
  expect(log.submit(AddRequested, "a", add)?.data).toMatchObject({ total: 2 });
  expect(log.appended.map(({ type, cause, to }) => [type, cause, to])).toEqual([
    ["AddRequested", undefined, "state-estimation"],
    ["Added", [1, 0], "policy"],
    ["Confirmed", [2, 0], undefined],
  ]);
});

test("log time never goes back when the server's clock does", () => {
  const log = new Simulation([adder, confirmer]);
  const { now } = log;
  log.submit(AddRequested, "a", add);
  log.advance(-5000);
  log.submit(AddRequested, "a", add);
  expect(log.stateOf("policy").now).toBe(now);
});

const fail = (): never => {
  throw new Error("a bug");
};

test.each<[string, () => Decision]>([
  ["throws", fail],
  ["forgets to answer", () => [emit(Noted, { note: "x" })]],
  ["answers twice", () => [answer(Noted, { note: "x" }), answer(Noted, { note: "y" })]],
  ["breaks a schema", () => [emit(Added, { total: Number.NaN, mark: "" })]],
  ["writes another's event", () => [answer(Confirmed, { total: 1, mark: "" })]],
  ["decides too much", () => [answer(Noted, { note: "x".repeat(800_000) })]],
])("a decider that %s gets a recorded refusal and nothing else", (_, decision) => {
  const log = running(decide(AddRequested, decision));
  expect(log.submit(AddRequested, "a", add)?.data).toMatchObject({ code: "INTERNAL_ERROR" });
  expect(log.appended.map(({ type }) => type)).toEqual(["AddRequested", "RequestRefused"]);
});

test("a fold that throws closes that one aggregate", () => {
  const log = running(
    decide(AddRequested, () => [answer(Noted, { note: "x" })]),
    evolve(Noted, ({ key }) => key === "bad" && fail()),
  );
  log.submit(AddRequested, "bad", add);
  expect(log.submit(AddRequested, "bad", add)?.data).toMatchObject({ code: "AGGREGATE_CLOSED" });
  expect(log.submit(AddRequested, "good", add, { by: { agent: "bad" } })?.type).toBe(
    RequestRefused.name,
  );
  expect(log.submit(AddRequested, "good", add)?.type).toBe(Noted.name);
});

test("only its decider may read a request, and nobody folds one", () => {
  expect(() => defineDecider("policy", 1, [decide(AddRequested, () => [])])).toThrow(
    /not the request/,
  );
  expect(() => running(evolve(AddRequested, () => {}))).toThrow(/not the request/);
});

test("a deferred request is answered by a later recorded fact", () => {
  const log = running(
    decide(AddRequested, () => [defer(emit(Noted, { note: "asked" }))]),
    evolve(Noted, ({ request }, state) => request && state.set(notes, "waiting", request)),
    decide(Heard, (_, state) => [
      answerDeferred(state.get(notes, "waiting") ?? "", emit(Noted, { note: "done" })),
    ]),
  );
  expect(log.submit(AddRequested, "a", add)).toBeUndefined();
  const { request } = log.appended[0] ?? {};
  log.submit(Heard, "a", {});
  expect(log.appended.at(-1)).toMatchObject({ answers: request, data: { note: "done" } });
});

test("a timer decides on a recorded tick, and only when it is due", () => {
  const log = running(
    timer({
      name: "noon",
      everyMs: 1,
      isDue: (_, now) => now >= Date.UTC(2030, 0, 1, 12),
      decide: ({ now }) => [emit(Noted, { note: new Date(now).toISOString() }, "a")],
    }),
  );
  log.advance(3_600_000);
  expect(log.appended).toEqual([]);
  log.advance(11 * 3_600_000);
  expect(log.appended.map(({ type }) => type)).toEqual(["Ticked", "Noted"]);
  expect(log.emitted(Noted)).toEqual([{ note: "2030-01-01T12:00:00.000Z" }]);
});

describe("idempotency keys", () => {
  const keyed = (digest: string) => ({ idempotency: { key: "k", digest } });

  test("a repeat points at the first request, and another body is a conflict", () => {
    const log = new Simulation([adder, confirmer]);
    const first = log.submit(AddRequested, "a", add, keyed("one"));
    log.submit(AddRequested, "a", add, keyed("one"));
    expect(log.emitted(RequestRepeated)).toEqual([{ request: first?.answers, sequence: 1 }]);
    expect(log.submit(AddRequested, "a", add, keyed("two"))?.data).toMatchObject({
      code: "IDEMPOTENCY_CONFLICT",
    });
    expect(log.submit(AddRequested, "a", add, keyed("one"))?.type).toBe(RequestRepeated.name);
    expect(log.stateOf("state-estimation").get(totals, "a")).toBe(2);
  });

  test("a key is remembered for its stated age and no longer", () => {
    const log = new Simulation([adder, confirmer]);
    log.submit(AddRequested, "a", add, keyed("one"));
    log.advance(REMEMBERED_MS);
    expect(log.submit(AddRequested, "a", add, keyed("one"))?.type).toBe(RequestRepeated.name);
    log.advance(1);
    expect(log.submit(AddRequested, "a", add, keyed("one"))?.data).toMatchObject({ total: 4 });
  });

  test("the stated count is remembered, in at most twice that memory", () => {
    const state = new State(0);
    const count = 2.5 * REMEMBERED_KEYS;
    for (let sequence = 0; sequence < count; sequence++) {
      const event = { type: "", v: 1, key: "", data: {}, request: "r" };
      const idempotency = { key: `k${sequence}`, digest: "" };
      rememberKey({ ...event, idempotency, position: { partition: 0, sequence, index: 0 } }, state);
    }
    expect(firstRequestWith(`k${count - REMEMBERED_KEYS}`, state)).toBeDefined();
    expect(firstRequestWith("k0", state)).toBeUndefined();
    expect(state.size).toBeLessThanOrEqual(2 * REMEMBERED_KEYS + 1);
  });

  test("a service can refuse to give an old answer again", () => {
    const log = running(
      decide(AddRequested, () => [answer(Noted, { note: "allowed" })]),
      evolve(Heard, (_, state) => state.set(notes, "halt", "yes")),
      guardRepeat(AddRequested, (_, state) =>
        state.get(notes, "halt") ? refuse("STATE_ERROR", "Halted") : undefined,
      ),
    );
    log.submit(AddRequested, "a", add, keyed("one"));
    log.submit(Heard, "a", {});
    expect(log.submit(AddRequested, "a", add, keyed("one"))?.data).toMatchObject({
      message: "Halted",
    });
  });
});
