import {
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { temporaryDirectory } from "@unitares/testing";
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { installHooks, uninstallHooks } from "./install.ts";

const SERVER = { url: "http://127.0.0.1:1", token: "a-token-with-$&-in-it" };
const theirs = { matcher: "Bash", hooks: [{ type: "command", command: "./check.sh" }] };
const settings = {
  permissions: { deny: ["Bash(curl:*)"] },
  env: { GREETING: "héllo" },
  hooks: { PreToolUse: [theirs], Stop: [theirs] },
};
const pretty = JSON.stringify(settings, null, 2);

function given(content?: string | Buffer) {
  const home = temporaryDirectory();
  const settingsFile = join(
    home,
    content === undefined ? ".claude/settings.json" : "settings.json",
  );
  if (content !== undefined) writeFileSync(settingsFile, content, { mode: 0o640 });
  return { home, settingsFile, text: () => readFileSync(settingsFile, "utf8") };
}

const ours = {
  matcher: "*",
  hooks: [{ type: "command", command: expect.stringContaining("claude-code-"), timeout: 60 }],
};

test.each<[string, string | Buffer]>([
  ["indented", pretty],
  ["on one line", JSON.stringify(settings)],
  ["with tabs and CRLF", JSON.stringify(settings, null, "\t").replaceAll("\n", "\r\n")],
  ["with a byte order mark", `\ufeff${pretty}`],
  ["in UTF-16", Buffer.from(`\ufeff${pretty}`, "utf16le")],
  ["with a comment and a trailing comma", `// mine\n${pretty.replace(/\n}$/, ",\n}")}`],
])("settings %s keep all that they had, and come back byte for byte", (_, content) => {
  const installation = given(content);
  installHooks(installation, SERVER);
  const installed = installation.text();
  const hooks = {
    PreToolUse: [theirs, ours],
    Stop: [theirs],
    PostToolUse: [ours],
    PostToolUseFailure: [ours],
  };
  expect(parse(installed)).toEqual({ ...settings, hooks });
  expect(installed.includes("// mine")).toBe(content.includes("// mine"));
  expect(installed).not.toContain(SERVER.token);
  expect(statSync(installation.settingsFile).mode & 0o777).toBe(0o640);

  installHooks(installation, SERVER);
  expect(installation.text()).toBe(installed);
  expect(uninstallHooks(installation)).toBe(true);
  expect(readFileSync(installation.settingsFile)).toEqual(Buffer.from(content));
  expect(readdirSync(join(installation.home, ".unitares/hooks"))).toEqual([]);
  expect(uninstallHooks(installation)).toBe(false);
});

test.each([undefined, "", "{}", '{"hooks":null}', '{"hooks":{"PreToolUse":null}}'])(
  "%j is as good as empty",
  (content) => {
    const installation = given(content);
    installHooks(installation, SERVER);
    expect(JSON.parse(installation.text())).toEqual({
      hooks: { PreToolUse: [ours], PostToolUse: [ours], PostToolUseFailure: [ours] },
    });
    uninstallHooks(installation);
    expect(existsSync(installation.settingsFile) ? installation.text() : undefined).toBe(content);
  },
);

test.each([2, 0])("edits made since, at an indent of %i, outlast the uninstall", (indent) => {
  const installation = given(pretty);
  installHooks(installation, SERVER);
  const edited = JSON.parse(installation.text());
  edited.model = "other";
  edited.hooks.PostToolUse[0].hooks.push(...theirs.hooks);
  writeFileSync(installation.settingsFile, JSON.stringify(edited, null, indent));
  uninstallHooks(installation);
  const hooks = { ...settings.hooks, PostToolUse: [{ ...theirs, matcher: "*" }] };
  expect(JSON.parse(installation.text())).toEqual({ ...settings, hooks, model: "other" });
});

test("an installation from another home is replaced, and not brought back", () => {
  const installation = given(pretty);
  installHooks({ ...installation, home: temporaryDirectory() }, SERVER);
  installHooks(installation, SERVER);
  expect(JSON.parse(installation.text()).hooks.PreToolUse).toEqual([theirs, ours]);
  uninstallHooks(installation);
  expect(JSON.parse(installation.text())).toEqual(settings);
});

test("a linked file stays linked, and the token is kept where only its owner reads it", () => {
  const { home, settingsFile, text } = given("{}");
  const link = join(home, "link.json");
  symlinkSync(settingsFile, link);
  const { script } = installHooks({ home, settingsFile: link }, SERVER);
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect(text()).toContain(script);
  expect(readFileSync(script, "utf8")).toContain(SERVER.token);
  expect(statSync(script).mode & 0o777).toBe(0o600);
});

test.each<[string | Buffer, string]>([
  ['{\n  "model": "a"\n  "env": {}\n}', "line 3 is not valid JSON"],
  ["[]", "the file must be a JSON object"],
  ['{"hooks":[]}', '"hooks" must be a JSON object'],
  ['{"hooks":{"PreToolUse":{}}}', "hooks.PreToolUse must be a list"],
  ['{"hooks":{},"hooks":{}}', '"hooks" is given twice'],
  [Buffer.from('{"name":"é"}', "latin1"), "it is not UTF-8"],
])("%s is refused and left alone", (content, why) => {
  const installation = given(content);
  expect(() => installHooks(installation, SERVER)).toThrow(
    `${installation.settingsFile} was not changed: ${why}`,
  );
  expect(readFileSync(installation.settingsFile)).toEqual(Buffer.from(content));
});
