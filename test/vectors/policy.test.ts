import { assessMargin, climbLadder, coherenceBand } from "@unitares/policy/model";
import { classifyBasin } from "@unitares/state-estimation/model";
import { expect, test } from "vitest";
import { z } from "zod";
import { near, vectors } from "./vectors.ts";

test.for(vectors.margin.cases)("margin %#", ({ in: given, out }) => {
  const history = Array.from({ length: given.history_length }, () => 0.5);
  const margin = assessMargin({
    checkIns: given.history_length,
    risk: given.risk,
    coherence: given.coherence,
    coherenceBand: coherenceBand(given.role, history),
    valence: given.V,
    voidActive: given.void_active,
    voidThreshold: given.void_threshold,
  });
  expect(margin).toEqual({
    level: out.margin,
    nearestEdge: out.nearest_edge,
    distance: near(out.distance_to_edge),
    scope: out.margin_scope,
    unmeasurableEdges: out.unmeasurable_edges ?? [],
  });
});

test.for(vectors.decision_ladder.cases)("decision ladder %#", ({ in: given, out }) => {
  const basin = classifyBasin(given, given.coherence, given.risk);
  const { action, subAction, margin } = climbLadder({
    checkIns: 12,
    risk: given.risk,
    verdict: z.enum(["safe", "caution", "high-risk"]).parse(given.verdict),
    basin,
    tier: given.tier === "hard_block" || given.tier === "soft_dampen" ? given.tier : null,
    resonant: given.resonant,
    coherence: given.coherence,
    coherenceBand: null,
    valence: given.V,
    voidActive: given.void_active,
    voidThreshold: given.void_threshold,
    priorRisk: given.latest_phi_risk,
  });
  expect({
    action,
    sub_action: subAction,
    basin,
    margin: margin.level,
    nearest_edge: margin.nearestEdge,
  }).toEqual(out);
});
