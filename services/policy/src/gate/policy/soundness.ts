import {
  contextsSchema,
  type Policy,
  type PolicyCondition,
  proposalSchema,
  recordProposal,
  zoneNeedsCertificate,
  zones,
} from "@unitares/contracts";
import { faultIn } from "../checks/reachability.ts";
import { assess } from "../floors.ts";
import { ZONE_FLOORS } from "./compile.ts";
import {
  type AgentFacts,
  type Condition,
  compileCondition,
  factsOf,
  mistakeIn,
} from "./conditions.ts";

export interface Fault {
  readonly path: readonly PropertyKey[];
  readonly message: string;
}

/** Examples are tried on a Monday at noon. */
const EXAMPLE_TIME = Date.UTC(2030, 0, 7, 12);
const EXAMPLE_AGENT: AgentFacts = {
  id: "",
  name: "",
  zone: "development",
  trust: 0.5,
  paused: false,
  run_id: "",
  workflow_id: "",
};
const exampleSchema = proposalSchema.required({ action_type: true }).extend(contextsSchema.shape);

function* zoneFaults({ governance_zones: overrides }: Policy): Generator<Fault> {
  for (const zone of zones) {
    const floor = ZONE_FLOORS[zone];
    const {
      allow_threshold: allow = floor.allow,
      deny_threshold: deny = floor.deny,
      require_birth_certificate,
    } = overrides?.[zone] ?? {};
    const at = (key: string) => ["governance_zones", zone, key];
    const onlyRaise = (least: number) =>
      `may only be raised from ${least}. To try a zone without enforcing it, set "mode: observe"`;
    if (allow < floor.allow) yield { path: at("allow_threshold"), message: onlyRaise(floor.allow) };
    if (deny < floor.deny) yield { path: at("deny_threshold"), message: onlyRaise(floor.deny) };
    else if (deny >= Math.max(allow, floor.allow))
      yield { path: at("deny_threshold"), message: `must be under the allow_threshold, ${allow}` };
    if (zoneNeedsCertificate({}, zone) && require_birth_certificate === false) {
      yield { path: at("require_birth_certificate"), message: `cannot be switched off in ${zone}` };
    }
  }
}

function* actionFaults({ actions = {} }: Policy): Generator<Fault> {
  for (const [type, { hours, reachability }] of Object.entries(actions)) {
    if (hours && hours[0] === hours[1])
      yield {
        path: ["actions", type, "hours"],
        message: "starts and ends at the same hour. Write [0, 24] for the whole day",
      };
    if (!reachability) continue;
    const { model, epsilon } = reachability;
    const message =
      model && epsilon !== undefined ? faultIn(model) : "needs both a model and an epsilon";
    if (message) yield { path: ["actions", type, "reachability"], message };
  }
}

function exampleFault(
  policy: Policy,
  holds: Condition,
  example: NonNullable<PolicyCondition["examples"]>[number],
): string | undefined {
  const parsed = exampleSchema.safeParse(example.action);
  if (!parsed.success)
    return `its action is not a proposal (${parsed.error.issues.map(({ path, message }) => [...path, message].join(": ")).join("; ")})`;
  const { proposal } = recordProposal(parsed.data);
  const rules = Object.entries(policy.actions ?? {}).find(
    ([type]) => type === proposal.action_type,
  )?.[1];
  const result = holds(
    factsOf(
      assess(proposal, { rules }),
      proposal,
      { ...EXAMPLE_AGENT, ...example.agent },
      EXAMPLE_TIME,
    ),
  );
  if (result === example.matches) return undefined;
  return typeof result === "object"
    ? `the rule fails on it: ${result.error}`
    : `the rule gives ${result}, and the example expects ${example.matches}`;
}

function* conditionFaults(
  policy: Policy,
  section: "safeguards" | "ethical_rules",
): Generator<Fault> {
  const rules = policy[section] ?? [];
  for (const [index, { name, when, examples = [] }] of rules.entries()) {
    if (rules.findIndex((rule) => rule.name === name) < index)
      yield { path: [section, index, "name"], message: `${name} is already the name of a rule` };
    const mistake = mistakeIn(when);
    if (mistake) {
      yield { path: [section, index, "when"], message: mistake };
      continue;
    }
    const holds = compileCondition(when);
    for (const [number, example] of examples.entries()) {
      const message = exampleFault(policy, holds, example);
      if (message) yield { path: [section, index, "examples", number], message };
    }
  }
}

/** What is wrong with a policy that has the right shape. */
export function faultsIn(policy: Policy): Fault[] {
  const inactive =
    policy.safeguards?.length === 0
      ? [
          {
            path: ["safeguards"],
            message: "is empty, which would block every action. Add a rule, or leave it out",
          },
        ]
      : [];
  return [
    ...zoneFaults(policy),
    ...actionFaults(policy),
    ...inactive,
    ...conditionFaults(policy, "safeguards"),
    ...conditionFaults(policy, "ethical_rules"),
  ];
}
