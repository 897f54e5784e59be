import type { Proposal } from "../gate/gate.ts";
import { isJsonObject } from "../json.ts";
import { looksHarmless } from "./looks-harmless.ts";

export interface ToolCall {
  readonly tool: string;
  readonly input?: unknown;
  /** Stands in for whatever the `tools` option says about this tool. */
  readonly proposal?: Partial<Proposal>;
  /** Cancels waiting for the gate or for a person. */
  readonly signal?: AbortSignal;
}

/** `harmless`, or fields of the proposal, which may depend on the call's input. */
export type ToolDeclaration =
  "harmless" | Partial<Proposal> | ((input: Record<string, unknown>) => Partial<Proposal>);

/** The gate takes a developer's word for this only in the development zone, and only with a notice. */
const HARMLESS = {
  self_profiled: true,
  reversibility: "reversible",
  blast_radius: "local",
} as const;

export function proposalFor(call: ToolCall, declared: ToolDeclaration | undefined): Proposal {
  const { tool, input } = call;
  const params = isJsonObject(input) ? input : input === undefined ? {} : { input };
  const declaration = call.proposal ?? declared ?? (looksHarmless(tool, params) ? "harmless" : {});
  const fields = typeof declaration === "function" ? declaration(params) : declaration;
  return {
    action_type: tool,
    action_params: params,
    ...(fields === "harmless" ? HARMLESS : fields),
  };
}

/** Added to the refusal of a tool that the gate does not know. */
export function howToDeclare(tool: string): string {
  const name = JSON.stringify(tool);
  return `Or the developer can describe it in the adapter's options: \`tools: { ${name}: "harmless" }\` if it only makes local changes that can be undone (development zone only), or \`tools: { ${name}: { action_type: "send_email" } }\` to treat it as a type that the gate knows.`;
}
