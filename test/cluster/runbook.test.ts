import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const ROOT = join(import.meta.dirname, "../..");
const read = (path: string) => readFileSync(join(ROOT, path), "utf8");

test.each([
  ["alert", "deploy/helm/unitares/files/alerts.yaml", /alert: (\w+)/g],
  ["alarm", "{libs,services}/*/src/**/*.ts", /raiseAlarm\(\s*"(\w+)"/g],
])("the runbook says what to do about every %s", (_kind, files, pattern) => {
  const sources = globSync(files, { cwd: ROOT }).filter((path) => !path.endsWith(".test.ts"));
  const names = sources.flatMap((path) =>
    [...read(path).matchAll(pattern)].map(([, name]) => name),
  );
  const runbook = read("docs/runbook.md");
  expect(names).not.toEqual([]);
  expect(names.filter((name) => !runbook.includes(`\`${name}\``))).toEqual([]);
});
