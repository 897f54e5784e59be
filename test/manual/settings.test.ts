import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { entriesOf, pages, parsePage, ROOT } from "./pages.ts";

const sources = globSync(["{libs,services,deploy}/*/src/**/*.{ts,cjs}", "bin/*.js"], { cwd: ROOT })
  .filter((path) => !/\.test\.ts$|^libs\/testing\//.test(path))
  .map((path) => readFileSync(join(ROOT, path), "utf8"));

/** The shell and the package manager set these, and two are the names of streams. */
const NO_SETTINGS = ["PATH", "INIT_CWD", "UNITARES_AUDIT", "UNITARES_0"];

/** Each way in which the code names variables, and the endings that it adds to the name. */
const READINGS: [RegExp, string[]?][] = [
  [/\b((?:UNITARES|LEASE_PLANE)_[A-Z0-9_]*[A-Z0-9])\b/g],
  [/\benv\.([A-Z][A-Z0-9_]+)\b/g],
  [/\b([A-Z]+_[A-Z_]+): (?:z\b|commaList|httpUrl|flag)/g],
  [/modelFromEnv\([\w.]+, "(\w+)"/g, modelEndings()],
  [/\^\((UNITARES_WEBHOOK)\(/g, webhookEndings()],
  [/`(DATABASE_PASSWORD)_\$\{/g, ["_<SERVICE>"]],
];

function endingsIn(path: string): string[] {
  const calls = readFileSync(join(ROOT, path), "utf8").matchAll(/\bread\("_?([A-Z_]+)"/g);
  return calls.map(([, ending]) => `_${ending}`).toArray();
}

function modelEndings() {
  return endingsIn("libs/model-client/src/settings.ts");
}

function webhookEndings() {
  return endingsIn("services/policy/src/webhooks/endpoints.ts");
}

function settingsInCode(): string[] {
  const names = new Set<string>();
  for (const [pattern, endings] of READINGS) {
    for (const [, name = ""] of sources.flatMap((source) => [...source.matchAll(pattern)])) {
      if (endings) names.delete(name);
      for (const ending of endings ?? [""]) names.add(name + ending);
    }
  }
  return [...names.difference(new Set(NO_SETTINGS))].sort();
}

const documented = entriesOf(parsePage("docs/configuration.md")).filter((entry) =>
  /^[A-Z]+_[A-Z_<>]+$/.test(entry),
);

test("the configuration page lists each setting that the code reads, once, and no other", () => {
  expect(documented.toSorted()).toEqual(settingsInCode());
});

test("no page names a setting that does not exist", () => {
  // A named webhook, and the variables of the tests themselves.
  const others = /^UNITARES_(?:WEBHOOK_PAGER|TEST)_/;
  const known = new Set([...documented, ...NO_SETTINGS]);
  const unknown = pages.flatMap(({ path, spans, shellBlocks }) => {
    const text = [...spans, ...shellBlocks.map((block) => block.text)].join("\n");
    const names = text.match(/\bUNITARES_\w*[A-Z0-9]\b/g) ?? [];
    return names
      .filter((name) => !known.has(name) && !others.test(name))
      .map((name) => `${path}: ${name}`);
  });
  // That page names the Python server's settings too.
  expect(unknown.filter((found) => !found.startsWith("docs/compatibility.md"))).toEqual([]);
});
