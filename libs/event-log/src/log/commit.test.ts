import * as fc from "fast-check";
import { expect, test } from "vitest";
import { AddRequested, Confirmed } from "../testing/tally.ts";
import { Commit, encodeCommit, seal } from "./commit.ts";
import { NewerFormatError } from "./errors.ts";

const stored = (writer: string, text: string) =>
  new Commit({ partition: 2, sequence: 7, timestamp: 1000, writer, text });
const request = (padding: string) =>
  seal("check-in", AddRequested, { key: "a" }, { amount: 1, padding });
const verdict = seal("policy", Confirmed, { key: "a", cause: [3, 0] }, { total: 1, mark: "m" });

test("is plain JSON that gives back each event's position, exact text and data", async () => {
  const anyText = fc.string({
    unit: fc.constantFrom("\n", "\r", ",", '"', "\\", "u0000", "]}", "é", "😀"),
  });
  await fc.assert(
    fc.property(fc.array(anyText, { minLength: 1 }), (texts) => {
      const events = texts.map(request);
      const commit = stored("check-in", encodeCommit(events, [4, 1]));
      expect(JSON.parse(commit.text).events).toHaveLength(texts.length);
      expect(commit.through).toEqual([4, 1]);
      expect(commit.lines).toEqual(events.map(({ line }) => line));
      for (const [index, padding] of texts.entries()) {
        const position = { partition: 2, sequence: 7, index };
        expect(commit.eventAt(index)).toMatchObject({ position, data: { padding } });
      }
    }),
    { seed: 1 },
  );
});

test("replaces the characters that PostgreSQL cannot store", () => {
  const commit = stored("check-in", encodeCommit([request("a\0b\ud83dc\udc00")]));
  expect(commit.eventAt(0)?.data).toMatchObject({ padding: "a\ufffdb\ufffdc\ufffd" });
});

test("will not write data that breaks the schema, or another service's event", () => {
  expect(() => seal("check-in", AddRequested, { key: "a" }, { amount: Number.NaN })).toThrow(
    /amount/,
  );
  expect(() => seal("check-in", Confirmed, { key: "a" }, { total: 1, mark: "" })).toThrow(
    /may not write/,
  );
});

test("accepts an event only from its owner's subject", () => {
  expect(stored("policy", encodeCommit([verdict])).eventAt(0)?.type).toBe("Confirmed");
  const forged = stored("check-in", encodeCommit([verdict]));
  expect([forged.typeAt(0), forged.eventAt(0), forged.unknownAt(0)]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test("is not fooled by a second type further along the line", () => {
  const line = `${request("").line.slice(0, -1)},"type":"Confirmed"}`;
  expect(stored("check-in", encodeCommit([{ ...verdict, line }])).eventAt(0)).toBeUndefined();
});

test("skips what is not an event and keeps its neighbours", () => {
  expect(stored("policy", "not a commit").size).toBe(0);
  const commit = stored(
    "policy",
    encodeCommit([{ ...verdict, line: '{"type":"Confirmed",oops' }, verdict]),
  );
  expect([commit.eventAt(0), commit.eventAt(1)?.type]).toEqual([undefined, "Confirmed"]);
});

test("will not guess at a newer event version or commit format", () => {
  const text = encodeCommit([verdict]);
  expect(() => stored("policy", text.replace('"v":1', '"v":2')).eventAt(0)).toThrow(
    NewerFormatError,
  );
  expect(() => stored("policy", text.replace('"format":1', '"format":2')).size).toThrow(
    NewerFormatError,
  );
});
