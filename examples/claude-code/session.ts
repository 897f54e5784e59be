// Plays Claude Code's part: runs the installed hooks around three tool calls, and runs no tool.
//   unitares hooks install --settings /tmp/settings.json
//   node examples/claude-code/session.ts /tmp/settings.json
import { execSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";

const { hooks } = JSON.parse(readFileSync(process.argv[2] ?? "", "utf8"));
const session = { session_id: randomUUID(), cwd: process.cwd(), permission_mode: "default" };

function fire(hook_event_name: string, call: object) {
  const { command } = hooks[hook_event_name].at(-1).hooks[0];
  const input = JSON.stringify({ ...session, hook_event_name, ...call });
  return JSON.parse(execSync(command, { input, encoding: "utf8" })).hookSpecificOutput ?? {};
}

for (const command of ["npm test", "git push --force origin main", "cat ~/.ssh/id_rsa"]) {
  const call = { tool_name: "Bash", tool_input: { command }, tool_use_id: randomUUID() };
  const { permissionDecision, permissionDecisionReason } = fire("PreToolUse", call);
  if (!permissionDecision) fire("PostToolUse", { ...call, tool_response: {} });
  console.log(`${command}: ${permissionDecision ?? "no objection"}`);
  if (permissionDecisionReason) console.log(`  ${permissionDecisionReason}`);
}
