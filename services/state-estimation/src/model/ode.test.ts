import * as fc from "fast-check";
import { expect, test } from "vitest";
import { stepOde } from "./ode.ts";

const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
const unit = between(0, 1);
const state = fc.record({ E: unit, I: unit, S: unit, V: between(-1, 1) });
const input = fc.record({
  dt: between(0.1, 1),
  driftNorm: between(0, 2),
  complexity: unit,
  lambda1: between(0.05, 0.2),
  delta: between(0.15, 0.5),
  overconfidencePenalty: between(0, 0.2),
  setpoint: between(0, 0.3),
  anchor: fc.option(state),
});

test("a step from any state ends within bounds", async () => {
  await fc.assert(
    fc.property(state, input, (from, held) => {
      const { E, I, S, V } = stepOde(from, held);
      expect(Math.min(E, I, S - 0.001, V + 1)).toBeGreaterThanOrEqual(0);
      expect(Math.max(E, I, S, V)).toBeLessThanOrEqual(1);
    }),
  );
});
