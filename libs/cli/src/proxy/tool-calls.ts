import { proposalFor, type ToolCall, type ToolDeclaration } from "@unitares/sdk";
import { isFields } from "./message.ts";

export interface ToolCallOptions {
  /** Where file tools may write, unless the policy says. */
  readonly workspace: string;
  /** Tools that the user declares local and reversible. */
  readonly harmless: readonly string[];
}

/** Words an MCP tool call for the gate, with what the server has said about its tools. */
export class ToolCalls {
  readonly #options: ToolCallOptions;
  readonly #declared = new Map<unknown, ToolDeclaration>();

  constructor(options: ToolCallOptions) {
    this.#options = options;
  }

  /** Like any claim of the agent's side, a hint counts only in the development zone. */
  learn(tools: unknown): void {
    for (const tool of Array.isArray(tools) ? tools.filter(isFields) : []) {
      const { readOnlyHint, destructiveHint } = isFields(tool.annotations) ? tool.annotations : {};
      if (readOnlyHint === true) this.#declared.set(tool.name, "harmless");
      else if (readOnlyHint === false || destructiveHint === true)
        this.#declared.set(tool.name, {});
      else this.#declared.delete(tool.name);
    }
  }

  callOf(tool: string, input: Readonly<Record<string, unknown>>, signal: AbortSignal): ToolCall {
    const { workspace, harmless } = this.#options;
    const declared = harmless.includes(tool) ? "harmless" : this.#declared.get(tool);
    // The model writes the arguments, and must not choose its own workspace with one of them.
    const own = "workspace" in input && { workspace_argument: input.workspace };
    const proposal = {
      ...proposalFor({ tool, input }, declared),
      action_params: { ...input, ...own, workspace },
    };
    return { tool, input, proposal, signal };
  }
}
