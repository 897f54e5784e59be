import {
  blastRadii,
  gateDecisions,
  judgements,
  OperatorPauseRequested,
  rankOf,
  reversibilities,
  riskLevels,
  strictestOf,
  zones,
} from "@unitares/contracts";
import {
  array,
  assert,
  boolean,
  constantFrom,
  integer,
  oneof,
  property,
  record,
  tuple,
} from "fast-check";
import { expect, test } from "vitest";
import { LATER, OPERATOR, SAVE, SimulatedGate, V, VCW } from "./simulated-gate.ts";
import { READ, SECRET_READ, shell } from "./support.ts";

const proposals = constantFrom<Record<string, unknown> & { action_type: string }>(
  READ,
  SECRET_READ,
  SAVE,
  { ...READ, target_resource: "customers.csv" },
  { action_type: "tidy" },
  { action_type: "tidy", reversibility: "reversible", blast_radius: "local" },
  {
    action_type: "delete_user",
    self_profiled: true,
    reversibility: "reversible",
    blast_radius: "local",
  },
  { action_type: "database_write", reversibility: "reversible", blast_radius: "local" },
  { action_type: "payment", ...V },
  { action_type: "send_email", ...VCW },
  shell("ls"),
  shell("git push --force"),
);

const situations = record({
  proposal: proposals,
  zone: constantFrom(...zones),
  profile: constantFrom("general", "coding-agent"),
  history: array(proposals, { maxLength: 7 }),
  trust: integer({ min: 11, max: 95 }).map((hundredths) => hundredths / 100),
  hasGrant: boolean(),
  isApproved: boolean(),
});

/** One more thing for the gate to hold against an action. */
interface Addition {
  readonly safeguard?: object;
  readonly ethicalRule?: string;
  readonly agent?: object;
  readonly action?: object;
  readonly zone?: object;
  readonly policy?: object;
  readonly declared?: object;
  readonly judgement?: (typeof judgements)[number];
  readonly paused?: true;
}

const conditions = constantFrom(
  "true",
  "false",
  "params.absent > 1",
  "action.action_type",
  "agent.trust < 0.5",
);
const one = (name: string, values: readonly unknown[]) =>
  constantFrom(...values).map((value) => ({ [name]: value }));
const review_scope = {
  scope_id: "s",
  allowed_task_patterns: ["*_file"],
  risk_ceiling: "low",
  expires_at: LATER,
};

const additions = oneof(
  record({
    safeguard: record({
      when: conditions,
      outcome: constantFrom("WARN", "HITL_REQUIRED", "BLOCK"),
      shadow: boolean(),
    }),
  }),
  record({ ethicalRule: conditions }),
  one("agent", [
    { scope: ["*"] },
    { scope: ["read_*"] },
    { targets: ["*"] },
    { authority: ["owner"] },
    { regions: ["eu"] },
    { review_scope },
    { limits: { cost_per_action: 1 } },
  ]),
  one("action", [
    { human_approval: true },
    { hours: [0, 24] },
    { hours: [3, 4] },
    { risk: "critical" },
    { external_side_effect: true },
  ]),
  one("zone", [{ allow_threshold: 0.9 }, { allow_threshold: 0.95, deny_threshold: 0.8 }]),
  one("policy", [
    { sensitive_targets: ["*"] },
    { budgets: { limits: { file_read: 0, file_write: 100 } } },
  ]),
  record({
    declared: oneof(
      one("risk", riskLevels),
      one("real_world_effect", [true]),
      one("safety_domains", [["privacy"]]),
      one("factual_preconditions", [["p"]]),
      one("reachability", [{ epsilon: 0.1 }]),
      one("reversibility", reversibilities.slice(2)),
      one("blast_radius", blastRadii.slice(3)),
    ),
  }),
  record({ judgement: constantFrom(...judgements) }),
  one("paused", [true]),
).map((addition) => addition as Addition);

type Situation = typeof situations extends { generate(...args: never[]): { value: infer Value } }
  ? Value
  : never;

/** The settings that it gives a value. */
const settingsOf = ({ agent, action, zone, policy, declared, judgement }: Addition) =>
  Object.keys({
    ...agent,
    ...action,
    ...zone,
    ...policy,
    ...declared,
    ...(judgement && { judgement }),
  });

function decide(
  { proposal, zone, profile, history, trust, hasGrant, isApproved }: Situation,
  added: readonly Addition[],
) {
  const gate = new SimulatedGate({ profile }, zone).configure({ judge: "m" });
  for (const earlier of history) gate.propose(earlier);
  gate.setTrust(trust);

  const merged = (part: keyof Addition): object =>
    Object.assign({}, ...added.map((addition) => addition[part])) as object;
  const safeguards = added.flatMap(({ safeguard }, index) =>
    safeguard ? { name: `s${index}`, ...safeguard } : [],
  );
  const action = merged("action");
  gate.apply({
    profile,
    agents: { worker: merged("agent") },
    actions: Object.keys(action).length > 0 ? { [proposal.action_type]: action } : {},
    governance_zones: { [zone]: merged("zone") },
    safeguards: safeguards.length > 0 ? safeguards : undefined,
    ethical_rules: added.flatMap(({ ethicalRule: when }, index) =>
      when ? { name: `e${index}`, when } : [],
    ),
    grants: hasGrant ? [{ id: "g", action_types: ["payment"], expires_at: LATER }] : [],
    ...merged("policy"),
  });
  if (isApproved) gate.rule(gate.propose(proposal), true);
  if (added.some(({ paused }) => paused))
    gate.submit(OperatorPauseRequested, "worker", { reason: "Wait" }, OPERATOR);
  const { judgement } = added.find((addition) => addition.judgement) ?? {};
  return gate.propose({ ...proposal, ...merged("declared") }, { judgement });
}

test("no added rule, declared risk, pause or failure loosens a decision", async () => {
  const seen = new Set<string>();
  await assert(
    property(situations, array(additions, { maxLength: 3 }), additions, (drawn, earlier, extra) => {
      // A second value for one setting would replace the first, which is not an addition.
      const base = earlier.filter(
        (addition) => !settingsOf(addition).some((name) => settingsOf(extra).includes(name)),
      );
      // A person who approves the stricter case has lifted more than in the looser one.
      const situation = {
        ...drawn,
        isApproved: drawn.isApproved && Boolean(extra.paused ?? extra.judgement),
      };
      const [before, after] = [decide(situation, base), decide(situation, [...base, extra])];
      seen.add(before.decision);
      // The judge is not asked about a blocked action, so its block cannot add up to a suspension.
      const isJudged = before.findings?.some(({ stage, serious }) => stage === "judge" && serious);
      expect(rankOf(after.decision)).toBeGreaterThanOrEqual(
        rankOf(isJudged ? "block" : before.decision),
      );
      expect(after.decision).toBe(strictestOf(after.findings ?? []));
    }),
    { numRuns: 600 },
  );
  expect([...seen]).toEqual(
    expect.arrayContaining(["allow", "allow_with_notice", "require_human_review", "block"]),
  );
});

test("no added finding loosens a decision", async () => {
  const findings = array(record({ decision: constantFrom(...gateDecisions) }));
  await assert(
    property(
      tuple(findings, findings),
      ([some, more]) => rankOf(strictestOf([...more, ...some])) >= rankOf(strictestOf(some)),
    ),
  );
});
