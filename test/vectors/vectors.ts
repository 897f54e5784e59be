import type { Eis, Eisv } from "@unitares/state-estimation/model";
import { expect } from "vitest";
import { z } from "zod";

export { default as vectors } from "./fixtures/state-vectors.json" with { type: "json" };

const n = z.number();
const triple = z.tuple([n, n, n]);
const quadruple = z.tuple([n, n, n, n]);

export function eis(values: readonly number[]): Eis {
  const [E, I, S] = triple.parse(values);
  return { E, I, S };
}

export function eisv(values: readonly number[]): Eisv {
  const [E, I, S, V] = quadruple.parse(values);
  return { E, I, S, V };
}

export function row({ E, I, S, V }: Eisv): number[] {
  return [E, I, S, V];
}

/** `expected`, with each number in it replaced by a matcher that allows an error of 1e-6. */
export function near(expected: unknown): unknown {
  if (typeof expected === "number") return within(1e-6, expected);
  if (Array.isArray(expected)) return expected.map(near);
  if (typeof expected !== "object" || expected === null) return expected;
  return Object.fromEntries(Object.entries(expected).map(([key, value]) => [key, near(value)]));
}

/** For figures that the reference rounds to four places. */
export function nearRounded(expected: number): unknown {
  return within(1.1e-4, expected);
}

function within(tolerance: number, expected: number): unknown {
  // `closeTo` allows half a unit in the given decimal place.
  return expect.closeTo(expected, -Math.log10(2 * tolerance));
}
