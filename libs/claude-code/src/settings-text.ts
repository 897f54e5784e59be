import { isDeepStrictEqual } from "node:util";
import {
  applyEdits,
  findNodeAtLocation,
  type JSONPath,
  modify,
  type Node,
  type ParseError,
  parse,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";

const EVENTS = ["PreToolUse", "PostToolUse", "PostToolUseFailure"] as const;
export type HookEvent = (typeof EVENTS)[number];

/** In seconds. The hook gives up long before, because a hook that times out stops nothing. */
const HOST_TIMEOUT = 60;
const OUR_COMMAND = /\/\.unitares\/hooks\/claude-code-\w+\.cjs'/;

interface Group {
  readonly hooks?: readonly ({ readonly command?: unknown } | null)[];
}

export interface Settings {
  readonly hooks?: Readonly<Record<string, readonly (Group | null)[] | null>> | null;
  readonly disableAllHooks?: unknown;
}

/** The file cannot be edited safely, and is left as it is. */
export class UnusableSettingsError extends Error {}

export function readSettings(text: string): Settings {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  const [fault] = errors;
  if (fault) {
    const line = text.slice(0, fault.offset).split("\n").length;
    throw new UnusableSettingsError(
      `line ${line} is not valid JSON (${printParseErrorCode(fault.error)})`,
    );
  }
  const hooks = memberOf(root, "the file", "hooks");
  if (hooks && hooks.type !== "null") {
    for (const event of EVENTS) {
      const { type = "null" } = memberOf(hooks, '"hooks"', event) ?? {};
      if (type !== "array" && type !== "null")
        throw new UnusableSettingsError(`hooks.${event} must be a list`);
    }
  }
  return parse(text) as Settings;
}

/** Edits the text in place, so that everything else keeps its order, layout and comments. */
export function withOurHooks(text: string, commandFor: (event: HookEvent) => string): string {
  let edited = text;
  if (readSettings(edited).hooks === null) edited = edit(edited, ["hooks"], {});
  for (const event of EVENTS) {
    const group = {
      matcher: "*",
      hooks: [{ type: "command", command: commandFor(event), timeout: HOST_TIMEOUT }],
    };
    if (readSettings(edited).hooks?.[event]?.some((each) => isDeepStrictEqual(each, group)))
      continue;
    edited = withoutOursIn(edited, event);
    const exists = Array.isArray(readSettings(edited).hooks?.[event]);
    edited = exists
      ? edit(edited, ["hooks", event, -1], group)
      : edit(edited, ["hooks", event], [group]);
  }
  return edited;
}

export function withoutOurHooks(text: string): string {
  const edited = EVENTS.reduce(withoutOursIn, text);
  const isEmptied = edited !== text && Object.keys(readSettings(edited).hooks ?? {}).length === 0;
  return isEmptied ? remove(edited, ["hooks"]) : edited;
}

/** Takes out one of our hooks at a time, with whatever would be left empty around it. */
function withoutOursIn(text: string, event: HookEvent): string {
  const groups = readSettings(text).hooks?.[event] ?? [];
  for (const [at, group] of groups.entries()) {
    const hooks: NonNullable<Group["hooks"]> = Array.isArray(group?.hooks) ? group.hooks : [];
    const ours = hooks.findIndex(
      (hook) => typeof hook?.command === "string" && OUR_COMMAND.test(hook.command),
    );
    if (ours < 0) continue;
    const within = hooks.length > 1 ? [at, "hooks", ours] : groups.length > 1 ? [at] : [];
    return withoutOursIn(remove(text, ["hooks", event, ...within]), event);
  }
  return text;
}

/** A key given twice would be edited in one place and read from the other. */
function memberOf(holder: Node | undefined, what: string, key: string): Node | undefined {
  if (holder?.type !== "object") throw new UnusableSettingsError(`${what} must be a JSON object`);
  const found = holder.children?.filter(({ children }) => children?.[0]?.value === key) ?? [];
  if (found.length > 1) throw new UnusableSettingsError(`"${key}" is given twice`);
  return found[0]?.children?.[1];
}

function remove(text: string, path: JSONPath): string {
  const root = parseTree(text);
  const node = root && findNodeAtLocation(root, path);
  const [previous, last] =
    node?.parent?.type === "array" ? (node.parent.children?.slice(-2) ?? []) : [];
  if (!previous || !last || last !== node) return edit(text, path, undefined);
  // jsonc-parser leaves a character of a list's last item behind when the bracket follows at once.
  return text.slice(0, previous.offset + previous.length) + text.slice(last.offset + last.length);
}

function edit(text: string, path: JSONPath, value: unknown): string {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const insertSpaces = !indent.includes("\t");
  const formattingOptions = { insertSpaces, tabSize: insertSpaces ? indent.length : 1 };
  return applyEdits(text, modify(text, path, value, { formattingOptions }));
}
