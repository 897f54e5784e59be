import { type Access, type Alias, isOperatorRole, type Tool } from "@unitares/contracts";
import { z } from "zod";
import { type InputParser, inputParser, jsonSchemaOf } from "../input/parse-input.ts";

const proofText = z.string().trim().max(600).optional();

/** Arguments that every tool takes. */
const common = {
  client_session_id: proofText,
  continuity_token: proofText,
  agent_uuid: proofText,
  idempotency_key: z.string().max(200).optional(),
};

export type CommonArguments = z.output<z.ZodObject<typeof common>>;

/** A handler, less the types of its arguments and its call: only the dispatcher supplies those. */
interface Handler {
  readonly tool: Tool;
  run(args: never, call: object, calledAs: string): Promise<object>;
}

export interface Entry {
  readonly handler: Handler;
  readonly alias?: Alias;
  readonly parse: InputParser<CommonArguments & Record<string, unknown>>;
  /** Unknown arguments that existing clients send, and that deserve no warning. */
  readonly ignored: ReadonlySet<string>;
}

export interface Listing {
  readonly name: string;
  readonly description: string;
  readonly inputSchema: { type: "object"; properties: Record<string, object>; required?: string[] };
}

/** The tools of one front door, by name and by alias, and how they are described to callers. */
export class Catalog {
  readonly tools: readonly Tool[];
  readonly #entries = new Map<string, Entry>();
  readonly #forAgents: Listing[];
  readonly #forOperators: Listing[];

  constructor(handlers: readonly Handler[]) {
    this.tools = handlers.map(({ tool }) => tool);
    for (const handler of handlers) {
      const { name, aliases = [], input, ignores = [] } = handler.tool;
      const parse = inputParser(z.object({ ...common, ...input.shape }));
      const entry = { handler, parse, ignored: new Set(["metadata", ...ignores]) };
      this.#entries.set(name, entry);
      for (const alias of aliases) this.#entries.set(alias.name, { ...entry, alias });
    }
    const listings = (tool: Tool) => [
      describe(tool),
      ...(tool.aliases ?? [])
        .filter(({ unlisted }) => !unlisted)
        .map((alias) => describe(tool, alias)),
    ];
    this.#forAgents = this.tools
      .filter((tool) => !isForOperators(tool))
      .flatMap(listings)
      .map(brief);
    // An operator's client calls the canonical names, so their aliases make room.
    this.#forOperators = this.tools.map((tool) => brief(describe(tool)));
  }

  get names(): string[] {
    return [...this.#entries.keys()];
  }

  find(name: string): Entry | undefined {
    return this.#entries.get(name);
  }

  /** What a model is shown. Every name stays callable, listed or not. */
  listing(forOperator: boolean): readonly Listing[] {
    return forOperator ? this.#forOperators : this.#forAgents;
  }
}

export function accessLevels({ access = "admin" }: Tool): Access[] {
  return typeof access === "string" ? [access] : Object.values(access);
}

export function isForOperators(tool: Tool): boolean {
  return accessLevels(tool).every(isOperatorRole);
}

/** A tool's full description, with every limit. An alias shows only what it adds to. */
export function describe(tool: Tool, alias?: Alias): Listing {
  const { properties = {}, required = [] } = jsonSchemaOf(tool.input);
  const isShown = (name: string) =>
    !alias?.preset?.[name] && (alias?.lists?.includes(name) ?? true);
  const shown = Object.entries(properties as Record<string, object>).filter(([name]) =>
    isShown(name),
  );
  const needed = required.filter(isShown);
  const preset = Object.entries(alias?.preset ?? {}).map(
    ([name, value]) => ` with ${name}=${value}`,
  );
  return {
    name: alias?.name ?? tool.name,
    description: alias ? `Same as ${tool.name}${preset.join("")}.` : tool.description,
    inputSchema: {
      type: "object",
      properties: {
        ...Object.fromEntries(shown),
        ...(!isForOperators(tool) && { client_session_id: { type: "string" } }),
        ...(tool.writes && !alias && { idempotency_key: { type: "string" } }),
      },
      ...(needed.length > 0 && { required: needed }),
    },
  };
}

/** Size limits cost a model's context and it rarely meets them. A refusal names any that it does. */
function brief(listing: Listing): Listing {
  const limits = new Set(["maxLength", "minLength", "maxItems"]);
  const isLimit = (key: string, value: unknown) => limits.has(key) && typeof value === "number";
  return JSON.parse(
    JSON.stringify(listing, (key, value: unknown) => (isLimit(key, value) ? undefined : value)),
  ) as Listing;
}
