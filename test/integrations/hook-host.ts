import { exec } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";

export interface HookOutput {
  readonly permissionDecision?: string;
  readonly permissionDecisionReason?: string;
  readonly additionalContext?: string;
}

export const PROJECT = "/home/ada/shop";

/** One session of Claude Code, as far as its hooks can tell. It runs no tool. */
export function hostSession(settingsFile: string, fields: object = {}) {
  const { hooks } = JSON.parse(readFileSync(settingsFile, "utf8"));
  const session = { session_id: randomUUID(), cwd: PROJECT, permission_mode: "default", ...fields };
  const commandOf = (event: string): string => hooks[event].at(-1).hooks[0].command;

  async function fire(
    hook_event_name: string,
    tool_name: string,
    tool_input: object,
    more: object = {},
  ) {
    const running = promisify(exec)(commandOf(hook_event_name), {
      env: { CLAUDE_PROJECT_DIR: PROJECT },
    });
    const event = {
      ...session,
      hook_event_name,
      tool_name,
      tool_input,
      tool_use_id: randomUUID(),
      ...more,
    };
    running.child.stdin?.on("error", () => {}).end(JSON.stringify(event));
    return (JSON.parse((await running).stdout).hookSpecificOutput ?? {}) as HookOutput;
  }
  return { ...session, commandOf, fire, before: fire.bind(undefined, "PreToolUse") };
}
