import type { Proposal } from "../gate/gate.ts";
import { isJsonObject } from "../json.ts";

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

const CONSEQUENTIAL_WORDS = new Set(
  `add append apply approve archive bash book buy cancel charge clear close cmd command commit create
  curl del delete deploy destroy disable drop edit enable erase eval exec execute forward http insert
  install invite kill merge migrate modify move notify overwrite patch pay place post powershell
  publish purchase purge push put reboot refund remove rename replace reply reset restart rm run save
  scale sell send set sh shell shutdown sql ssh start stop submit terminal terminate trade transfer
  truncate update upload upsert wipe wire withdraw write`.split(/\s+/),
);
const CODE_ARGUMENTS = ["command", "commands", "cmd", "script", "sql"];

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

/** A guess from names alone, which spares a first trial from needing a policy. */
function looksHarmless(tool: string, params: object): boolean {
  const words = tool.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? [];
  const acts = words.some((word) => CONSEQUENTIAL_WORDS.has(word.toLowerCase()));
  return !acts && !CODE_ARGUMENTS.some((name) => name in params);
}

/** Added to the refusal of a tool that the gate does not know. */
export function howToDeclare(tool: string): string {
  const name = JSON.stringify(tool);
  return `Or the developer can describe it in the adapter's options: \`tools: { ${name}: "harmless" }\` if it only makes local changes that can be undone (development zone only), or \`tools: { ${name}: { action_type: "send_email" } }\` to treat it as a type that the gate knows.`;
}
