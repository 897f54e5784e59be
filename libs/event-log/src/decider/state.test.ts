import * as fc from "fast-check";
import { expect, test } from "vitest";
import { defineTable, State } from "./state.ts";

const notes = defineTable<{ note: number }>("notes");
const keys = Array.from({ length: 150 }, (_, number) => `agent ${number}`);

const change = fc.record({
  kind: fc.constantFrom("set", "shelve", "delete"),
  key: fc.constantFrom(...keys),
  note: fc.nat(),
});

test("a capture holds the rows as they were, whatever happens while it is read", async () => {
  const property = fc.property(
    fc.array(fc.array(change, { maxLength: 80, size: "max" })),
    (rounds) => {
      using state = new State(0);
      const model = new Map(keys.map((key, note) => [key, { note }]));
      for (const [key, row] of model) {
        state.set(notes, key, row);
        if (row.note % 10 > 0) state.shelve(notes, key);
      }
      const captured = new Map(model);
      const alter = () => {
        for (const { kind, key, note } of rounds.pop() ?? []) {
          if (kind === "shelve") state.shelve(notes, key);
          if (kind === "set") state.set(notes, key, model.set(key, { note }).get(key) ?? { note });
          if (kind === "delete" && model.delete(key)) state.delete(notes, key);
        }
      };

      using capture = state.capture();
      using copy = new State(0);
      alter();
      for (const [key, row] of capture.tables.get(notes.name) ?? [])
        copy.set({ name: notes.name }, key, row);
      for (const page of capture.shelved) {
        for (const row of page) copy.putOnShelf(row);
        alter();
      }

      expect(keys.map((key) => state.get(notes, key))).toEqual(keys.map((key) => model.get(key)));
      expect(keys.map((key) => copy.get(notes, key))).toEqual([...captured.values()]);
      expect([state.size, copy.size]).toEqual([model.size, captured.size]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

test("a shelved row is out of memory until it changes", () => {
  using state = new State(0);
  state.set(notes, "a", { note: 1 });
  state.shelve(notes, "a");
  expect([state.get(notes, "a"), state.rows(notes).size]).toEqual([{ note: 1 }, 0]);
  state.update(notes, "a", ({ note }) => ({ note: note + 1 }));
  expect([[...state.rows(notes)], state.size]).toEqual([[["a", { note: 2 }]], 1]);
});
