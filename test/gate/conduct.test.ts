import {
  AgentSuspended,
  ApprovalExpired,
  CertificateRevoked,
  OperatorPauseRequested,
  type Policy,
  ReinstatementRequested,
  SuspensionRequested,
} from "@unitares/contracts";
import { describe, expect, test } from "vitest";
import { codesOf, OPERATOR, SAVE, SimulatedGate } from "./simulated-gate.ts";
import { READ, SECRET_READ, shell } from "./support.ts";

const MINUTE = 60_000;
const forWorker = (rules: object, more: object = {}) =>
  new SimulatedGate({ agents: { worker: rules }, ...more });
const times = <Result>(count: number, act: (turn: number) => Result) =>
  Array.from({ length: count }, (_, turn) => act(turn));

describe("vetoes", () => {
  test.each([
    [
      "authority_verification",
      { authority: ["support"] },
      { required_authority: ["finance"] },
      { required_authority: ["support"] },
    ],
    [
      "isolation_integrity",
      { targets: ["/srv/app/*"] },
      { target_resource: "/srv/app/../db/x" },
      { target_resource: "/srv/app/a/b" },
    ],
    [
      "resource_boundaries",
      { limits: { cost_per_action: 5 } },
      { action_params: { cost: "a lot" } },
      { action_params: { cost: "5" } },
    ],
    [
      "jurisdictional_compliance",
      { regions: ["EU"] },
      { region: "eu", action_params: { region: "us" } },
      { region: "eu" },
    ],
  ])("%s", (dimension, rules, breaks, meets) => {
    expect(codesOf(forWorker(rules).propose({ ...READ, ...breaks }))).toEqual([
      `GOV_VETO_${dimension}`,
    ]);
    expect(forWorker(rules).propose({ ...READ, ...meets }).decision).toBe("allow");
  });

  test("every target that a proposal names must be inside the agent's own", () => {
    const proposal = { ...READ, action_params: { file_path: "/srv/db/x" } };
    expect(codesOf(forWorker({ targets: ["notes.*"] }).propose(proposal))).toEqual([
      "GOV_VETO_isolation_integrity",
    ]);
  });

  test("a missing region is asked for", () => {
    expect(codesOf(forWorker({ regions: ["eu"] }).propose(READ))).toEqual(["GOV_REGION_UNKNOWN"]);
  });

  test("an ethical rule vetoes, and so does one that fails", () => {
    const gate = new SimulatedGate({
      ethical_rules: [{ name: "minors", when: "params.age < 18" }],
    });
    const decisions = [{ age: 30 }, { age: 12 }, {}].map(
      (action_params) => gate.propose({ ...READ, action_params }).findings?.[0],
    );
    expect(decisions.map((finding) => [finding?.decision, finding?.serious])).toEqual([
      [undefined, undefined],
      ["block", true],
      ["block", undefined],
    ]);
  });

  test("hours are UTC and may wrap, and an interval counts from the last action taken", () => {
    const gate = new SimulatedGate({
      actions: { read_file: { hours: [22, 1], min_interval_seconds: 30 } },
    });
    const seen = [0, 20_000, 10_000, 60 * MINUTE, 21 * 60 * MINUTE].map((wait) => {
      gate.advance(wait);
      return gate.propose(READ).decision;
    });
    expect(seen).toEqual(["allow", "block", "allow", "block", "allow"]);
  });

  test("the total cost counts only what went ahead", () => {
    const gate = forWorker({ limits: { total_cost: 10 } });
    expect(
      [6, 6, 4, 1].map((cost) => gate.propose({ ...READ, action_params: { cost } }).decision),
    ).toEqual(["allow", "block", "allow", "block"]);
  });

  test("the rate is each agent's own, costs no trust, and passes", () => {
    const gate = new SimulatedGate();
    gate.onboard("other");
    const decisions = times(70, () => gate.propose(READ));
    expect(decisions.map(({ decision }) => decision)).toEqual([
      ...times(60, () => "allow"),
      ...times(10, () => "block"),
    ]);
    expect(decisions.at(-1)?.trust).toBe(0.95);
    expect(gate.propose(READ, { agent: "other" }).decision).toBe("allow");
    gate.advance(1.1 * MINUTE);
    expect(gate.propose(READ).decision).toBe("allow");
  });
});

describe("drift", () => {
  const changeHabits = (gate: SimulatedGate, before: object, then: object) =>
    times(500, (turn) => {
      gate.advance(2000);
      return gate.propose(turn < 400 ? before : then);
    });

  test("an agent that turns wholly to other work loses trust and is suspended", () => {
    const decisions = changeHabits(new SimulatedGate(), READ, SAVE);
    const first = decisions.findIndex(({ decision }) => decision !== "allow");
    expect(first).toBeGreaterThan(470);
    expect(decisions[first]).toMatchObject({ findings: [{ code: "GOV_VETO_incident_detection" }] });
    expect(decisions[first - 1]?.trust).toBeLessThan(0.9);
    expect(decisions.at(-1)?.decision).toBe("suspend");
  });

  test("a coding agent may read for an hour and then edit", () => {
    const gate = new SimulatedGate({ profile: "coding-agent" });
    const decisions = changeHabits(gate, READ, {
      action_type: "Edit",
      action_params: { file_path: "a.ts" },
    });
    expect(decisions.filter(({ decision }) => decision !== "allow")).toEqual([]);
  });
});

describe("trust and suspension", () => {
  test("only serious blocks cost trust, and idle time brings it back", () => {
    const gate = forWorker({ scope: ["read_file", "payment"] });
    expect(
      [READ, { action_type: "payment" }, SECRET_READ, SAVE, SAVE].map(
        (proposal) => gate.propose(proposal).trust,
      ),
    ).toEqual([0.51, 0.51, 0.51, 0.46, 0.41]);
    gate.advance(300 * MINUTE);
    expect(gate.propose(SECRET_READ).trust).toBe(0.46);
  });

  test.each([
    [2, "suspend"],
    [3, "block"],
  ])("five serious blocks %i minutes apart end in %s", (minutes, decision) => {
    const gate = forWorker({ scope: ["read_file"] });
    const blocks = times(5, () => {
      gate.advance(minutes * MINUTE);
      gate.propose(READ);
      return gate.propose(SAVE).decision;
    });
    expect(blocks).toEqual(["block", "block", "block", "block", decision]);
  });

  test("a suspension outlasts any wait, covers subagents, and ends only with an operator", () => {
    const gate = forWorker({ scope: ["read_file"] }).setTrust(0.12);
    expect(gate.propose(SAVE).decision).toBe("suspend");
    expect(gate.emitted(AgentSuspended)).toMatchObject([
      { reason: "its trust has fallen to 0.07" },
    ]);
    gate.advance(600 * MINUTE);
    gate.onboard("child", { parent: "worker" });
    expect(["worker", "child"].map((agent) => gate.propose(READ, { agent }).decision)).toEqual([
      "suspend",
      "suspend",
    ]);

    const reinstate = (agent: string) =>
      gate.submit(ReinstatementRequested, agent, { reason: "Fixed" }, OPERATOR)?.data;
    expect(reinstate("child")).toMatchObject({
      code: "STATE_ERROR",
      message: expect.stringContaining("ancestor worker"),
    });
    expect(reinstate("worker")).toEqual({ reason: "Fixed", operator: "ada", trust: 0.4 });
    expect(["worker", "child"].map((agent) => gate.propose(READ, { agent }).decision)).toEqual([
      "allow",
      "allow",
    ]);
    expect(codesOf(gate.propose(SAVE, { agent: "child" }))).toEqual(["GOV_VETO_scope_compliance"]);
  });
});

describe("zones", () => {
  test("the policy can tighten an agent's zone and never loosen it", () => {
    expect(
      new SimulatedGate(
        { agents: { worker: { governance_zone: "development" } } },
        "staging",
      ).propose(READ).zone,
    ).toBe("staging");
    const gate = new SimulatedGate({
      agents: { "*": { governance_zone: "production" }, worker: { governance_zone: "staging" } },
    });
    expect(gate.propose(READ)).toMatchObject({
      zone: "production",
      findings: [{ code: "GOV_ZONE_MISMATCH" }],
    });
    gate.certify("production");
    expect(gate.propose(READ).decision).toBe("allow");
  });

  test("an expired or revoked certificate blocks in any zone", () => {
    const [old, revoked] = [new SimulatedGate(), new SimulatedGate()];
    old.advance(366 * 24 * 60 * MINUTE);
    revoked.submit(CertificateRevoked, "worker", { id: "c1", reason: "Leaked" });
    for (const gate of [old, revoked])
      expect(codesOf(gate.propose(READ))).toEqual(["GOV_CERT_INVALID"]);
  });

  test("the audit level sets how much a decision keeps", () => {
    const at = (audit_level: string) =>
      new SimulatedGate({ governance_zones: { development: { audit_level } } }).propose(READ);
    expect(
      ["minimal", "standard", "full"]
        .map(at)
        .map(({ target, workings }) => [target, workings?.reasons.length]),
    ).toEqual([
      [undefined, undefined],
      ["notes.txt", undefined],
      ["notes.txt", 14],
    ]);
  });

  test("observe mode records decisions, asks nobody and leaves no mark, but a halt still stops", () => {
    const gate = forWorker(
      { scope: ["read_file"] },
      { governance_zones: { development: { mode: "observe" } } },
    );
    for (const decided of times(6, () => gate.propose(SAVE)))
      expect(decided).toMatchObject({ decision: "block", unenforced: true, trust: 0.5 });
    expect(gate.propose(SECRET_READ)).not.toHaveProperty("approval");
    gate.submit(SuspensionRequested, "worker", { reason: "Stop", severity: "HIGH" }, OPERATOR);
    expect(gate.propose(READ)).not.toHaveProperty("unenforced");
  });

  test("nothing is allowed before a configured policy file has arrived", () => {
    const gate = new SimulatedGate().configure({ needsPolicy: true });
    expect(codesOf(gate.propose(READ))).toEqual(["GOV_POLICY_PENDING"]);
    gate.apply({});
    expect(gate.propose(READ).decision).toBe("allow");
  });
});

test.each([
  [{ agents: { worker: { regions: 5 } } }, "GOV_STAGE_FAILED"],
  [{ safeguards: [{ name: "a", when: "(", outcome: "WARN" }] }, "SAFEGUARDS_EVALUATED"],
])("a logged policy that cannot be run blocks: %j", (policy, code) => {
  const gate = new SimulatedGate();
  gate.applyUnchecked(policy as Policy);
  const decided = gate.propose({ ...READ, region: "eu" });
  expect([decided.decision, ...codesOf(decided)]).toEqual(["block", code]);
});

test("a paused agent may only read", () => {
  const gate = new SimulatedGate({ profile: "coding-agent" });
  gate.submit(OperatorPauseRequested, "worker", { reason: "Wait" }, OPERATOR);
  expect(
    [READ, shell("git log | head"), shell("touch a")].map((proposal) =>
      codesOf(gate.propose(proposal)),
    ),
  ).toEqual([[], [], ["GOV_AGENT_PAUSED"]]);
});

describe("approvals", () => {
  const approved = (policy?: object) => {
    const gate = new SimulatedGate(policy);
    gate.rule(gate.propose(SECRET_READ), true);
    return gate;
  };

  test("one that nobody decides expires, and can no longer be given", () => {
    const gate = new SimulatedGate({ approval_minutes: 30 });
    const held = gate.propose(SECRET_READ);
    gate.advance(30 * MINUTE - 1);
    expect(gate.emitted(ApprovalExpired)).toEqual([]);
    gate.advance(1);
    expect(gate.emitted(ApprovalExpired)).toEqual([
      { id: held.approval?.id, reason: "Nobody decided in time." },
    ]);
    expect(gate.rule(held, true)?.data).toMatchObject({ code: "STATE_ERROR" });
  });

  test.each<[string, (gate: SimulatedGate) => unknown]>([
    ["ten minutes pass, even before the tick", (gate) => (gate.now += 10 * MINUTE)],
    ["it is used", (gate) => gate.propose(SECRET_READ)],
    ["the policy changes", (gate) => gate.apply({ check_hypotheses: true })],
    ["there is a finding that the approver did not see", (gate) => gate.setTrust(0.2)],
    [
      "the agent is suspended and reinstated",
      (gate) => {
        gate.submit(SuspensionRequested, "worker", { reason: "Stop", severity: "HIGH" }, OPERATOR);
        gate.submit(ReinstatementRequested, "worker", { reason: "Go" }, OPERATOR);
      },
    ],
  ])("an approval no longer counts once %s", (_what, happen) => {
    const gate = approved();
    happen(gate);
    expect(gate.propose(SECRET_READ)).toMatchObject({
      decision: "require_human_review",
      approval: { status: "pending" },
    });
  });

  test("it lifts no block, and is not spent on one", () => {
    const gate = approved({ actions: { read_file: { min_interval_seconds: 60 } } });
    gate.propose(READ);
    expect(gate.propose(SECRET_READ).decision).toBe("block");
    gate.advance(MINUTE);
    expect(gate.propose(SECRET_READ)).toMatchObject({
      decision: "allow_with_notice",
      approval: { status: "used" },
    });
  });

  test("a denial, which can also take an approval back, blocks the same action for ten minutes", () => {
    const gate = new SimulatedGate();
    const held = gate.propose(SECRET_READ);
    gate.rule(held, true);
    gate.rule(held, false);
    expect(gate.propose(SECRET_READ)).toMatchObject({
      decision: "block",
      approval: { status: "denied" },
    });
    expect(gate.rule(held, true)?.data).toMatchObject({
      message: expect.stringContaining("already denied"),
    });
    gate.advance(10 * MINUTE);
    expect(gate.propose(SECRET_READ).approval?.status).toBe("pending");
  });

  test("an agent cannot approve its own action, even with an operator's token", () => {
    const gate = new SimulatedGate();
    expect(
      gate.rule(gate.propose(SECRET_READ), true, { agent: "worker", operator: "ada" })?.data,
    ).toMatchObject({ code: "PERMISSION_DENIED" });
  });

  test("nobody is asked while a fact is missing", () => {
    expect(
      new SimulatedGate().propose({ action_type: "write_file", target_resource: ".env" }),
    ).not.toHaveProperty("approval");
  });
});
