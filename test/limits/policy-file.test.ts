import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { policySource, readPolicyFile } from "@unitares/policy/gate";
import { temporaryDirectory } from "@unitares/testing";
import { expect, test } from "vitest";

const lines = (count: number, line: (at: number) => string) =>
  Array.from({ length: count }, (_, at) => line(at)).join("\n");
const rule = (when: string, more = "") =>
  `safeguards:\n  - name: a\n    outcome: BLOCK\n    when: ${JSON.stringify(when)}\n${more}`;

function firstProblemIn(source: string): string | undefined {
  const reading = readPolicyFile(source);
  return reading.ok ? undefined : reading.problems[0]?.message;
}

test("a file may be 256 KB", () => {
  const path = join(temporaryDirectory(), "policy.yaml");
  writeFileSync(path, "{} #".padEnd(256 * 1024));
  expect(readPolicyFile(policySource(path)).ok).toBe(true);
  writeFileSync(path, "{} #".padEnd(256 * 1024 + 1));
  expect(() => policySource(path)).toThrow("over the limit of 256 KB");
});

test.each(["*usual", "{<<: *usual}"])("a thousand agents may share an anchor, as %s", (use) => {
  const source = `agents:\n  first: &usual {scope: [read_file]}\n${lines(1000, (at) => `  a${at}: ${use}`)}`;
  expect(readPolicyFile(source)).toMatchObject({
    policy: { agents: { a999: { scope: ["read_file"] } } },
  });
});

test.each([
  "params.l.map(a, a * 2.0) == [2.0, 4.0, 6.0]",
  "params.l.map(a, params.l.filter(b, b > a).size()) == [2, 1, 0]",
  "params.l.map(a, a > 1.0, [a] + [a]) == [[2.0, 2.0], [3.0, 3.0]]",
  "params.l.exists_one(a, a == 2.0) && params.all(k, k.startsWith('l'))",
  "params.l.exists(a, a == 3.0 || params.absent)",
])("counting steps leaves %s true, time after time", (when) => {
  const example = "{action: {action_type: a, action_params: {l: [1, 2, 3]}}, matches: true}";
  expect(firstProblemIn(rule(when, `    examples: [${example}, ${example}]`))).toBeUndefined();
});

const TEN = "[0,1,2,3,4,5,6,7,8,9]";

test.each([
  [
    "aliases of aliases",
    `a0: &a0 [x]\n${lines(60, (at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}]`)}`,
    /over 256 KB with its aliases/,
  ],
  [
    "merges of merges",
    `a0: &a0 {}\n${lines(60, (at) => `a${at + 1}: &a${at + 1} {<<: [*a${at}, *a${at}]}`)}`,
    /over 256 KB with its aliases/,
  ],
  [
    "aliases that nest",
    `a0: &a0 []\n${lines(80, (at) => `a${at + 1}: &a${at + 1} [*a${at}]`)}`,
    /nested more than 64 deep with its aliases/,
  ],
  ["an alias inside its anchor", "agents: &a {b: *a}", /inside its own anchor/],
  ["deep brackets", `agents: ${"[".repeat(120_000)}${"]".repeat(120_000)}`, /nested more than 64/],
  ["deep lists", `agents:\n${"- ".repeat(120_000)}`, /nested more than 64/],
  ["a mistake on every line", lines(25_000, (at) => `k${at}:`), /over 256 KB|not a setting/],
  ["a deep condition", rule(`${"(".repeat(1990)}1${")".repeat(1990)}`), /not valid CEL/],
  ["a pattern that multiplies", rule("agent.name.matches('((a{99}){99}){99}')"), /not valid CEL/],
  [
    "loops in loops",
    rule(
      `${`${TEN}.all(x, `.repeat(12)}true${")".repeat(12)}`,
      "    examples: [{action: {action_type: a}, matches: true}]",
    ),
    /more than 200000 steps/,
  ],
  [
    "text that doubles",
    rule(
      `['aaaa']${".map(s, s + s)".repeat(40)}.size() > 0`,
      "    examples: [{action: {action_type: a}, matches: true}]",
    ),
    /more than 200000 steps/,
  ],
])("it refuses %s, and says why", (_what, source, cause) => {
  expect(firstProblemIn(source)).toMatch(cause);
});
