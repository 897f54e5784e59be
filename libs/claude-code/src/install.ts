import { hash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import writeFileAtomic from "write-file-atomic";
import {
  type HookEvent,
  readSettings,
  UnusableSettingsError,
  withOurHooks,
  withoutOurHooks,
} from "./settings-text.ts";

const HOOK_SOURCE = new URL("./hook.cjs", import.meta.url);
const PRIVATE = { mode: 0o600 };

/** Where the hook finds the server: at `url`, or at the address that a local one writes down. */
export interface HookServer {
  readonly url?: string;
  readonly addressFile?: string;
  readonly token?: string;
}

export interface Installation {
  readonly settingsFile: string;
  /** The hook itself goes under this directory's `.unitares`. */
  readonly home: string;
}

/** What puts the file back byte for byte, as long as nobody has edited it since. */
interface Receipt {
  /** In base64. Null if there was no file. */
  readonly original: string | null;
  readonly installedDigest: string;
}

export function installHooks(installation: Installation, server: HookServer) {
  const { settingsFile, script, receiptFile, bytes, receipt } = inspect(installation);
  const [before, text] = explaining(settingsFile, () => {
    const before = textOf(bytes);
    return [before, withOurHooks(before, (event) => commandFor(event, script))];
  });

  mkdirSync(dirname(script), { recursive: true, mode: 0o700 });
  const filledIn = `const server = ${JSON.stringify(server)};`;
  const source = readFileSync(HOOK_SOURCE, "utf8").replace("const server = {};", () => filledIn);
  writeFileAtomic.sync(script, source, PRIVATE);
  if (text !== before) {
    const original = receipt ? receipt.original : originalOf(bytes, before);
    const next: Receipt = { original, installedDigest: hash("sha256", text) };
    writeFileAtomic.sync(receiptFile, JSON.stringify(next), PRIVATE);
    mkdirSync(dirname(settingsFile), { recursive: true });
    writeFileAtomic.sync(settingsFile, text);
  }
  return { script, areHooksDisabled: readSettings(text).disableAllHooks === true };
}

/** False if the file held none of our hooks. */
export function uninstallHooks(installation: Installation): boolean {
  const { settingsFile, script, receiptFile, bytes, receipt } = inspect(installation);
  const [before, text] = explaining(settingsFile, () => [
    textOf(bytes),
    withoutOurHooks(textOf(bytes)),
  ]);
  if (receipt?.original === null) rmSync(settingsFile);
  else if (receipt) writeFileAtomic.sync(settingsFile, Buffer.from(receipt.original, "base64"));
  else if (text !== before) writeFileAtomic.sync(settingsFile, text);
  for (const file of [script, receiptFile]) rmSync(file, { force: true });
  return text !== before;
}

function inspect({ settingsFile: given, home }: Installation) {
  const settingsFile = resolve(given);
  const stem = join(
    home,
    ".unitares/hooks",
    `claude-code-${hash("sha256", realPathOf(settingsFile)).slice(0, 12)}`,
  );
  const receiptFile = `${stem}.undo.json`;
  const bytes = existsSync(settingsFile) ? readFileSync(settingsFile) : undefined;
  const kept = existsSync(receiptFile)
    ? (JSON.parse(readFileSync(receiptFile, "utf8")) as Receipt)
    : undefined;
  const receipt = bytes && kept?.installedDigest === hash("sha256", bytes) ? kept : undefined;
  return { settingsFile, script: `${stem}.cjs`, receiptFile, bytes, receipt };
}

/** The same before and after the file is made, and through any link. */
function realPathOf(path: string): string {
  return existsSync(path)
    ? realpathSync(path)
    : join(realPathOf(dirname(path)), path.slice(dirname(path).length));
}

/** An earlier installation is not something to go back to. */
function originalOf(bytes: Buffer | undefined, text: string): string | null {
  const without = withoutOurHooks(text);
  return bytes ? (without === text ? bytes : Buffer.from(without)).toString("base64") : null;
}

function textOf(bytes: Buffer = Buffer.alloc(0)): string {
  try {
    const text = new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
    return text.trim() ? text : "{}\n";
  } catch {
    throw new UnusableSettingsError("it is not UTF-8");
  }
}

function explaining(file: string, read: () => [string, string]): [before: string, after: string] {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof UnusableSettingsError)) throw error;
    throw new Error(`${file} was not changed: ${error.message}.`);
  }
}

/** Claude Code runs the tool when a hook cannot start, so the shell then answers in its place. */
function commandFor(event: HookEvent, script: string): string {
  const command = `${quoted(process.execPath)} ${quoted(script)}`;
  if (event !== "PreToolUse") return command;
  const hookSpecificOutput = {
    hookEventName: event,
    permissionDecision: "ask",
    permissionDecisionReason: "The UNITARES hook did not run. Run unitares hooks install again.",
  };
  return `${command} || echo ${quoted(JSON.stringify({ hookSpecificOutput }))}`;
}

function quoted(word: string): string {
  return `'${word.replaceAll("'", `'\\''`)}'`;
}
