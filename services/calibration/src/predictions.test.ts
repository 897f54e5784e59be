import { grades, outcomeTypes } from "@unitares/contracts";
import { expect, test } from "vitest";
import { issue, lookUp, NO_PREDICTIONS, OPEN_PREDICTIONS, settle } from "./predictions.ts";

test("every settlement, at every edge of confidence and score, reads back as it was stored", () => {
  const edges = [0, 0.001, 0.999, 1];
  const settlements = outcomeTypes.flatMap((type) =>
    grades.flatMap((grade) =>
      edges.flatMap((score) => [true, false].map((bad) => ({ type, grade, score, bad }))),
    ),
  );
  for (const confidence of [...edges, undefined]) {
    const open = issue(NO_PREDICTIONS, 1, confidence);
    expect(lookUp(open, 1)).toEqual({ confidence });
    expect(settlements.map((settlement) => lookUp(settle(open, 1, settlement), 1))).toEqual(
      settlements.map((settlement) => ({ confidence, settlement })),
    );
  }
});

test("predictions expire by count, and a number that was skipped was never issued", () => {
  const predictions = issue(
    issue(issue(NO_PREDICTIONS, 1, 0.1), 2, 0.2),
    OPEN_PREDICTIONS + 1,
    0.3,
  );
  expect(
    [0, 1, 2, 3, OPEN_PREDICTIONS + 1, OPEN_PREDICTIONS + 2].map((number) =>
      lookUp(predictions, number),
    ),
  ).toEqual(["missing", "expired", { confidence: 0.2 }, "missing", { confidence: 0.3 }, "missing"]);
});
