import {
  AgentOnboarded,
  AgentPaused,
  AgentUpdated,
  type Reading,
  StateEstimated,
  VerdictIssued,
  type Zone,
} from "@unitares/contracts";
import { defineDecider, evolve, Simulation } from "@unitares/event-log";
import { expect, test } from "vitest";
import { standingRules } from "../standing/rules.ts";
import type { Examiner, Finding } from "./examiner.ts";
import { verdictRule } from "./rule.ts";
import { changeVerdictSettings, type VerdictSettings } from "./settings.ts";

const HEALTHY: Reading = {
  E: 0.78,
  I: 0.81,
  S: 0.1,
  V: -0.03,
  coherence: 0.49,
  risk: 0.05,
  verdict: "safe",
  basin: "high",
  derivedComplexity: 0.2,
  prediction: 1,
};
const FAILING: Reading = {
  ...HEALTHY,
  risk: 0.76,
  verdict: "high-risk",
  basin: "low",
  evidence: { signal: "failures", lane: "all", level: 1.02, trials: 10, passed: 0 },
};

function given(setting: { examiners?: Examiner[]; settings?: VerdictSettings; zone?: Zone }) {
  const { examiners = [], settings = {}, zone = "staging" } = setting;
  const configure = evolve(AgentUpdated, (_, state) => changeVerdictSettings(state, settings));
  const simulation = new Simulation([
    defineDecider("policy", 1, [verdictRule(examiners), ...standingRules, configure]),
  ]);
  simulation.submit(AgentOnboarded, "a", {
    zone,
    tags: [],
    registration: "not_on_roster",
    root: "a",
  });
  simulation.submit(AgentUpdated, "a", { tags: [] });
  return (reading: Reading, grounded = 1) => {
    const state: [number, number, number, number] = [0, 0, 0, 0];
    const carry = { smoothed: state, ode: state, priorRisk: 0, tokens: 0 };
    simulation.submit(StateEstimated, "a", {
      model: 1,
      reading,
      imbalance: reading.V,
      grounded,
      carry,
    });
    return {
      verdict: simulation.emitted(VerdictIssued)[0],
      pauses: simulation.emitted(AgentPaused).length,
    };
  };
}

function finding(subAction: Finding["subAction"]): Examiner {
  return () => ({ findings: [{ subAction, reason: `Saw ${subAction}.`, guidance: "Mend it." }] });
}

test("a finding tightens a verdict, and the labels follow", () => {
  expect(given({ examiners: [finding("guide")] })(HEALTHY).verdict).toMatchObject({
    subAction: "guide",
    verdict: "caution",
    basin: "boundary",
    risk: 0.35,
  });
  expect(given({ examiners: [finding("guide"), finding("risk_pause")] })(HEALTHY)).toMatchObject({
    pauses: 1,
    verdict: {
      subAction: "risk_pause",
      verdict: "high-risk",
      basin: "low",
      margin: "critical",
      reason: "Saw risk_pause. Saw guide.",
    },
  });
});

test("a finding never loosens one", () => {
  expect(given({ examiners: [finding("guide")] })(FAILING)).toMatchObject({
    pauses: 1,
    verdict: { subAction: "risk_pause" },
  });
});

test("in observe mode a pause is recorded and the agent goes on, in that zone only", () => {
  const settings = { version: "7", observedZones: ["staging"] } as const;
  const observed = given({ settings });
  for (const checkIn of [1, 2]) {
    expect(observed(FAILING)).toMatchObject({
      pauses: 0,
      verdict: { subAction: "risk_pause", unenforced: true, policy: "1/7", checkIn },
    });
  }
  expect(given({ settings, zone: "production" })(FAILING).pauses).toBe(1);
});

test("a policy can read the basin from grounded coherence", () => {
  expect(given({})(HEALTHY, 0.2).verdict?.subAction).toBe("approve");
  expect(given({ settings: { coherence: "grounded" } })(HEALTHY, 0.2).verdict).toMatchObject({
    subAction: "basin_pause",
    reason: "Coherence is 0.20; below 0.40 pauses.",
  });
});
