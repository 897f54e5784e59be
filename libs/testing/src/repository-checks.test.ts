// The import rules and the linter pass silently when they are misconfigured. These tests run them,
// with the repository's own configuration, on small workspaces that break each rule.
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { temporaryDirectory } from "./temporary-directory.ts";

const ROOT = resolve(import.meta.dirname, "../../..");
const { scripts } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const PACKAGES = [
  "libs/cli",
  "libs/contracts",
  "libs/log",
  "services/audit",
  "services/policy",
  "deploy/local",
  "test",
];

function workspace(files: Record<string, string>): string {
  const root = temporaryDirectory();
  const write = (path: string, content: string) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  };
  mkdirSync(join(root, "node_modules/@unitares"), { recursive: true });
  for (const path of PACKAGES) {
    const name = `@unitares/${path.split("/").at(-1)}`;
    write(`${path}/package.json`, JSON.stringify({ name, type: "module", exports: "./index.ts" }));
    write(`${path}/index.ts`, "export type Shape = string;\nexport const value: Shape = '';");
    symlinkSync(join(root, path), join(root, "node_modules", name));
  }
  symlinkSync(join(ROOT, "node_modules/@types"), join(root, "node_modules/@types"));
  for (const config of [".dependency-cruiser.cjs", ".oxlintrc.json", "tsconfig.json"]) {
    copyFileSync(join(ROOT, config), join(root, config));
  }
  for (const [path, content] of Object.entries(files)) write(path, content);
  return root;
}

function check(command: string, files: Record<string, string>) {
  const PATH = [join(ROOT, "node_modules/.bin"), process.env.PATH].join(delimiter);
  const { status, stdout, stderr } = spawnSync(command, {
    shell: true,
    cwd: workspace(files),
    env: { ...process.env, PATH, NO_COLOR: "1", FORCE_COLOR: undefined },
    encoding: "utf8",
  });
  return { status, output: stdout + stderr };
}

describe("the import rules", () => {
  const violations: [rule: string, file: string, source: string][] = [
    ["services-stay-apart", "services/audit/named.ts", 'import { value } from "@unitares/policy";'],
    [
      "services-stay-apart",
      "services/audit/types.ts",
      'import type { Shape } from "@unitares/policy";',
    ],
    ["services-stay-apart", "services/audit/again.ts", 'export * from "@unitares/policy";'],
    ["services-stay-apart", "services/audit/lazy.ts", 'await import("@unitares/policy");'],
    ["services-stay-apart", "services/audit/path.ts", 'import "../policy/index.ts";'],
    ["libraries-import-no-service", "libs/log/up.ts", 'import "@unitares/policy";'],
    ["libraries-import-no-service", "deploy/local/up.ts", 'import "@unitares/policy";'],
    ["composers-are-not-imported", "services/audit/all.ts", 'import "@unitares/cli";'],
    ["contracts-stand-alone", "libs/contracts/out.ts", 'import "@unitares/log";'],
    ["no-reaching-in", "services/audit/reach.ts", 'import "../../libs/log/index.ts";'],
    ["no-cycles", "libs/log/egg.ts", 'import "./hen.ts";'],
    ["no-cycles", "deploy/local/index.ts", 'import "@unitares/log";'],
    ["no-unresolved", "services/audit/lost.ts", 'import "@unitares/undeclared";'],
  ];
  let result: ReturnType<typeof check>;
  beforeAll(() => {
    result = check(scripts["check:imports"], {
      ...Object.fromEntries(violations.map(([, file, source]) => [file, source])),
      "libs/log/hen.ts": 'import "./egg.ts";',
      "libs/log/index.ts": 'import "@unitares/local";',
    });
  });

  test.for(violations)("%s fails on %s", ([rule, file]) => {
    expect(result.output).toContain(`error ${rule}: ${file}`);
    expect(result.status).toBeGreaterThan(0);
  });

  test("allow what the layout intends", () => {
    const services = 'import "@unitares/audit"; import "@unitares/policy";';
    const { status, output } = check(scripts["check:imports"], {
      "services/audit/uses.ts": 'import "./index.ts"; import "@unitares/log"; import "node:fs";',
      "libs/log/uses.ts": 'import "@unitares/contracts";',
      "libs/cli/uses.ts": `${services} import "./index.ts";`,
      "test/uses.ts": `${services} import "@unitares/cli";`,
    });
    expect(output).toContain("no dependency violations found");
    expect(status).toBe(0);
  });
});

test("the linter fails on a floating promise", () => {
  const oxlint = /oxlint[^&]*/.exec(scripts.lint)?.[0];
  const { status, output } = check(`${oxlint} libs`, {
    "libs/log/float.ts": "async function append(): Promise<void> {}\nappend();",
  });
  expect(output).toContain("no-floating-promises");
  expect(status).toBe(1);
});
