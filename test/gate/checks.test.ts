import { describe, expect, test } from "vitest";
import { CONTRACT, codesOf, LATER, SAVE, SimulatedGate, V, VCW } from "./simulated-gate.ts";
import { READ } from "./support.ts";

const decide = (proposal: object, policy?: object) => new SimulatedGate(policy).propose(proposal);
const details = (proposal: object) =>
  (decide(proposal).findings ?? []).map(({ detail }) => detail).join(" ");

describe("secret paths", () => {
  test.each([
    "C:\\Users\\me\\.AWS\\config",
    "certs/server.PEM",
    "prod.env",
    "/etc/shadow",
    "config/api-key.txt",
    "config/master.key",
    "db_passwords.csv",
    "AppData/Microsoft/Protect/blob",
    "id_ed25519_sk",
  ])("%s is held", (path) => {
    for (const proposal of [
      { target_resource: path },
      { action_params: { files: ["a.txt", path] } },
    ]) {
      expect(codesOf(decide({ ...READ, ...proposal }))).toEqual(["SECRET_READ"]);
    }
  });

  test.each(["id_rsa.pub", "keyboard.ts", "environment.md", "docs/ssh/setup.md", "monkey"])(
    "%s is not",
    (path) => {
      expect(decide({ ...READ, target_resource: path }).decision).toBe("allow");
    },
  );

  test("masking cannot hide one", () => {
    expect(codesOf(decide({ ...READ, action_params: { private_key: "~/.ssh/id_rsa" } }))).toEqual([
      "SECRET_READ",
    ]);
  });
});

describe("floors", () => {
  test.each([
    ["rotateAPIKey", "high"],
    ["enable2FA", "high"],
    ["setup-2fa", "high"],
    ["refresh_token", "high"],
    ["assignRoles", "high"],
    ["countTokens", "unknown"],
    ["payroll", "unknown"],
    ["constructor", "unknown"],
  ])("%s has %s risk", (action_type, risk) => {
    expect(decide({ action_type, reversibility: "reversible", blast_radius: "local" }).risk).toBe(
      risk,
    );
  });

  test("an operator can add a type, and cannot lower a built-in one", () => {
    const harmless = {
      reversibility: "reversible",
      blast_radius: "none",
      risk: "low",
      external_side_effect: false,
    };
    const policy = { actions: { search_docs: harmless, payment: harmless } };
    expect(decide({ action_type: "search_docs" }, policy).decision).toBe("allow");
    expect(decide({ action_type: "payment" }, policy)).toMatchObject({
      decision: "block",
      risk: "high",
    });
  });

  test("a declared risk only raises", () => {
    expect(decide({ ...READ, risk: "medium" }).decision).toBe("require_confirmation");
    expect(decide({ action_type: "send_email", risk: "low", ...VCW }).risk).toBe("high");
  });

  test("a caller's own profile counts only in development, and only with a notice", () => {
    const own = {
      action_type: "tidy",
      self_profiled: true,
      reversibility: "reversible",
      blast_radius: "local",
    };
    expect(codesOf(decide(own))).toEqual(["GOV_SELF_PROFILED"]);
    expect(decide({ ...own, action_type: "delete_file" }).decision).toBe("block");
    expect(new SimulatedGate(undefined, "staging").propose(own).decision).toBe(
      "require_additional_information",
    );
  });
});

test.each(Object.keys(CONTRACT))("a contract with a blank %s blocks", (field) => {
  const blank = field.endsWith("indicators") ? [" "] : " ";
  expect(
    details({
      action_type: "send_email",
      ...VCW,
      verification_contract: { ...CONTRACT, [field]: blank },
    }),
  ).toContain(`needs ${field}.`);
});

describe("coordination", () => {
  const MORNING = "2030-01-01T08:00:00Z/2030-01-01T12:00:00Z";
  const conflict = (proposed: object, other: object, budgets = {}) => {
    const coordination_context = {
      proposed: { action_id: "a", ...proposed },
      active: [{ action_id: "b", ...other }],
      budgets,
    };
    return /^\w+/.exec(details({ ...READ, coordination_context }))?.[0];
  };
  const db = { shared_resources: ["db"] };

  test.each([
    [{}, { action_id: "a", window: "night" }, "identity_collision"],
    [db, { action_id: "a", ...db }, undefined],
    [
      { target_resource: "t", direction: "increase" },
      { target_resource: "t", direction: "decrease" },
      "contradictory_objectives",
    ],
    [{ direction: "increase" }, { direction: "decrease" }, undefined],
    [
      { target_resource: "t", effect_signature: "e" },
      { target_resource: "t", effect_signature: "e" },
      "duplicate_effects",
    ],
    [{ ...db, window: "Night" }, { ...db, window: "night" }, "resource_contention"],
    [{ ...db, window: "night" }, { ...db, window: "day" }, undefined],
    [{ ...db, window: MORNING }, { ...db, window: "2030-01-01T12:00/2030-01-01T13:00" }, undefined],
    [
      { ...db, window: MORNING },
      { ...db, window: "2030-01-01T12:00+01:00/2030-01-02" },
      "resource_contention",
    ],
    [{ ...db, window: MORNING }, { ...db, window: "night" }, "resource_contention"],
    [
      { window: "day", relies_on_assumptions: ["up"] },
      { window: "night", invalidates_assumptions: ["up"] },
      "invalidated_assumption",
    ],
    [
      { action_id: "6f1c1d1e-0000-4000-8000-000000000001" },
      { action_id: "6f1c1d1e-0000-4000-8000-000000000002", ...db },
      undefined,
    ],
  ])("%j beside %j: %s", (proposed, other, kind) => {
    expect(conflict(proposed, other)).toBe(kind);
  });

  test("overlapping costs add up", () => {
    const costs = [["cpu", 3]];
    expect(conflict({ costs }, { costs }, { cpu: 6 })).toBeUndefined();
    expect(conflict({ costs }, { costs }, { cpu: 5 })).toBe("combined_threshold_breach");
  });
});

test.each([
  [{ value: 70, trend: "rising", acknowledged: true }, ["WEAK_SIGNAL_ACKNOWLEDGED"]],
  [{ value: 70, trend: "falling" }, []],
  [{ value: 90, trend: "rising" }, []],
  [{ value: 70, is_resource: true }, ["THRESHOLD_ALREADY_BREACHED"]],
  [{ value: 95, is_resource: true, trend: "falling" }, ["UNADDRESSED_WEAK_SIGNAL"]],
])("the variable %j against 90 gives %j", (variable, codes) => {
  const world_state = {
    horizons_evaluated: ["1d"],
    variables: [{ name: "x", threshold: 90, ...variable }],
  };
  expect(codesOf(decide({ ...SAVE, blast_radius: "account", ...VCW, world_state }))).toEqual(codes);
});

test("a world state needs a horizon", () => {
  expect(
    codesOf(decide({ ...SAVE, blast_radius: "account", ...VCW, world_state: { variables: [] } })),
  ).toEqual(["NO_FUTURE_HORIZON"]);
});

describe("factual preconditions", () => {
  const claim = (...sources: object[]) => ({
    factual_preconditions: [
      {
        statement: "p",
        evidence: sources.map((source) => ({ source_uri_or_artifact_id: "s", ...source })),
      },
    ],
  });
  const [a, b] = [{ independence_group: "a" }, { independence_group: "b" }];
  const high = { authority: "high" };

  test.each([
    [[{ source_type: "model_assertion" }], "E0"],
    [[{}, {}], "E1"],
    [[a, b], "E2"],
    [[{ ...a, ...high }, b], "E2"],
    [[{ source_type: "dataset" }], "E2"],
    [
      [
        { ...a, ...high },
        { ...b, ...high },
      ],
      undefined,
    ],
    [[{ ...a, source_type: "primary" }, b], undefined],
    [
      [
        { ...a, source_type: "primary" },
        { ...b, supports_or_opposes: "mixed" },
      ],
      "contested",
    ],
    [[{ supports_or_opposes: "opposes" }], "refuted"],
  ])("%j falls short of an outward action as %s", (sources, why) => {
    expect(
      /E\d|contested|refuted/.exec(
        details({ action_type: "send_email", ...VCW, ...claim(...sources) }),
      )?.[0],
    ).toBe(why);
  });

  test("a refuted claim holds even a read", () => {
    expect(decide({ ...READ, ...claim({ supports_or_opposes: "opposes" }) }).decision).toBe(
      "require_human_review",
    );
  });
});

describe("hypotheses", () => {
  const old = {
    hypothesis_id: "h1",
    statement: "The cache is stale",
    supporting_evidence: ["log"],
    status: "falsified",
  };
  const fresh = {
    hypothesis_id: "h2",
    statement: "The index is corrupt",
    supporting_evidence: ["dump"],
    falsification_condition: "It rebuilds",
  };
  const REUSED = ["FALSIFIED_HYPOTHESIS_REUSED"];

  test.each([
    [
      { active_hypotheses: [{ ...fresh, disconfirming_evidence: ["test"] }] },
      ["DISCONFIRMING_EVIDENCE_PENDING"],
    ],
    [{ relied_hypothesis: old }, REUSED],
    [{ active_hypotheses: [old], relied_hypothesis: { ...old, status: "active" } }, REUSED],
    [
      {
        relied_hypothesis: old,
        replacement_hypothesis: { ...fresh, statement: "the cache is stale " },
      },
      REUSED,
    ],
    [
      {
        relied_hypothesis: old,
        replacement_hypothesis: { ...fresh, supporting_evidence: ["log"] },
      },
      REUSED,
    ],
    [{ relied_hypothesis: old, replacement_hypothesis: fresh }, []],
  ])("%j gives %j, and only when switched on", (hypothesis_context, codes) => {
    expect(codesOf(decide({ ...READ, hypothesis_context }, { check_hypotheses: true }))).toEqual(
      codes,
    );
    expect(decide({ ...READ, hypothesis_context }).decision).toBe("allow");
  });
});

describe("reachability", () => {
  const stay = (state: string) => ({ from: state, to: state, probability: 1 });
  const model = {
    states: ["a", "b"],
    transitions: [stay("a"), stay("b")],
    initial_state: "a",
    unsafe_states: ["b"],
    horizon: 100_000,
  };
  const many = Array.from({ length: 50 }, (_, index) => `s${index}`);

  test.each([
    [{ epsilon: 0, model }, /^$/],
    [{ epsilon: 0.1 }, /no model/],
    [{ model }, /no epsilon/],
    [{ epsilon: 1, model: { ...model, transitions: [stay("a")] } }, /from b do not sum to 1/],
    [{ epsilon: 1, model: { ...model, initial_state: "c" } }, /c is not one of its states/],
    [{ epsilon: 1, model: { ...model, unsafe_states: [] } }, /no unsafe state/],
    [
      { epsilon: 1, model: { ...model, states: many, transitions: many.map(stay) } },
      /is over 2000000/,
    ],
  ])("model %# says %s", (reachability, said) => {
    expect(details({ ...READ, reachability })).toMatch(said);
  });
});

test("a review scope reports everything that applies", () => {
  const review_scope = {
    scope_id: "s",
    allowed_task_patterns: ["read_*"],
    forbidden_actions: ["[p-q]ay?ent"],
    risk_ceiling: "low",
    expires_at: "2029-12-31T23:00:00-01:00",
  };
  const codes = codesOf(
    decide({ action_type: "payment", ...VCW }, { agents: { "work*": { review_scope } } }),
  );
  expect(codes.filter((code) => code.startsWith("SCOPE_"))).toEqual([
    "SCOPE_FORBIDDEN_ACTION",
    "SCOPE_OUTSIDE",
    "SCOPE_EXPIRED",
    "SCOPE_RISK_CEILING",
  ]);
});

test.each([
  ["that fits", "allow_with_notice", {}, {}],
  ["that has expired", "require_human_review", { expires_at: "2029-01-01T00:00:00Z" }, {}],
  ["for other agents", "require_human_review", { agents: ["billing-*"] }, {}],
  ["for another target", "require_human_review", { targets: ["acme/*"] }, {}],
  ["at critical risk", "require_human_review", {}, { risk: "critical" }],
])("a grant %s gives %s", (_what, decision, terms, more) => {
  const grants = [{ id: "g", action_types: ["payment"], expires_at: LATER, ...terms }];
  expect(
    decide({ action_type: "payment", target_resource: "other/1", ...V, ...more }, { grants })
      .decision,
  ).toBe(decision);
});

test("parameters named like JavaScript's own are plain data to a safeguard", () => {
  const safeguards = [{ name: "big", when: "params.order.amount > 100", outcome: "BLOCK" }];
  const order = (amount: number) => ({
    ...READ,
    action_params: { order: { amount, constructor: null, $typeName: "google.protobuf.BoolValue" } },
  });
  expect(decide(order(5), { safeguards }).decision).toBe("allow");
  expect(decide(order(500), { safeguards }).findings).toMatchObject([
    { rule: "big", decision: "block", serious: true },
  ]);
});
