import { expect, test } from "vitest";
import { addTrial, evidenceOf, type Tally, TRIALS_PER_FALSE_PAUSE } from "./cusum.ts";
import { NO_TRACK_RECORD } from "./track-record.ts";

function after(tallies: readonly Tally[], success: boolean, claim: number): readonly Tally[] {
  const trial = {
    success,
    claim,
    observed: true,
    test: false,
    predicted: false,
    outside: false,
    attached: true,
  };
  return addTrial(tallies, trial, { stated: claim, first: false, record: NO_TRACK_RECORD });
}

function overconfidence(tallies: readonly Tally[]): Tally | undefined {
  return tallies.find(({ signal, lane }) => signal === "overconfidence" && lane === "all");
}

// The stated bound on false pauses rests on this, and on nothing else.
test.for([0.06, 0.3, 0.55, 0.85, 0.95])(
  "at a claim of %d less the tolerance, the expected likelihood ratio is 1",
  (claim) => {
    const start = [0, 1, 2, 3].reduce<readonly Tally[]>(
      (tallies) => after(tallies, false, 0.85),
      [],
    );
    const ratio = (success: boolean) =>
      Math.exp(
        (overconfidence(after(start, success, claim))?.sum ?? 0) -
          (overconfidence(start)?.sum ?? 0),
      );
    const rate = claim - 0.05;
    expect(rate * ratio(true) + (1 - rate) * ratio(false)).toBeCloseTo(1, 12);
  },
);

test.for([
  { claim: 1, failures: 6 },
  { claim: 0.9, failures: 7 },
  { claim: 0.7, failures: 15 },
  { claim: 0.5, failures: 16 },
  { claim: 0, failures: 88 },
])("a claim of $claim pauses after $failures failures in a row", ({ claim, failures }) => {
  let tallies: readonly Tally[] = [];
  let count = 0;
  for (; !tallies.some((tally) => evidenceOf(tally).level >= 1); count++)
    tallies = after(tallies, false, claim);
  expect(count).toBe(failures);
  expect(Math.max(...tallies.map(({ sum }) => Math.exp(sum)))).toBeGreaterThanOrEqual(
    TRIALS_PER_FALSE_PAUSE,
  );
});

test("successes bring a sum back to zero, and earn no credit beyond it", () => {
  const recovered = [true, true, true, true].reduce(
    (tallies, success) => after(tallies, success, 0.9),
    after([], false, 0.9),
  );
  expect(recovered).toEqual([]);
});
