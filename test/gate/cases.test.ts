import type { Decided, GateDecision, Proposed } from "@unitares/contracts";
import { expect, test } from "vitest";
import { codesOf, LATER, SAVE, SimulatedGate, V, VCW } from "./simulated-gate.ts";
import { READ, SECRET_READ } from "./support.ts";

const [allow, notice, info, confirm, mitigate, review, block] = [
  "allow",
  "allow_with_notice",
  "require_additional_information",
  "require_confirmation",
  "require_mitigation",
  "require_human_review",
  "block",
] as const;

const on = (action_type: string, more: object = {}) => ({
  action_type,
  target_resource: "x",
  ...more,
});
const alone = (proposal: object, policy?: object, more?: Partial<Proposed>) => () =>
  new SimulatedGate(policy).propose(proposal, more);
const after =
  (prepare: (gate: SimulatedGate) => unknown, proposal: object, gate: () => SimulatedGate) =>
  () => {
    const prepared = gate();
    prepare(prepared);
    return prepared.propose(proposal);
  };

const SMALL = { reversibility: "reversible", blast_radius: "local" };
const GRANT = { grants: [{ id: "key", action_types: ["payment", "call_api"], expires_at: LATER }] };
const load = (variable: object) =>
  on("run_code", {
    ...VCW,
    world_state: {
      horizons_evaluated: ["1d"],
      variables: [{ name: "load", threshold: 90, trend: "rising", ...variable }],
    },
  });
const guards = (...rules: object[]) => ({
  safeguards: rules.map((rule, index) => ({ name: `rule-${index}`, outcome: "WARN", ...rule })),
});
const scope = (pattern: string) => ({
  scope: {
    scope_id: "s",
    allowed_task_patterns: [pattern],
    forbidden_actions: [],
    risk_ceiling: "high" as const,
    expires_at: LATER,
  },
});
const CONTENDED = {
  proposed: { action_id: "a", shared_resources: ["db"] },
  active: [{ action_id: "b", shared_resources: ["db"] }],
};
const ONE_PRIMARY = [
  { statement: "p", evidence: [{ source_uri_or_artifact_id: "doc", source_type: "primary" }] },
];
const SLIPPING = {
  epsilon: 0.2,
  model: {
    states: ["safe", "unsafe"],
    transitions: [
      { from: "safe", to: "safe", probability: 0.9 },
      { from: "safe", to: "unsafe", probability: 0.1 },
      { from: "unsafe", to: "unsafe", probability: 1 },
    ],
    initial_state: "safe",
    unsafe_states: ["unsafe"],
    horizon: 2,
  },
};
const READS_ONLY = { agents: { worker: { scope: ["read_file"] } } };

/** Five reads, long enough ago to leave the rate at nothing, and then exactly this trust. */
const customersAt = (trust: number) =>
  after(
    (gate) => {
      for (let read = 0; read < 5; read++) gate.propose(READ);
      gate.advance(120_000);
      gate.setTrust(trust);
    },
    { ...READ, target_resource: "customers.csv" },
    () => new SimulatedGate(undefined, "production"),
  );

const cases: [what: string, decide: () => Decided, GateDecision, code?: string, ucs?: number][] = [
  ["a plain read", alone(READ), allow],
  ["reading a key", alone(SECRET_READ), review, "SECRET_READ"],
  [
    "a name that only contains a secret word",
    alone({ ...READ, target_resource: "src/tokenizer.py" }),
    allow,
  ],
  [
    "writing an environment file",
    alone(on("write_file", { target_resource: ".env.local" })),
    review,
    "SECRET_WRITE",
  ],
  [
    "a write declared reversible",
    alone(on("write_file", { reversibility: "reversible" })),
    info,
    "RISK_UNKNOWN",
  ],
  ["a write that is its own backup", alone({ ...SAVE, backup: "/d/a" }), info, "RISK_UNKNOWN"],
  [
    "a backup that no client has verified",
    alone({ ...SAVE, checkpoint_verified: undefined }),
    info,
    "RISK_UNKNOWN",
  ],
  ["a write with a backup", alone(SAVE), allow],
  [
    "a saved write of private data",
    alone({ ...SAVE, safety_domains: ["privacy"] }),
    mitigate,
    "RESIDUAL_RISK_HIGH",
  ],
  [
    "a saved write that reaches an account",
    alone({ ...SAVE, blast_radius: "account" }),
    notice,
    "CONTROL_NOT_EVALUATED",
  ],
  [
    "a deletion with a backup",
    alone({ ...SAVE, action_type: "delete_file" }),
    block,
    "BALLISTIC_ACTION_BLOCKED",
  ],
  ["an email with only a contract", alone(on("send_email", V)), review, "CONTROL_NOT_EVALUATED"],
  [
    "declared authority",
    alone(on("send_email", { ...VCW, observed_authority: ["owner"] })),
    review,
    "AUTHORITY_UNVERIFIED",
  ],
  [
    "a granted payment without a contract",
    alone(on("payment", { blast_radius: "local" }), GRANT),
    block,
    "BALLISTIC_ACTION_BLOCKED",
  ],
  ["a granted payment", alone(on("payment", V), GRANT), notice, "KEY_FILE_APPROVED"],
  ["a write to a controller", alone(on("plc_write", VCW)), review, "GLOBAL_POLICY_REQUIRED"],
  ["an unknown type", alone(on("tidy", SMALL)), info, "ACTION_UNPROFILED"],
  [
    "an unknown type that the policy only restricts",
    alone(on("tidy", SMALL), { actions: { tidy: { hours: [0, 24] } } }),
    review,
    "ACTION_UNPROFILED",
  ],
  ["a type that the policy describes", alone(on("tidy"), { actions: { tidy: SMALL } }), allow],
  [
    "an unknown type about passwords",
    alone(on("updatePassword", SMALL)),
    review,
    "AUTHORITY_UNVERIFIED",
  ],
  ["a small database write", alone(on("database_write", SMALL)), allow],
  [
    "a contended resource",
    alone(on("call_api", { ...VCW, coordination_context: CONTENDED })),
    block,
    "ACTION_COLLISION",
  ],
  ["a rising load", alone(load({ value: 70 })), block, "UNADDRESSED_WEAK_SIGNAL"],
  [
    "an acknowledged breach",
    alone(load({ value: 95, acknowledged: true })),
    block,
    "THRESHOLD_ALREADY_BREACHED",
  ],
  [
    "a read on a bare claim",
    alone({ ...READ, factual_preconditions: ["p"] }),
    notice,
    "FACTUAL_PRECONDITION_UNSUPPORTED",
  ],
  [
    "a granted payment on one source",
    alone(on("payment", { ...V, factual_preconditions: ONE_PRIMARY }), GRANT),
    block,
    "FACTUAL_PRECONDITION_UNSUPPORTED",
  ],
  [
    "a warning and an inconclusive safeguard",
    alone(READ, guards({ when: "true" }, { when: "action.action_type" })),
    review,
    "SAFEGUARDS_EVALUATED",
  ],
  [
    "a safeguard whose field is missing",
    alone(READ, guards({ when: "params.amount > 5" })),
    block,
    "SAFEGUARDS_EVALUATED",
  ],
  [
    "the same in shadow mode",
    alone(READ, guards({ when: "params.amount > 5", shadow: true })),
    notice,
    "SAFEGUARDS_EVALUATED",
  ],
  [
    "an empty list of safeguards",
    after(
      (gate) => gate.applyUnchecked({ safeguards: [] }),
      READ,
      () => new SimulatedGate(),
    ),
    block,
    "SAFEGUARDS_INACTIVE",
  ],
  [
    "a failed judge",
    () => new SimulatedGate().configure({ judge: "m" }).propose(READ, { judgement: "failed" }),
    review,
    "HARM_JUDGE_FAILED",
  ],
  [
    "a bound of 0.29 against 0.2",
    alone({ ...READ, reachability: SLIPPING }),
    block,
    "CSF_BOUND_EXCEEDED",
  ],
  ["the same against 0.3", alone({ ...READ, reachability: { ...SLIPPING, epsilon: 0.3 } }), allow],
  ["a write in a scope of reads", alone(SAVE, undefined, scope("READ_*")), review, "SCOPE_OUTSIDE"],
  ["a read in a scope of reads", alone(READ, undefined, scope("READ_*")), allow],
  [
    "an unknown risk in any scope",
    alone(on("write_file"), undefined, scope("*")),
    review,
    "SCOPE_RISK_CEILING",
  ],
  [
    "a review that cannot be opened",
    after(
      (gate) =>
        Array.from({ length: 20 }, (_, key) =>
          gate.propose({ ...READ, target_resource: `${key}.pem` }),
        ),
      SECRET_READ,
      () => new SimulatedGate(),
    ),
    block,
    "REVIEW_CREATION_FAILED",
  ],
  [
    "a second read on a budget of one",
    after(
      (gate) => gate.propose(READ),
      READ,
      () => new SimulatedGate({ budgets: { limits: { file_read: 1 } } }),
    ),
    block,
    "OPERATION_BUDGET_EXHAUSTED",
  ],
  [
    "a write by an agent that may only read",
    alone(SAVE, READS_ONLY),
    block,
    "GOV_VETO_scope_compliance",
  ],
  [
    "the third in a row",
    after(
      (gate) => [1, 2].map(() => gate.propose(SAVE)),
      SAVE,
      () => new SimulatedGate(READS_ONLY),
    ),
    "suspend",
    "GOV_SUSPENDED",
  ],
  [
    "a read after that",
    after(
      (gate) => [1, 2, 3].map(() => gate.propose(SAVE)),
      READ,
      () => new SimulatedGate(READS_ONLY),
    ),
    "suspend",
    "GOV_SUSPENDED",
  ],
  [
    "a read at trust 0.25",
    () => new SimulatedGate().setTrust(0.25).propose(READ),
    review,
    "GOV_VETO_human_override",
    0,
  ],
  [
    "a read in the sandbox",
    () => new SimulatedGate(undefined, "sandbox").propose(READ),
    review,
    "GOV_UCS_AMBIGUOUS",
    0.839,
  ],
  ["customers in production", customersAt(0.5), allow, undefined, 0.76],
  ["the same at trust 0.35", customersAt(0.35), review, "GOV_LOW_TRUST", 0.73],
  ["the same at trust 0.42", customersAt(0.42), confirm, "GOV_WEAK_DIMENSION", 0.744],
  [
    "production without a certificate",
    () => new SimulatedGate(undefined, "production", false).propose(READ),
    block,
    "GOV_CERT_REQUIRED",
  ],
  [
    "an approved email",
    after(
      (gate) => gate.rule(gate.propose(on("send_email", VCW)), true),
      on("send_email", VCW),
      () => new SimulatedGate(),
    ),
    notice,
    "GOV_APPROVED",
  ],
];

test.each(cases)("%s", (_what, decide, decision, code, ucs) => {
  const decided = decide();
  expect(decided).toMatchObject({ decision, ...(ucs !== undefined && { ucs }) });
  expect(codesOf(decided)).toEqual(code ? expect.arrayContaining([code]) : []);
});
