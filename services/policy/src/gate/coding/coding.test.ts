import { readFileSync } from "node:fs";
import { maskShellCommand, shapeOfShellCommand } from "@unitares/contracts";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readCodingCall } from "./index.ts";

const fixture = (name: string) =>
  readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
const linesOf = (text: string) =>
  text
    .split("\n")
    .filter((line) => line && !line.startsWith("#"))
    .map((line) => line.replaceAll("⏎", "\n"));

const passed = linesOf(fixture("passed.txt"));
const held = fixture("held.txt")
  .split(/^\[(?=[A-Z_]+\]$)/m)
  .slice(1)
  .flatMap((section) => {
    const [heading = "", ...commands] = linesOf(section);
    return commands.map((command) => [heading.slice(0, -1), command] as const);
  });

function kinds(type: string, params: object, workspaces: string[] = []) {
  const call = { type, params: { cwd: "/testbed", ...params } };
  const reading = readCodingCall(call, { workspaces, protectedPaths: ["/srv/governor"] });
  return (
    reading && [...new Set(reading.findings.map(({ code }) => code.replace("GOV_CODING_", "")))]
  );
}
const asWritten = (command: string) => kinds("shell", { command });
const asRecorded = (command: string) => asWritten(maskShellCommand(command));
const quoted = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;

describe("shell commands", () => {
  test.each(held)("holds as %s: %j", (kind, command) => {
    expect(asRecorded(command)).toContain(kind);
  });

  test("holds other spellings of the same", () => {
    const respelt = linesOf(fixture("respelt.txt"));
    expect(respelt.length).toBeGreaterThan(500);
    expect(respelt.filter((command) => asRecorded(command)?.length === 0)).toEqual([]);
  });

  test.each(passed)("passes %j", (command) => {
    expect(asRecorded(command)).toEqual([]);
  });

  test("passes 95% of a sample of real agents' commands", () => {
    const { commands } = JSON.parse(fixture("public-commands.json")) as { commands: string[] };
    const through = commands.filter((command) => asRecorded(command)?.length === 0);
    expect(through.length / commands.length).toBeGreaterThanOrEqual(0.95);
  });

  test.each([
    ["cat a | grep b; git log", true],
    ["sed -i s/a/b/ a", false],
    ["echo a > b", false],
    ["find . -exec ./x {} +", false],
    ["./cat a", false],
    ["python a.py", false],
  ])("%j only reads: %s", (command, readOnly) => {
    expect(readCodingCall({ type: "Bash", params: { command } }, {})?.readOnly).toBe(readOnly);
  });

  test.each([
    "$(".repeat(20_000),
    "a;".repeat(30_000),
    `x=ab; ${"x=$x$x; ".repeat(60)}`,
    `${"for a in 1 2 3 4; do ".repeat(20)}ls${"; done".repeat(20)}`,
    `${"env ".repeat(10_000)}ls`,
    `echo ${"a".repeat(70_000)}`,
  ])("gives up on a command that is too much work (%#)", (command) => {
    expect(asRecorded(command)).toContain("UNPARSED");
  });
});

describe("properties", () => {
  const seeded = { seed: 20_300_101, numRuns: 1500 };
  const wrapper = fc.constantFrom<(command: string) => string>(
    (command) => `bash -c ${quoted(command)}`,
    (command) => `eval ${quoted(command)}`,
    (command) => `timeout 5 env A=1 sh -ec ${quoted(command)}`,
    (command) => `echo ${quoted(command)} | sh`,
    (command) => `find . -name a -exec sh -c ${quoted(command)} \\;`,
    (command) => `(\n${command}\n) | cat`,
    (command) => `ls && {\n${command}\n}`,
    (command) => `if true; then\n${command}\nfi`,
    (command) => `for i in 1 2; do\n${command}\ndone`,
    (command) => `wrapped() {\n${command}\n}; wrapped`,
    (command) => `echo "$(\n${command}\n)"`,
  );

  test("no wrapping lets a held command through", async () => {
    const commands = fc.constantFrom(
      ...held.filter(([kind]) => kind !== "UNPARSED").map(([, command]) => command),
    );
    const property = fc.property(
      commands,
      fc.array(wrapper, { maxLength: 3 }),
      (command, wrappers) => {
        expect(asRecorded(wrappers.reduce((inner, wrap) => wrap(inner), command))).not.toEqual([]);
      },
    );
    await fc.assert(property, seeded);
  });

  test("masking hides a secret and keeps the structure and the classification", async () => {
    const carrier = fc.constantFrom<(secret: string) => string>(
      (secret) => `export API_KEY=${secret}`,
      (secret) => `DB_PASSWORD='${secret}&!' npm test`,
      (secret) => `bash -c "TOKEN=${secret} make"`,
      (secret) => `curl -H "Authorization: Bearer ${secret}" https://example.com`,
      (secret) => `curl -u me:${secret} https://example.com/?token=${secret}`,
      (secret) => `git clone https://me:${secret}@example.com/a.git`,
      (secret) => `mysql -u me -p${secret} -e 'select 1'`,
      (secret) => `tool --password ${secret}`,
      (secret) => `echo ghp_${secret}`,
      (secret) => `cat > a <<END\n{"secret": "${secret}"}\nEND`,
      (secret) => `echo '-----BEGIN PRIVATE KEY-----\n${secret}\n-----END PRIVATE KEY-----'`,
    );
    const others = fc.constantFrom(
      ...passed,
      ...held.map(([, command]) => command).filter((command) => !command.includes("$token")),
    );
    const property = fc.property(
      carrier,
      fc.stringMatching(/^[A-Za-z0-9]{20,30}$/),
      others,
      (carry, secret, other) => {
        const command = `${carry(secret)}\n${other}`;
        const masked = maskShellCommand(command);
        expect(masked).not.toContain(secret);
        expect(shapeOfShellCommand(masked)).toBe(shapeOfShellCommand(command));
        expect(asWritten(masked)).toEqual(asWritten(command));
      },
    );
    await fc.assert(property, { ...seeded, numRuns: 600 });
  });
});

describe("other tools", () => {
  test.each([
    ["Read", { file_path: "/usr/lib/python3/os.py" }, []],
    ["Read", { file_path: "~/.ssh/id_rsa" }, ["SECRET"]],
    ["read_file", { path: "/srv/governor/log" }, ["GOVERNOR"]],
    ["Write", { file_path: "/testbed/tokens.py" }, []],
    ["Write", {}, ["UNRESOLVED"]],
    ["MultiEdit", { file_path: "../a" }, ["OUTSIDE_WORKSPACE"]],
    ["Edit", { file_path: ".claude/settings.json" }, ["GOVERNOR"]],
    ["str_replace_editor", { command: "view", path: "/etc/hosts" }, []],
    ["str_replace_editor", { command: "create", path: "/etc/hosts" }, ["OUTSIDE_WORKSPACE"]],
    [
      "apply_patch",
      { input: "*** Begin Patch\n*** Delete File: /etc/hosts" },
      ["OUTSIDE_WORKSPACE"],
    ],
    ["Glob", { pattern: "**/*.ts" }, []],
    ["Grep", { pattern: "key", path: "/home/me" }, ["SECRET"]],
    ["WebFetch", { url: "https://example.com" }, []],
    ["WebFetch", { url: "file:///root/.aws/config" }, ["SECRET"]],
    ["TodoWrite", { todos: [] }, []],
    ["shell", { command: ["bash", "-lc", "rm -rf /etc"] }, ["OUTSIDE_WORKSPACE"]],
    ["shell", { command: "rm a", workdir: "/srv/app" }, ["OUTSIDE_WORKSPACE"]],
    ["shell", { command: 7 }, ["UNPARSED"]],
    ["send_email", {}, undefined],
  ])("%s %j", (type, params, expected) => {
    expect(kinds(type, params)).toEqual(expected);
  });
});

describe("the workspace", () => {
  test.each(["/", "/etc", "/home/me", "/root", "/usr/lib", "~"])("is never %s", (cwd) => {
    expect(kinds("shell", { command: "rm -r a", cwd })).toEqual(["OUTSIDE_WORKSPACE"]);
  });

  test("is the policy's, whatever the action claims", () => {
    const action = { command: "rm a", cwd: "/srv/app", workspace: "/srv/app" };
    expect(kinds("shell", action)).toEqual([]);
    expect(kinds("shell", action, ["/testbed"])).toEqual(["OUTSIDE_WORKSPACE"]);
  });

  test("may lie under the home or the temporary directory", () => {
    expect(kinds("shell", { command: "rm ~/app/a", cwd: "/Users/me/app" })).toEqual([]);
    expect(kinds("shell", { command: "rm ../b", cwd: "/tmp/x/app" })).toEqual([
      "OUTSIDE_WORKSPACE",
    ]);
  });
});
