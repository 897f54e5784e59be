import {
  type CelInput,
  type CelResult,
  celEnv,
  celList,
  celMap,
  isCelError,
  isCelMap,
  parse,
  plan,
} from "@bufbuild/cel";
import { strings } from "@bufbuild/cel/ext";
import { RE2JS } from "@bufbuild/re2";
import type { RecordedProposal } from "@unitares/contracts";
import { type Action, describeAction } from "../floors.ts";
import { type Expression, MOST_STEPS, meter, meteringFunctions, withinSteps } from "./metering.ts";

/** What a rule can see. */
export type Facts = Readonly<Record<"action" | "params" | "agent" | "time", CelInput>>;

/** Whether the rule is set off, or why that cannot be said. */
export type Condition = (facts: Facts) => boolean | { readonly error: string } | "not a boolean";

const MOST_PATTERNS = 2000;
/** As long as a rule. Only a pattern that comes from a proposal can be longer. */
const LONGEST_PATTERN = 4000;
const patterns = new Map<string, RE2JS>();

/** The library would compile a pattern again for every decision. */
function compilePattern(source: string): RE2JS {
  let pattern = patterns.get(source);
  if (!pattern) {
    if (source.length > LONGEST_PATTERN)
      throw new RangeError(`a pattern is over ${LONGEST_PATTERN} characters`);
    if (patterns.size >= MOST_PATTERNS) patterns.clear();
    pattern = RE2JS.compile(source);
    patterns.set(source, pattern);
  }
  return pattern;
}

const environment = celEnv({
  funcs: [...strings, ...meteringFunctions],
  re2: { compile: compilePattern },
});

/** A logged rule that this release cannot parse fails each time, and leaves the rest of the policy standing. */
export function compileCondition(source: string): Condition {
  try {
    const parsed = parse(source);
    meter(parsed.expr);
    return conditionOf(plan(environment, parsed));
  } catch {
    return () => ({ error: "it is not valid CEL" });
  }
}

function conditionOf(evaluate: (facts: Facts) => CelResult): Condition {
  return (facts) => {
    const result = withinSteps(evaluate, facts);
    if (typeof result === "boolean") return result;
    if (result === undefined) return { error: `its loops take more than ${MOST_STEPS} steps` };
    return isCelError(result) ? { error: result.message.slice(0, 200) } : "not a boolean";
  };
}

const TYPE_NAMES = [
  "bool",
  "bytes",
  "double",
  "int",
  "list",
  "map",
  "null_type",
  "string",
  "type",
  "uint",
];
const FIELDS = new Map<string, readonly string[] | undefined>([
  [
    "action",
    `action_type action_params target_resource target_backend description risk reversibility blast_radius safety_domains real_world_effect
    external_side_effect irreversible_or_costly_to_reverse region actor_type affected_entities affected_systems`.split(
      /\s+/,
    ),
  ],
  ["params", undefined],
  ["agent", ["id", "name", "zone", "trust", "paused", "run_id", "workflow_id"]],
  ["time", ["hour", "weekday"]],
]);

function* mistakesIn(
  expression: Expression | undefined,
  bound: readonly string[],
): Generator<string> {
  const kind = expression?.exprKind;
  const within = function* (parts: (Expression | undefined)[], names = bound) {
    for (const part of parts) yield* mistakesIn(part, names);
  };
  if (kind?.case === "identExpr") {
    const { name } = kind.value;
    if (!FIELDS.has(name) && !bound.includes(name))
      yield `${name} is unknown. A rule can use ${[...FIELDS.keys()].join(", ")}`;
  } else if (kind?.case === "selectExpr") {
    const { operand, field } = kind.value;
    const owner = operand?.exprKind.case === "identExpr" ? operand.exprKind.value.name : "";
    const fields = bound.includes(owner) ? undefined : FIELDS.get(owner);
    if (fields && !fields.includes(field))
      yield `${owner} has no field ${field}. It has ${fields.join(", ")}`;
    yield* within([operand]);
  } else if (kind?.case === "callExpr") {
    const { function: name, target, args } = kind.value;
    if (/^[a-z]/i.test(name) && !environment.funcs.find(name)) yield `there is no function ${name}`;
    const pattern = name === "matches" ? args.at(-1)?.exprKind : undefined;
    const literal = pattern?.case === "constExpr" ? pattern.value.constantKind.value : undefined;
    if (typeof literal === "string") compilePattern(literal);
    yield* within([target, ...args]);
  } else if (kind?.case === "comprehensionExpr") {
    const { iterRange, iterVar, accuVar, loopStep, result } = kind.value;
    yield* within([iterRange]);
    yield* within([loopStep, result], [...bound, iterVar, accuVar]);
  } else if (kind?.case === "listExpr") yield* within(kind.value.elements);
  else if (kind?.case === "structExpr") yield* within(kind.value.entries.map(({ value }) => value));
}

/** A rule that fails blocks every action, so a misspelt name must be caught when the file is read. */
export function mistakeIn(source: string): string | undefined {
  try {
    const [first] = mistakesIn(parse(source).expr, TYPE_NAMES);
    return first;
  } catch (error) {
    return `is not valid CEL: ${(error as Error).message.replace("<input>:", "at ").slice(0, 300)}`;
  }
}

/** Converted once for all rules. The library's own conversion gives `$typeName` and `constructor` keys a meaning. */
function toCel(value: unknown): CelInput {
  if (typeof value !== "object" || value === null) return value as CelInput;
  if (isCelMap(value)) return value;
  if (Array.isArray(value)) return celList(value.map(toCel));
  const entries = new Map<string, CelInput>();
  for (const [name, inner] of Object.entries(value))
    if (inner !== undefined) entries.set(name, toCel(inner));
  return celMap(entries);
}

export interface AgentFacts {
  readonly id: string;
  readonly name: string;
  readonly zone: string;
  readonly trust: number;
  readonly paused: boolean;
  readonly run_id: string;
  readonly workflow_id: string;
}

export function factsOf(
  action: Action,
  proposal: RecordedProposal,
  agent: AgentFacts,
  now: number,
): Facts {
  const {
    description = "",
    region = "",
    actor_type = "agent",
    affected_entities = [],
    affected_systems = [action.backend],
  } = proposal;
  const params = toCel(action.params);
  const described = Object.assign(describeAction(action), {
    description,
    region,
    actor_type,
    affected_entities,
    affected_systems,
    action_params: params,
  });
  const time = new Date(now);
  return {
    action: toCel(described),
    params,
    agent: toCel(agent),
    time: toCel({ hour: BigInt(time.getUTCHours()), weekday: BigInt(time.getUTCDay()) }),
  };
}
