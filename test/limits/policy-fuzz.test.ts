import { readFileSync } from "node:fs";
import { type PolicyReading, policySchema } from "@unitares/contracts";
import { policyJsonSchema, readPolicyFile } from "@unitares/policy/gate";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { codesOf, LATER, SimulatedGate } from "../gate/simulated-gate.ts";
import { READ } from "../gate/support.ts";
import { near } from "./arbitraries.ts";

const RUNS = {
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: 25 * Number(process.env.FUZZ_RUNS ?? 20),
};
const EXAMPLE = readFileSync(new URL("../../examples/policy/policy.yaml", import.meta.url), "utf8");

/** A refusal points into the file. A policy is storable, reads back the same, and can be decided under. */
function expectSound(source: string): PolicyReading {
  const reading = readPolicyFile(source);
  if (!reading.ok) {
    expect(reading.problems.length).toBeGreaterThan(0);
    for (const { line } of reading.problems)
      expect(line).toBeLessThanOrEqual(source.split(/\r\n?|\n/).length);
    return reading;
  }
  const json = JSON.stringify(reading.policy);
  expect(json.replaceAll("\\\\", "")).not.toMatch(/\\u(?:0000|d[89a-f])/);
  expect(policySchema.safeParse(JSON.parse(json)).success).toBe(true);
  expect(readPolicyFile(json)).toMatchObject({ ok: true, digest: reading.digest });
  const gate = new SimulatedGate();
  gate.applyUnchecked(reading.policy);
  expect(codesOf(gate.propose(READ))).not.toContain("GOV_STAGE_FAILED");
  return reading;
}

async function expectBothOutcomes(sources: fc.Arbitrary<string>): Promise<void> {
  const outcomes = new Set<boolean>();
  await fc.assert(
    fc.property(sources, (source) => void outcomes.add(expectSound(source).ok)),
    RUNS,
  );
  expect(outcomes.size).toBe(2);
}

test("any settings are read as a sound policy, or refused with a line", () =>
  expectBothOutcomes(
    near(policyJsonSchema(), {
      when: ["true", "params.n > 1", "agent.trust < 0.5"],
      expires_at: [LATER],
      "agents key": ["worker", "*"],
      "actions key": ["read_file"],
    }).map((policy) => stringify(policy) ?? ""),
  ));

const YAML_PIECES = [
  ["&a ", "*a", "<<: *a\n", "? ", ": ", "- ", "[", "]", "{", "}", ",", "#", "|", ">", "'", '"'],
  ["!!set ", "!!omap ", "!!binary ", "!!timestamp ", "%YAML 1.1\n---\n", "---\n", "...\n", "~"],
  ["\n", "\t", "\r", "  ", "\0", "\ufeff", "\u00a0", "\ud800", '"\\0"', ".nan", "0x1F", "1e999"],
].flat();

test("so is a damaged file", () => {
  const edit = fc.tuple(fc.nat(EXAMPLE.length), fc.nat(12), fc.constantFrom(...YAML_PIECES));
  return expectBothOutcomes(
    fc
      .array(edit, { minLength: 1, maxLength: 3 })
      .map((edits) =>
        edits.reduce(
          (text, [at, cut, piece]) => text.slice(0, at) + piece + text.slice(at + cut),
          EXAMPLE,
        ),
      ),
  );
});

const ATOMS = [
  "params",
  "params.n",
  "action.safety_domains",
  "agent.name",
  "time.hour",
  "x",
  "1",
  "0u",
  "1.5",
  "''",
  "'('",
  "b'a'",
  "null",
  "true",
  "[1, 'a']",
  "{'a': 1}",
];
const SHAPES = [
  "$ + $",
  "$ / $",
  "$ in $",
  "$ == $",
  "$ || $",
  "!$",
  "$[$]",
  "$ ? $ : $",
  "($",
  "size($)",
  "int($)",
  "timestamp($)",
  "duration($)",
  "has($.n)",
  "$.matches($)",
  "$.split($)",
  "$.format($)",
  "$.all(x, $)",
  "$.map(x, $)",
  "{$: $}",
  "Some{n: $}",
];

test("so is any condition", () => {
  const { condition } = fc.letrec<{ condition: string }>((tie) => ({
    condition: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(...ATOMS),
      fc
        .tuple(
          fc.constantFrom(...SHAPES),
          fc.array(tie("condition"), { minLength: 3, maxLength: 3 }),
        )
        .map(([shape, parts]) => {
          let used = 0;
          return shape.replaceAll("$", () => `(${parts[used++]})`);
        }),
    ),
  }));
  return expectBothOutcomes(
    condition.map((when) => stringify({ safeguards: [{ name: "a", outcome: "WARN", when }] })),
  );
});
