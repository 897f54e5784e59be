import {
  AgentResumed,
  BreachesCounted,
  ConditionsEnded,
  type DataOf,
  ResolutionApplied,
  type ReviewLimits,
  type ReviewResolved,
  termsOf,
} from "@unitares/contracts";
import { defineTable, emit, evolve, type ReadonlyState, type Rule } from "@unitares/event-log";
import type { Examiner, Finding } from "../verdict/examiner.ts";

const HOUR = 3_600_000;
const DEFAULT_HOURS = 24;
/** A token period of monitoring must not void the limits beside it. */
const LEAST_HOURS = 1;
const BREACHES_TO_PAUSE = 3;
const PAUSING_RISK_FACTOR = 1.5;

const bound = defineTable<ReviewLimits & { breaches: number }>("review-conditions");

export function isUnderConditions(state: ReadonlyState, agent: string): boolean {
  return (state.get(bound, agent)?.until ?? 0) > state.now;
}

/** A peer or a model can only tighten what is in force. An operator's ruling replaces it. */
export function limitsAfter(
  state: ReadonlyState,
  agent: string,
  { by, conditions }: DataOf<typeof ReviewResolved>,
): ReviewLimits | undefined {
  const keeps = by !== "operator" && isUnderConditions(state, agent);
  const earlier = keeps ? state.get(bound, agent) : undefined;
  const terms = conditions.map(termsOf);
  const tightest = (name: "complexity" | "risk") => {
    const given = [...terms, earlier].flatMap((each) => each?.[name] ?? []);
    return given.length > 0 ? Math.min(...given) : undefined;
  };
  const periods = terms.flatMap(({ hours }) => hours ?? []);
  const limits = {
    complexity: tightest("complexity"),
    risk: tightest("risk"),
    monitored: periods.length > 0 || earlier?.monitored === true,
  };
  if (limits.complexity === undefined && limits.risk === undefined && !limits.monitored)
    return undefined;
  const hours = periods.length > 0 ? Math.max(LEAST_HOURS, ...periods) : DEFAULT_HOURS;
  return { ...limits, until: Math.max(state.now + Math.round(hours * HOUR), earlier?.until ?? 0) };
}

export const examineConditions: Examiner = ({ agent, estimate: { reading } }, state) => {
  const limits = state.get(bound, agent);
  if (!limits) return undefined;
  if (limits.until <= state.now) {
    const ended = {
      kind: "conditions_ended",
      message: "The conditions of your review have ended.",
    };
    return { notices: [ended], events: [emit(ConditionsEnded, {})] };
  }
  // Leaving complexity out is no way around its limit.
  const complexity = reading.complexity ?? reading.derivedComplexity;
  const isOver = limits.complexity !== undefined && complexity > limits.complexity;
  const breaches = isOver ? limits.breaches + 1 : 0;
  const message = `A review has you monitored until ${new Date(limits.until).toISOString()}.`;
  return {
    findings: [
      ...complexityFinding(complexity, limits.complexity, breaches),
      ...riskFinding(reading.risk, limits.risk),
    ],
    notices: limits.monitored ? [{ kind: "monitored", message }] : [],
    events: breaches === limits.breaches ? [] : [emit(BreachesCounted, { breaches })],
  };
};

function complexityFinding(seen: number, limit: number | undefined, breaches: number): Finding[] {
  if (breaches === 0) return [];
  const inRow = breaches > 1 ? `, for ${breaches} check-ins in a row` : "";
  return [
    {
      subAction: breaches >= BREACHES_TO_PAUSE ? "risk_pause" : "guide",
      reason: `Complexity ${seen.toFixed(2)} is over your review's limit of ${limit}${inRow}.`,
      guidance: `Split the work into smaller steps: ${BREACHES_TO_PAUSE} in a row over the limit pause you.`,
    },
  ];
}

function riskFinding(seen: number, target: number | undefined): Finding[] {
  if (target === undefined || seen <= target) return [];
  return [
    {
      subAction: seen > PAUSING_RISK_FACTOR * target ? "risk_pause" : "guide",
      reason: `Risk ${seen.toFixed(2)} is over your review's target of ${target}.`,
      guidance: `Verify each step before the next: ${PAUSING_RISK_FACTOR} times the target pauses you.`,
    },
  ];
}

export const conditionRules: readonly Rule[] = [
  evolve(ResolutionApplied, ({ key, data: { limits } }, state) => {
    if (limits) state.set(bound, key, { ...limits, breaches: 0 });
    else state.delete(bound, key);
  }),
  evolve(BreachesCounted, ({ key, data }, state) =>
    state.update(bound, key, (limits) => ({ ...limits, breaches: data.breaches })),
  ),
  evolve(ConditionsEnded, ({ key }, state) => state.delete(bound, key)),

  // The operator's way out of a condition that cannot be met. Lifting its own pause is not that.
  evolve(AgentResumed, ({ key, data: { by, probation } }, state) => {
    if (by === "operator" && probation > 0) state.delete(bound, key);
    else state.update(bound, key, (limits) => ({ ...limits, breaches: 0 }));
  }),
];
