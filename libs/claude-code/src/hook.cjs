// Claude Code runs this around every tool call, so it is plain CommonJS and loads next to nothing.
// It forwards the event to a UNITARES server, and can only make Claude Code stricter.
"use strict";
const fs = require("node:fs");

/** @typedef {{ decision?: string, reason?: string, context?: string }} Ruling */

/** `unitares hooks install` fills this in. @type {import("./install.ts").HookServer} */
const server = {};

const DECISION_MS = 4000;
const REPORT_MS = 2000;
/** What may go ahead, under Claude Code's own rules, when the server gives no answer. */
const CHANGES_NOTHING =
  /^(?:Read|Glob|Grep|LS|LSP|NotebookRead|ToolSearch|Todo(?:Read|Write)|Task(?:List|Get|Output)|BashOutput|AskUserQuestion|(?:Enter|Exit)PlanMode)$/;

const event = JSON.parse(fs.readFileSync(0, "utf8"));
const decides = event.hook_event_name === "PreToolUse";

/** @param {Ruling} ruling */
function answer({ decision, reason, context }) {
  // Where nobody is prompted, Claude Code may take "ask" for a yes.
  const asks = decision === "ask" && event.permission_mode !== "bypassPermissions";
  const hookSpecificOutput = {
    hookEventName: event.hook_event_name,
    ...(decides &&
      decision && { permissionDecision: asks ? "ask" : "deny", permissionDecisionReason: reason }),
    additionalContext: context,
  };
  fs.writeSync(1, JSON.stringify((decides && decision) || context ? { hookSpecificOutput } : {}));
  process.exit(0);
}

/** @param {string} why */
function answerAlone(why) {
  const reason = `UNITARES could not judge this call: ${why}`;
  answer(CHANGES_NOTHING.test(event.tool_name) ? {} : { decision: "ask", reason });
}

/** @param {number | undefined} status @param {string} text */
function answerFrom(status, text) {
  try {
    const reply = JSON.parse(text);
    if (status === 200 && reply.success === true) answer(reply);
    answerAlone(
      String(reply.detail ?? reply.error ?? `the server answered ${status}.`).slice(0, 500),
    );
  } catch {
    answerAlone(`the server answered ${status} without JSON.`);
  }
}

/** A local server writes its address down while it runs. */
function address() {
  try {
    return server.url ?? fs.readFileSync(server.addressFile ?? "", "utf8").trim();
  } catch {
    return "";
  }
}

const base = address();
if (!base) answerAlone('no server is running. Run "unitares start".');
const limit = decides ? DECISION_MS : REPORT_MS;
setTimeout(() => answerAlone(`${base} gave no answer in ${limit / 1000} s.`), limit);

// What the tool returned or threw stays on this machine.
const { hook_event_name, session_id, cwd, tool_name, tool_input, tool_use_id, is_interrupt } =
  event;
const call = { hook_event_name, session_id, cwd, tool_name, tool_input, tool_use_id, is_interrupt };
const body = JSON.stringify({ ...call, project_dir: process.env.CLAUDE_PROJECT_DIR });
const headers = {
  "content-type": "application/json",
  ...(server.token && { authorization: `Bearer ${server.token}` }),
};
(base.startsWith("https:") ? require("node:https") : require("node:http"))
  .request(`${base}/v1/hooks/claude-code`, { method: "POST", headers }, (response) => {
    let text = "";
    response.setEncoding("utf8").on("data", (chunk) => {
      text += chunk;
    });
    response.on("close", () => answerFrom(response.statusCode, text));
  })
  .on("error", (error) => answerAlone(`no server answers at ${base} (${error.message}).`))
  .end(body);
