import { readFileSync, writeFileSync } from "node:fs";
import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { policyJsonSchema, readPolicyFile } from "./read-file.ts";
import { policySource } from "./source.ts";

const EXAMPLE = readFileSync(
  new URL("../../../../../examples/policy/policy.yaml", import.meta.url),
  "utf8",
);

const problemsIn = (source: string) => {
  const reading = readPolicyFile(source);
  return reading.ok ? [] : reading.problems.map(({ line, message }) => `${line} ${message}`);
};
const rule = (when: string, more = "") =>
  `safeguards:\n  - name: a\n    outcome: BLOCK\n    when: ${when}\n${more}`;

test("zones are set and overridden as Nomotic's files do it", () => {
  const source = `agents:
  my-agent:
    governance_zone: production
governance_zones:
  development:
    allow_threshold: 0.5
    audit_level: minimal
  production:
    allow_threshold: 0.75
    audit_level: full
    require_birth_certificate: true
`;
  expect(readPolicyFile(source)).toMatchObject({
    policy: {
      agents: { "my-agent": { governance_zone: "production" } },
      governance_zones: { production: { allow_threshold: 0.75, require_birth_certificate: true } },
    },
  });
});

test.each([
  ["", /^1 The file holds no settings/],
  ["profile: general\nprofile: general", /^2 Map keys must be unique/],
  ["agents:\n\tbot: {}", /^2 Indent with spaces/],
  ["```yaml\nprofile: general\n```", /^1 Remove this Markdown fence/],
  ["profile:\u00a0general\nlimits: {}", /^1 .*no-break space/],
  ["# a\rprofile: coder\r", /^2 profile: must be one of/],
  ["profile: general\n---\nprofile: general", /^2 A policy is one YAML document/],
  ["agents:\n  *: {}", /^2 .*quotes/],
  ["profile: !custom general", /^1 Unresolved tag/],
  [
    "profile: general\nsafegaurds: []",
    /^2 safegaurds: is not a setting. The choices here are profile, /,
  ],
  [
    "governance_zones:\n  prod: {}",
    /^2 governance_zones.prod: .*development, staging, production, sandbox$/,
  ],
  [
    "agents:\n  bot:\n    governance_zone: prod",
    /^3 agents.bot.governance_zone: must be one of development, .*not "prod"/,
  ],
  ["agents:\n  bot:\n    scope:", /^3 agents.bot.scope: has no value/],
  ["agents:\n  bot:\n    scope: a, b", /^3 agents.bot.scope: must be a list/],
  ["agents:\n  __proto__:\n    scope: [a]", /^2 .*__proto__/],
  ["governance_zones:\n  staging:\n    allow_threshold: 0,8", /^3 .*must be a number, not "0,8"/],
  ["approval_minutes: .inf", /^1 .inf is not a finite number/],
  ["sensitive_targets:\n  - a\n  - *.pem", /^3 .*needs quotes/],
  [
    "governance_zones:\n  production:\n    allow_threshold: 0.5",
    /^3 .*may only be raised from 0.75/,
  ],
  [
    "governance_zones:\n  sandbox:\n    require_birth_certificate: false",
    /^3 .*cannot be switched off/,
  ],
  [
    "governance_zones:\n  development:\n    deny_threshold: 0.6",
    /^3 .*must be under the allow_threshold/,
  ],
  ["workspaces:\n  - /srv\n  - app", /^3 workspaces\[1\]: must be an absolute path/],
  ["grants:\n  - id: g\n    action_types: [payment]", /^2 grants\[0\].expires_at: is required/],
  ["safeguards: []", /^1 safeguards: is empty/],
  [rule("params.a >"), /^4 safeguards\[0\].when: is not valid CEL/],
  [rule("acton.risk == 'high'"), /^4 .*acton is unknown/],
  [rule("action.type == 'a'"), /^4 .*action has no field type/],
  [rule("params.list.exists(x, x.startswith('a'))"), /^4 .*no function startswith/],
  [rule("action.description.matches('(')"), /^4 .*is not valid CEL/],
  [
    rule("params.n > 1", "    examples:\n      - {action: {action_type: a}, matches: false}"),
    /^6 .*the rule fails on it: field not found: n/,
  ],
  [
    rule(
      "params.n > 1",
      "    examples:\n      - {action: {action_type: a, action_params: {n: 2}}, matches: false}",
    ),
    /^6 .*gives true, and the example expects false/,
  ],
  [rule("params.n > 1", "  - {name: a, when: 'true', outcome: WARN}"), /^5 .*already the name/],
  [
    `a: &a [x, x, x, x, x]\n${"bcdefghij"
      .split("")
      .map((name, at) => `${name}: &${name} [${`*${"abcdefghi"[at]}, `.repeat(9)}x]`)
      .join("\n")}`,
    /alias/i,
  ],
])("%j is refused with its line and cause", (source, problem) => {
  expect(problemsIn(source)[0]).toMatch(problem);
});

test("every problem is reported, in the file's order", () => {
  expect(
    problemsIn("limits:\n  repeats: many\nprofile: coder").map((problem) => problem.split(":")[0]),
  ).toEqual(["2 limits.repeats", "3 profile"]);
});

test("macros, string functions and types pass the check for unknown names", () => {
  const when =
    "params.to.all(a, a.lowerAscii().endsWith('@x.org')) && [1].map(n, n + 1).size() == 1 && type(params.n) == double && 'k' in {'k': time.hour}";
  expect(problemsIn(rule(JSON.stringify(when)))).toEqual([]);
});

test("a policy as people type it is the same as a clean one", () => {
  const clean =
    "check_hypotheses: true\napproval_minutes: 5\nprofile: coding-agent\nagents: {a: {scope: [x], owner: '007'}, b: {scope: [x], owner: '1.10'}, '01': {}}";
  const typed =
    "---\nagents:\n  a: &a {scope: x, owner: 007}\n  b: {<<: *a, owner: 1.10}\n  01:\nprofile: Coding_Agent # why\napproval_minutes: '5'\ncheck_hypotheses: yes\n";
  expect(readPolicyFile(typed)).toEqual({ ...readPolicyFile(clean), ok: true });
});

test("a file is the same in any encoding that editors save", async () => {
  await using directory = await mkdtempDisposable(join(tmpdir(), "policy-"));
  const path = join(directory.path, "policy.yaml");
  const windows = `\ufeff${EXAMPLE.replaceAll("\n", "\r\n")}`;
  for (const bytes of [
    Buffer.from(windows),
    Buffer.from(windows, "utf16le"),
    Buffer.from(windows, "utf16le").swap16(),
  ]) {
    writeFileSync(path, bytes);
    expect(readPolicyFile(policySource(path))).toEqual({ ...readPolicyFile(EXAMPLE), ok: true });
  }
  writeFileSync(path, Buffer.from("# caf\xe9\n{}", "latin1"));
  expect(() => policySource(path)).toThrow("Save it as UTF-8");
});

test("the published JSON Schema matches the declaration", () => {
  const published = readFileSync(
    new URL("../../../../../docs/policy.schema.json", import.meta.url),
    "utf8",
  );
  expect(JSON.parse(published), "Run: unitares policy schema > docs/policy.schema.json").toEqual(
    policyJsonSchema(),
  );
});
