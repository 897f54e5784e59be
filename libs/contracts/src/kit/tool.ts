import type { z } from "zod";
import type { ServiceName } from "./service-name.ts";

export const operatorRoles = ["viewer", "auditor", "approver", "admin"] as const;
export type OperatorRole = (typeof operatorRoles)[number];

/**
 * `anyone` needs no session (off loopback it needs a session or a credential), `agent` needs an
 * agent's session, and a role needs an operator who holds it.
 */
export type Access = "anyone" | "agent" | OperatorRole;

export interface Alias {
  readonly name: string;
  /** Arguments that the alias fills in, such as the `action` of a tool that has several. */
  readonly preset?: Readonly<Record<string, string>>;
  /** The arguments that its entry in the MCP tool list shows. All of the tool's still work. */
  readonly lists?: readonly string[];
  /** Keeps a rarely used alias callable but out of the MCP tool list. */
  readonly unlisted?: boolean;
}

/** MCP, REST, OpenAPI and the tool reference all come from this one declaration. */
export interface Tool<Input extends z.ZodObject = z.ZodObject, Name extends string = string> {
  readonly name: Name;
  readonly aliases?: readonly Alias[];
  /** Written for a model: when to call the tool, and what to do with the reply. */
  readonly description: string;
  readonly service: ServiceName;
  /** Who may call it, for the whole tool or by `action`. Whatever is left out is for admins. */
  readonly access?: Access | Readonly<Record<string, Access>>;
  /** Whether any call appends to the log, and so takes an `idempotency_key`. */
  readonly writes: boolean;
  /** A flat object: unions at the root break some MCP clients. */
  readonly input: Input;
  /** Arguments that existing clients send and that have no effect. They raise no warning. */
  readonly ignores?: readonly string[];
  /** Extra fields of the refusal, when the value of one argument is wrong. */
  readonly whenInvalid?: { readonly argument: string; readonly details: object };
  /** Extra fields of the 503, by `action`, for a caller who must not take an outage for consent. */
  readonly whenUnavailable?: (action: unknown) => object | undefined;
}

export type ArgumentsOf<Declared extends Tool> = z.output<Declared["input"]>;

export function defineTool<Input extends z.ZodObject, const Name extends string>(
  tool: Tool<Input, Name>,
): Tool<Input, Name> {
  return tool;
}

export function accessTo(tool: Tool, action: unknown): Access {
  const { access } = tool;
  if (typeof access === "string") return access;
  const listed = access && typeof action === "string" && Object.hasOwn(access, action);
  return (listed ? access[action] : undefined) ?? "admin";
}

export function isOperatorRole(access: Access): access is OperatorRole {
  return access !== "anyone" && access !== "agent";
}
