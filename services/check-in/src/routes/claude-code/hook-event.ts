import { proposalFor } from "@unitares/sdk";
import { z } from "zod";

/** The SDK's adapters compare as much of an input. */
const INPUT_CHARACTERS = 2000;

export const hookEventSchema = z.object({
  hook_event_name: z.enum(["PreToolUse", "PostToolUse", "PostToolUseFailure"]),
  /** It names the agent, so it must be too long to guess. Claude Code's is a random UUID. */
  session_id: z.string().min(22).max(200),
  tool_name: z.string().min(1).max(200),
  tool_input: z.record(z.string(), z.unknown()).default({}),
  tool_use_id: z.string().max(200).optional(),
  cwd: z.string().optional(),
  project_dir: z.string().optional(),
  is_interrupt: z.boolean().optional(),
});
export type HookEvent = z.output<typeof hookEventSchema>;

/** What the hook tells Claude Code. There is no way to say "allow". */
export interface Ruling {
  readonly decision?: "ask" | "deny";
  readonly reason?: string;
  /** Shown to the model. */
  readonly context?: string;
}

export function proposalOf(event: HookEvent) {
  const { tool_name: tool, cwd, project_dir } = event;
  const input = inputOf(event);
  if (tool.startsWith("mcp__")) {
    // Our own tools have words such as "update" in their names, and check their own callers.
    return proposalFor(
      { tool, input },
      tool.startsWith("mcp__unitares__") ? "harmless" : undefined,
    );
  }
  // The directories come last, so that the model cannot name its own.
  return { action_type: tool, action_params: { ...input, cwd, workspace: project_dir ?? cwd } };
}

export function summaryOf(event: HookEvent): string {
  return JSON.stringify(inputOf(event)).slice(0, INPUT_CHARACTERS);
}

/** The model words a command's caption anew each time, which would hide a retry or void an approval. */
function inputOf({ tool_name, tool_input }: HookEvent): Record<string, unknown> {
  const { description: _caption, ...command } = tool_input;
  return tool_name === "Bash" ? command : tool_input;
}
