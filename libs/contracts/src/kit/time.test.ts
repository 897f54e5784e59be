import { expect, test } from "vitest";
import { parseTime } from "./time.ts";

test.for([
  ["2030-01-31", "2030-01-31T00:00:00.000Z"],
  [" 2030-01-31t09:00z ", "2030-01-31T09:00:00.000Z"],
  ["2030-01-31 09:00:05 UTC", "2030-01-31T09:00:05.000Z"],
  ["2030-01-31T09:00:05,123456789+01:00", "2030-01-31T08:00:05.123Z"],
  ["2030-01-31 09:00:05 -0530", "2030-01-31T14:30:05.000Z"],
  ["2030-01-31 09:00:05+02", "2030-01-31T07:00:05.000Z"],
] as const)("reads %s", ([text, meant]) => {
  expect(parseTime(text)).toBe(Date.parse(meant));
});

test("a date that ends a span includes its whole day", () => {
  expect(parseTime("2030-01-31", "end")).toBe(Date.parse("2030-01-31T23:59:59.999Z"));
});

test.for(["2030-02-30", "2030-13-01", "01/02/2030", "2030-01-31T09:00", "2030-01-31T25:00Z", "1"])(
  "does not guess at %s",
  (text) => expect(parseTime(text)).toBeUndefined(),
);
