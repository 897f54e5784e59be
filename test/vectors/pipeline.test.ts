import { expect, test } from "vitest";
import { z } from "zod";
import { ReferenceMonitor } from "./reference-monitor.ts";
import { near, nearRounded, vectors } from "./vectors.ts";

const n = z.number();
const runSchema = z.object({
  wiring: z.enum(["direct", "server"]),
  rows: z.array(z.tuple([n, n.nullable(), n, z.boolean().nullable(), n])),
});

test.for(vectors.whole_pipeline.cases)("whole pipeline %#", ({ in: given, out }) => {
  const { wiring, rows } = runSchema.parse(given);
  const monitor = new ReferenceMonitor(wiring);
  expect(rows).toHaveLength(out.rows.length);
  for (const [at, [length, complexity, confidence, succeeded, gapSeconds]] of rows.entries()) {
    const result = monitor.checkIn({
      text: "x".repeat(length),
      complexity,
      confidence,
      gapSeconds,
    });
    if (succeeded !== null) monitor.recordTest(confidence, succeeded);

    const expected = out.columns.map((name, column) => {
      const value = out.rows[at]?.[column];
      return [name, name === "risk" ? nearRounded(Number(value)) : near(value)];
    });
    expect(result, `check-in ${at + 1}`).toEqual(Object.fromEntries(expected));
  }
});
