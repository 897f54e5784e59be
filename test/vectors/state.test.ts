import { extractTextFeatures } from "@unitares/contracts";
import * as model from "@unitares/state-estimation/model";
import { describe, expect, test } from "vitest";
import { eis, eisv, near, nearRounded, row, vectors } from "./vectors.ts";

test.for(vectors.text_features.cases)("text features %#", ({ in: given, out }) => {
  const { derived, divergence, continuity } = model.readComplexity({
    text: extractTextFeatures(given.text.repeat(given.repeat)),
    taskType: given.task_type,
    reported: given.reported_complexity,
    secondsSincePrevious: given.seconds_since_previous,
    sameSession: given.same_session,
    tools: null,
    previousDerived: null,
  });
  expect({
    derived_complexity: derived,
    divergence,
    continuity_E: continuity.E,
    continuity_I: continuity.I,
    continuity_S: continuity.S,
  }).toEqual(near(out));
});

test.for(vectors.observations.cases)("observations %#", ({ in: given, out }) => {
  const seen = model.observe({
    decisions: given.decisions,
    coherence: given.legacy_coherence,
    regimes: given.regimes,
    outcomes: given.outcomes ?? [],
    calibrationError: given.calibration_error,
    driftNorm: given.drift_norm,
    divergence: given.divergence,
    continuity: given.continuity && eis(given.continuity),
    toolErrorRate: given.tool_error_rate,
    toolCallsPerMinute: given.tool_calls_per_minute,
    uniqueToolRatio: given.unique_tool_ratio,
  });
  const states = given.ode_E.map((E, at) => ({ E, I: given.ode_I[at] ?? Number.NaN }));
  expect(
    seen && { E_obs: seen.E, I_obs: seen.I, S_obs: seen.S, V_anchor: model.valenceAnchor(states) },
  ).toEqual(near(out));
});

function afterObserving(observations: readonly number[][]) {
  let state = model.INITIAL_BEHAVIORAL_STATE;
  let baseline = model.EMPTY_BASELINE;
  const states = observations.map((observation, at) => {
    state = model.smooth(state, eis(observation), at + 1);
    baseline = model.addToBaseline(baseline, state);
    return state;
  });
  const baselined = model.authorityStage(observations.length) === "self_relative";
  return { state, states, baseline, z: baselined ? model.zScores(baseline, state) : null };
}

const sequence = vectors.ema_welford_sequence.cases;
test.for(sequence)("smoothing and baseline %#", ({ in: given, out }) => {
  const { state, baseline, z } = afterObserving(
    sequence.slice(0, given.n).map((step) => step.in.obs_EIS),
  );
  const actual = {
    EISV: row(state),
    mean: row(baseline.mean),
    std: row(model.baselineSpread(baseline)),
    z: z === null ? [0, 0, 0, 0] : row(z),
    baseline_confidence: model.baselineConfidence(given.n),
  };
  // Some rows record only the state.
  expect(actual).toEqual(near({ ...actual, ...out }));
});

describe.for(["risk_fixed_stage", "risk_baselined_stage"] as const)("%s", (group) => {
  test.for([...vectors[group].cases])("case %#", ({ in: given, out }) => {
    const { state, states, z } = afterObserving(
      given.runs.flatMap((run) => Array.from({ length: run.times }, () => run.obs_EIS)),
    );
    const assessment = model.assessRisk({
      state,
      z,
      taskType: given.task_type,
      rho: given.rho,
      continuityEnergy: given.continuity_energy,
      improving: model.isImproving(states),
    });
    const zeros = { low_E: 0, low_I: 0, high_S: 0, high_V: 0, adversarial_rho: 0, high_CE: 0 };
    const components = Object.entries({ ...zeros, ...out.components }).map(([name, value]) => [
      name,
      nearRounded(value),
    ]);
    expect({ EISV: row(state), ...assessment }).toEqual({
      ...out,
      EISV: near(out.EISV),
      risk: nearRounded(out.risk),
      components: Object.fromEntries(components),
    });
  });
});

test.for(vectors.basin.cases)("basin %#", ({ in: given, out }) => {
  expect(model.classifyBasin(given, given.coherence, given.risk)).toBe(out);
});

test.for(vectors.ode_step.cases)("ODE step %#", ({ in: given, out }) => {
  let state = eisv(given.EISV);
  for (let step = 0; step < given.steps; step++) {
    state = model.stepOde(state, {
      dt: given.dt,
      driftNorm: Math.hypot(...given.drift),
      complexity: given.complexity,
      lambda1: given.lambda1,
      delta: given.delta,
      overconfidencePenalty: given.overconfidence_penalty,
      setpoint: given.setpoint,
      anchor: given.anchor_EISV && eisv(given.anchor_EISV),
    });
  }
  expect({ EISV: row(state) }).toEqual(near(out));
});

test.for(vectors.phi_prior.cases)("prior %#", ({ in: given, out }) => {
  const input = { state: eisv(given.EISV), driftNorm: Math.hypot(...given.drift) };
  const prior = model.assessPrior({ ...input, checkIns: 1, stepLength: 0, setpoint: 0 });
  expect(prior).toEqual(near(out));
});

test.for(vectors.grounded_coherence.cases)("grounded coherence %#", ({ in: given, out }) => {
  expect({
    coherence: model.groundedCoherence(eis(given.EIS), model.classProfile(given.agent_class)),
    setpoint: model.entropySetpoint(given.agent_class),
  }).toEqual(near(out));
});

test.for(vectors.omitted_confidence.cases)("omitted confidence %#", ({ in: given, out }) => {
  const states = given.ode_history_EISV.map(eisv);
  expect(model.estimateOmittedConfidence(states, null)).toEqual(near(out));
});

function signatureOf(agent: { ode_history_EISV: number[][]; decisions: string[] }) {
  const states = agent.ode_history_EISV.map(eisv);
  return model.trajectorySignature({
    checkIns: states.length,
    states,
    decisions: agent.decisions,
    dips: states.map(({ V }) => model.legacyCoherence(V)).reduce(model.trackDips, model.NO_DIPS),
    preferences: null,
  });
}

test.for(vectors.trajectory_similarity.cases)("trajectory similarity %#", ({ in: given, out }) => {
  const a = signatureOf(given.a);
  const b = signatureOf(given.b);
  expect({ similarity: a && b && model.trajectorySimilarity(a, b) }).toEqual(near(out));
});
