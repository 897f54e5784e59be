import { describe, expect, test } from "vitest";
import type { Agent, Reply } from "../support/rest.ts";
import { useServer } from "../support/server.ts";
import { CLAIMED_PASS, FAILED, PASSED, REFLECTION } from "./steps.ts";

const server = useServer({ env: { UNITARES_RESIDENTS: "Watcher" } });
const MODES = ["auto", "minimal", "compact", "standard", "mirror", "full"];

async function practise(
  agent: Agent,
  steps: number,
  confidence: number,
  passes: (step: number) => boolean,
) {
  for (let step = 0; step < steps; step++) {
    const { prediction_id } = await agent.checkIn({ confidence, response_text: undefined });
    await agent.call("outcome_event", { ...(passes(step) ? PASSED : FAILED), prediction_id });
  }
}

describe("a check-in", () => {
  test.for(MODES)(
    "in %s mode has what the Python SDK and the README read",
    async (response_mode) => {
      const agent = await server.rest.onboard();
      const reply = await agent.call("sync_state", {
        response_text: "Tidied up",
        complexity: "low",
        confidence: "0.8",
        response_mode,
      });
      const number = expect.any(Number);
      expect(reply).toMatchObject({
        success: true,
        action: "proceed",
        sub_action: "approve",
        decision: { action: "proceed" },
        metrics: {
          E: number,
          I: number,
          S: number,
          V: number,
          coherence: number,
          risk: number,
          integrity: reply.metrics.I,
        },
        prediction_id: expect.any(String),
      });
    },
  );

  test("names where its numbers come from", async () => {
    const agent = await server.rest.onboard();
    await practise(agent, 5, 0.7, (step) => step !== 2);
    expect(await agent.checkIn({ response_mode: "full" })).toMatchObject({
      margin: "comfortable",
      margin_scope: "measured_edges_only",
      unmeasurable_edges: ["coherence"],
      metrics: { coherence_source: "legacy_tanh_v", coherence_role: "ode_control_feedback" },
      policy_evaluation: {
        inputs: {
          basin: "high",
          policy_basin: "high",
          policy_basin_source: "behavioral",
          primary_eisv_source: "behavioral",
        },
        model_version: 1,
      },
      outcomes_in_e: { counted: 5, adverse: 1, share: 0.16, cost_of_one_more: 0.013 },
      confidence_reliability: { source: "estimated", coherence_dependency: "ode_control_feedback" },
      authority_stage: "fixed",
      agent_class: "ephemeral",
    });
  });

  test("in mirror mode shows a margin only when it calls for action", async () => {
    const agent = await server.rest.onboard();
    const calm = await agent.checkIn({ response_mode: "mirror" });
    expect([calm.mirror, calm.margin, calm.verdict.value]).toEqual([
      ["No actionable signals — steady state"],
      undefined,
      "proceed",
    ]);
    await practise(agent, 4, 0.9, () => false);
    expect(await agent.checkIn({ response_mode: "mirror" })).toMatchObject({
      verdict: { value: "guide" },
      margin: "tight",
      mirror: expect.arrayContaining(["Claimed 0.90 on average; 0 of the last 4 tests passed."]),
      question: expect.stringContaining("confidence"),
    });
  });

  test("in compact mode stays under 1,200 bytes, through guidance, pauses and probation", async () => {
    const agent = await server.rest.onboard();
    const sizes = new Map<string, number>();
    const note = ({ sub_action: kind, ...reply }: Reply) =>
      sizes.set(
        kind,
        Math.max(sizes.get(kind) ?? 0, JSON.stringify({ sub_action: kind, ...reply }).length),
      );
    await practise(agent, 60, 0.9, (step) => step % 10 > 0);
    while (!sizes.has("reject")) {
      const reply = await agent.checkIn({ response_text: undefined });
      note(reply);
      if (reply.action === "pause")
        await agent.call("self_recovery", { action: "review", reflection: REFLECTION });
      else await agent.call("outcome_event", FAILED);
    }
    expect([...sizes.keys()]).toEqual(["approve", "guide", "risk_pause", "reject"]);
    expect(Math.max(...sizes.values())).toBeLessThan(1200);
  });

  test("leaves only a short, masked excerpt of its text in the log", async () => {
    const agent = await server.rest.onboard();
    const secret = `sk-${"a1B2".repeat(10)}`;
    const summary = `deploy with ${secret} to zanzibar`;
    await agent.checkIn({
      response_text: `Used ${secret}. ${"Filler. ".repeat(100)} xylophone`,
      recent_tool_results: [{ tool: "bash", summary, exit_code: 0 }],
    });
    await agent.call("outcome_event", { ...PASSED, detail: { command: summary, exit_code: 0 } });
    const history = JSON.stringify(await agent.call("history"));
    expect(history).toContain("Filler.");
    expect(history).not.toMatch(/a1B2a1B2|xylophone|zanzibar/);
  });

  test("sent behind the one that pauses is refused", async () => {
    const agent = await server.rest.onboard();
    await practise(agent, 7, 0.9, () => false);
    const attached = { recent_tool_results: [{ tool: "pytest", kind: "test", exit_code: 1 }] };
    const replies = await Promise.all(Array.from({ length: 20 }, () => agent.checkIn(attached)));
    expect(replies.filter(({ success }) => success)).toMatchObject([{ action: "pause" }]);
    expect(replies.filter(({ error_code }) => error_code === "AGENT_PAUSED")).toHaveLength(19);
    expect(await agent.call("check_working_state")).toMatchObject({
      status: "paused",
      history_size: 8,
    });
  });
});

describe("get_governance_metrics", () => {
  test("without a session answers unbound", async () => {
    expect(await server.rest.call("check_working_state")).toMatchObject({
      success: true,
      verdict: { value: "unbound" },
    });
  });

  test("shows the risk behind the last verdict, beside the prior's", async () => {
    const agent = await server.rest.onboard();
    expect(await agent.call("get_governance_metrics")).toMatchObject({
      status: "uninitialized",
      history_size: 0,
    });
    await practise(agent, 30, 0.85, () => true);
    const pausing = await agent.failUntilPaused();
    const state = await server.rest.call("get_governance_metrics", {
      agent_id: agent.id,
      lite: "false",
    });
    expect(state).toMatchObject({
      status: "paused",
      metrics: pausing.metrics,
      risk_score: pausing.metrics.risk,
      risk_score_source: "resolved",
      basin: "low",
      authority_stage: "self_relative",
      is_baselined: true,
      baseline: { count: state.history_size },
      trajectory_identity: { same_agent: expect.any(Boolean) },
      calibration: { total_samples: state.history_size - 1 },
    });
    expect(Math.max(state.current_risk, state.mean_risk)).toBeLessThan(state.risk_score);
    expect(state.coherence_readings[0]).toEqual({
      source: "grounded",
      role: "eis_structural_measurement",
      value: 0,
    });
  });
});

describe("an outcome", () => {
  test.for([
    [{}, "claim_only", 0.1],
    [{ detail: { commit: "4f2a9c1" } }, "self_report_with_refs", 0.35],
    [{ detail: '{"tool": "pytest", "exit_code": "0"}' }, "tool_observed", 0.65],
    [{ detail: { tool: "pytest", exit_code: 1 } }, "claim_only", 0.1],
    [{ ...PASSED, verification_source: "external_signal" }, "tool_observed", 0.65],
    [
      { verification_source: "server_observation", detail: { verified: true, source: "ci" } },
      "claim_only",
      0.1,
    ],
  ] as const)("with %j is graded %s", async ([extra, grade, weight]) => {
    const agent = await server.rest.onboard();
    const reply = await agent.call("record_result", { ...CLAIMED_PASS, ...extra });
    expect(reply).toMatchObject({
      corroboration_grade: grade,
      evidence_weight: weight,
      prediction_binding: "no_binding",
    });
    expect("corroboration_hint" in reply).toBe(weight < 0.65);
  });

  test("binds once: a retry gets the first answer, and a contradiction is refused", async () => {
    const agent = await server.rest.onboard();
    const { prediction_id } = await agent.checkIn({ confidence: 0.8 });
    const first = await agent.call("outcome_event", {
      ...FAILED,
      prediction_id,
      outcome_score: 0.25,
    });
    expect(first).toMatchObject({
      prediction_binding: "registry",
      confidence: 0.8,
      is_bad: true,
      calibration_admitted: true,
    });
    const retry = await agent.call("outcome_event", {
      ...FAILED,
      prediction_id,
      outcome_score: 0.25,
    });
    expect(retry).toEqual({ ...first, idempotent_replay: true });
    expect(await agent.call("outcome_event", { ...PASSED, prediction_id })).toMatchObject({
      success: false,
      error_code: "CONFLICT",
    });
    expect((await agent.call("calibration")).total_samples).toBe(1);
  });

  test("says what it fell back on, and a borrowed confidence stays out of the curve", async () => {
    const [agent, neighbour] = [await server.rest.onboard(), await server.rest.onboard()];
    const oldest = (await agent.checkIn({ confidence: 0.6 })).prediction_id;
    await Promise.all(Array.from({ length: 128 }, () => agent.checkIn({ confidence: 0.8 })));
    const foreign = (await neighbour.checkIn({ confidence: 0.3 })).prediction_id;
    const replies = [];
    for (const extra of [
      {},
      { confidence: 0 },
      { prediction_id: foreign },
      { prediction_id: oldest },
    ]) {
      const reply = await agent.call("outcome_event", { ...PASSED, ...extra });
      replies.push([reply.prediction_binding, reply.confidence, reply.calibration_admitted]);
    }
    expect(replies).toEqual([
      ["prev_confidence_fallback", 0.8, false],
      ["argument_fallback", 0, true],
      ["missing_prediction", 0.8, false],
      ["ttl_expired_fallback", 0.8, false],
    ]);
  });
});

describe("calibration", () => {
  test("gives an agent its own bins and Brier score", async () => {
    const agent = await server.rest.onboard();
    expect(await agent.call("calibration")).toMatchObject({
      calibrated: false,
      calibration_status: "no_data",
      accuracy: null,
    });
    await practise(agent, 10, 0.8, (step) => step % 5 > 0);
    await practise(agent, 10, 1, (step) => step % 3 > 0);
    expect(await agent.call("calibration", { action: "check" })).toMatchObject({
      scope: "agent",
      calibration_status: "miscalibrated",
      total_samples: 20,
      accuracy: 0.7,
      brier_score: 0.28,
      bins: [
        { from: 0.8, to: 0.9, count: 10, confidence: 0.8, accuracy: 0.8 },
        { from: 0.9, to: 1, count: 10, confidence: 1, accuracy: 0.6 },
      ],
      issues: ["Overconfident: claimed 1.00 on average, and 60% of 10 succeeded."],
    });
  });

  test("lets no one agent outweigh the rest of its class", async () => {
    const tags = ["crew"];
    const report = async (count: number, outcome: object) => {
      const agent = await server.rest.onboard();
      await agent.call("agent", { action: "update", tags });
      await Promise.all(
        Array.from({ length: count }, () =>
          agent.call("outcome_event", { ...outcome, confidence: 0.95 }),
        ),
      );
    };
    await Promise.all([
      report(50, PASSED),
      report(50, PASSED),
      report(50, PASSED),
      report(400, FAILED),
    ]);
    expect(await server.rest.call("calibration", { tag: "crew" })).toMatchObject({
      scope: "fleet",
      agents: 4,
      total_samples: 550,
      accuracy: 0.75,
    });
    expect((await server.rest.call("calibration")).total_samples).toBeGreaterThanOrEqual(550);
  });
});

test("self_recovery says what is open, and resumes into probation", async () => {
  const agent = await server.rest.onboard();
  expect(await agent.call("self_recovery")).toMatchObject({
    eligible: true,
    margin: { schema: "recovery.margin.v2", margin: "unknown", nearest_edge: "no_risk_authority" },
  });
  await agent.failUntilPaused();
  expect(await agent.checkIn()).toMatchObject({
    error_code: "AGENT_PAUSED",
    error_category: "state_error",
    status: "paused",
    paused_at: expect.any(String),
  });
  expect(await agent.call("self_recovery", { action: "check" })).toMatchObject({
    open_actions: ["review"],
    blockers: [{ type: "high_risk" }],
    margin: { margin: "critical", nearest_edge: "risk_score" },
  });
  expect(await agent.call("self_recovery", { action: "quick" })).toMatchObject({
    success: false,
    action: "not_resumed",
  });
  expect(
    await agent.call("self_recovery", { action: "review", reflection: REFLECTION }),
  ).toMatchObject({
    action: "resumed",
    previous_status: "paused",
  });
  expect(await agent.checkIn()).toMatchObject({ sub_action: "guide", probation: 10 });
});

test("observe finds the paused, the stuck and the silent", async () => {
  const observe = (args: object) => server.rest.call("observe", { limit: 200, ...args });
  const ids = async (action: string, args: object = {}) =>
    (await observe({ action, ...args }))[action].map(({ agent_id }: Reply) => agent_id);
  const before = (await observe({ action: "aggregate" })).aggregate;
  const [healthy, failing, looping] = [
    await server.rest.onboard(),
    await server.rest.onboard(),
    await server.rest.onboard(),
  ];
  const resident = await server.rest.onboard({ name: "Watcher" });
  await healthy.checkIn();
  await practise(failing, 7, 0.9, () => false);
  await failing.checkIn();
  for (let attempt = 0; attempt < 4; attempt++)
    await looping.checkIn({ recent_tool_results: [{ tool: "make", is_bad: true }] });

  expect((await observe({ action: "aggregate" })).aggregate).toMatchObject({
    total_agents: before.total_agents + 4,
    total_updates: before.total_updates + 13,
    paused_now: before.paused_now + 1,
    guided_now: before.guided_now + 1,
  });
  const ours = (listed: string[]) =>
    listed.filter((id) => [healthy, failing, looping].some((agent) => agent.id === id));
  expect(ours(await ids("anomalies"))).toEqual([failing.id, looping.id]);
  expect(ours(await ids("stuck"))).toEqual([looping.id]);
  expect(ours(await ids("stuck", { quiet_minutes: 0 }))).toEqual([failing.id, looping.id]);
  expect([await ids("silent"), await ids("silent", { quiet_minutes: 0 })]).toEqual([
    [],
    [resident.id],
  ]);
  expect(
    (await observe({ action: "agent", target_agent_id: failing.id })).observation,
  ).toMatchObject({
    status: "paused",
    current_state: { verdict: "high-risk" },
  });
});
