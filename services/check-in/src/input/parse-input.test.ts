import * as fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { Refused } from "../calls/refused.ts";
import { MAX_DEPTH, type UnknownKey } from "./coerce.ts";
import { MalformedRequestError, parseJsonBody } from "./json-body.ts";
import { inputParser, warningFor } from "./parse-input.ts";

const schema = z.object({
  confidence: z.number().min(0).max(1).optional(),
  limit: z.int().min(0).max(9).default(5),
  lite: z.boolean().default(true),
  name: z.string().optional(),
  mode: z.enum(["compact", "very_high"]).optional(),
  tags: z.array(z.string().max(64)).optional(),
  conditions: z.array(z.string().max(500)).optional(),
  results: z.array(z.object({ exit_code: z.int().optional() })).optional(),
  detail: z.record(z.string(), z.unknown()).optional(),
});
const parse = inputParser(schema);

test.each<[object, object]>([
  [
    { confidence: " 0.7 ", limit: "3", lite: "False" },
    { confidence: 0.7, limit: 3, lite: false },
  ],
  [
    { confidence: 0, limit: "0", lite: 0 },
    { confidence: 0, limit: 0, lite: false },
  ],
  [{ confidence: null, limit: "", lite: null, mode: "", name: null, tags: "null" }, {}],
  [
    { name: 42, mode: "Very High" },
    { name: "42", mode: "very_high" },
  ],
  [{ name: "null" }, { name: "null" }],
  [{ name: "a\0b\ud800" }, { name: "ab\ufffd" }],
  [{ tags: '["a","b"]' }, { tags: ["a", "b"] }],
  [{ tags: "a, b c," }, { tags: ["a", "b c"] }],
  [{ conditions: "Go slower, and test" }, { conditions: ["Go slower, and test"] }],
  [{ results: '[{"exit_code":"1"},{"exit_code":null}]' }, { results: [{ exit_code: 1 }, {}] }],
  [{ results: { exit_code: 0 } }, { results: [{ exit_code: 0 }] }],
  [{ detail: '{"k\\u0000":"1","n":null}' }, { detail: { k: "1", n: null } }],
])("reads %j", (given, meant) => {
  expect(parse(given)).toEqual({ limit: 5, lite: true, ...meant });
});

test.each<[object, string]>([
  [{ confidence: 3 }, "confidence: must be a number from 0 to 1, not 3"],
  [{ confidence: "NaN" }, 'confidence: must be a number from 0 to 1, not "NaN"'],
  [{ confidence: "0,7" }, 'not "0,7"'],
  [{ confidence: "0x1" }, 'not "0x1"'],
  [{ confidence: true }, "not true"],
  [{ limit: 1.5 }, "limit: must be a whole number from 0 to 9"],
  [{ mode: "loud" }, "compact"],
  [{ results: [{ exit_code: "x" }] }, "results[0].exit_code"],
  [
    { detail: JSON.parse(`${'{"a":'.repeat(MAX_DEPTH + 1)}1${"}".repeat(MAX_DEPTH + 1)}`) },
    "detail: is nested more than 32",
  ],
])("refuses %j", (given, message) => {
  expect(() => parse(given)).toThrow(message);
});

test("names unknown arguments at any depth, with the likely spelling", () => {
  const unknown: UnknownKey[] = [];
  parse({ confidance: 0.9, results: [{ exitcode: 1 }], colour: "red" }, unknown);
  expect(unknown.map(warningFor)).toEqual([
    "Unknown argument confidance was ignored. Did you mean confidence?",
    "Unknown argument results[0].exitcode was ignored. Did you mean exit_code?",
    "Unknown argument colour was ignored.",
  ]);
});

test("any JSON is either read as valid, storable arguments or refused", async () => {
  const names = fc.constantFrom(...Object.keys(schema.shape), "__proto__", "constructor");
  const values = fc.oneof(
    fc.jsonValue({ stringUnit: "binary" }),
    fc.json(),
    fc.string({ unit: fc.constantFrom("\0", "\ud800", "1", ",") }),
  );
  await fc.assert(
    fc.property(fc.dictionary(names, values, { maxKeys: 2 }), (given) => {
      let parsed: unknown;
      try {
        parsed = parse(given);
      } catch (error) {
        expect(error).toBeInstanceOf(Refused);
        return;
      }
      expect(schema.parse(parsed)).toEqual(parsed);
      expect(JSON.stringify(parsed).replaceAll("\\\\", "")).not.toMatch(/\\u(?:0000|d[89a-f])/);
    }),
    { seed: 7, numRuns: 3000 },
  );
});

test("a body may start with a byte order mark, and bare NaN reaches validation as text", () => {
  const read = (text: string) => parseJsonBody(Buffer.from(text));
  expect(read('\ufeff{"a":1}')).toEqual({ a: 1 });
  expect(read('{"a":NaN,"b":-Infinity,"c":"NaN \\" NaN"}')).toEqual({
    a: "NaN",
    b: "-Infinity",
    c: 'NaN " NaN',
  });
  expect(read('{"__proto__":{"x":1}}')).toEqual({});
  expect(() => read('{"a":NaN')).toThrow(MalformedRequestError);
});
