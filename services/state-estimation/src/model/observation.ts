import type { Eis, Eisv } from "./eisv.ts";
import { clamp, countChanges, mean, mix, slope, unit, variance } from "./numeric.ts";
import { newest } from "./window.ts";

export const OBSERVATION_WINDOW = 10;
export const OUTCOME_WINDOW = 20;
const MIN_DECISIONS = 3;
const MIN_OUTCOMES = 3;
const DECISION_DECAY = Math.exp(-0.3);
const OUTCOME_WEIGHT = 0.2;
const OUTCOME_SPAN = 0.6;
const CONTINUITY_SHARE = 0.2;
const TOOL_SUCCESS_SHARE = 0.15;

export type ScoredOutcome = { readonly bad: boolean; readonly score: number | null };

/**
 * Histories end before this check-in, and only their last `OBSERVATION_WINDOW` entries are read
 * (`OUTCOME_WINDOW` for outcomes). Null marks a signal that is not available.
 */
export type ObservationInput = {
  /** Sub-actions. */
  readonly decisions: readonly string[];
  /** Legacy coherence. */
  readonly coherence: readonly number[];
  readonly regimes: readonly string[];
  readonly outcomes: readonly ScoredOutcome[];
  readonly calibrationError: number | null;
  readonly driftNorm: number | null;
  readonly divergence: number | null;
  readonly continuity: Eis | null;
  readonly toolErrorRate: number | null;
  readonly toolCallsPerMinute: number | null;
  readonly uniqueToolRatio: number | null;
};

/** Null until there are three decisions to read; the continuity triple stands in until then. */
export function observe(input: ObservationInput): Eis | null {
  if (input.decisions.length < MIN_DECISIONS) return null;
  const coherence = newest(input.coherence, OBSERVATION_WINDOW);
  const outcomes = newest(input.outcomes, OUTCOME_WINDOW);
  let E = observeEnergy(input, coherence, outcomes);
  let I = observeIntegrity(input, coherence, outcomes);
  let S = observeEntropy(input);
  if (input.continuity !== null) {
    E = mix(E, input.continuity.E, CONTINUITY_SHARE);
    I = mix(I, input.continuity.I, CONTINUITY_SHARE);
    S = mix(S, input.continuity.S, CONTINUITY_SHARE);
  }
  if (input.toolErrorRate !== null) E = mix(E, 1 - input.toolErrorRate, TOOL_SUCCESS_SHARE);
  if (input.toolCallsPerMinute !== null) S += 0.1 * unit((input.toolCallsPerMinute - 5) / 10);
  if (input.uniqueToolRatio !== null) I = mix(I, input.uniqueToolRatio, 0.1);
  return { E: unit(E), I: unit(I), S: unit(S) };
}

export type OutcomeInfluence = {
  readonly counted: number;
  readonly adverse: number;
  /** The outcome term's share of the energy observation. */
  readonly share: number;
  /** How much lower that observation would be after one more adverse outcome. */
  readonly costOfOneMore: number;
};

/** What outcomes contribute to `observe(input).E`; null when no adverse one counts. */
export function outcomeInfluence(input: ObservationInput): OutcomeInfluence | null {
  const outcomes = newest(input.outcomes, OUTCOME_WINDOW);
  const counted = outcomes.length;
  const adverse = countBad(outcomes);
  if (input.decisions.length < MIN_DECISIONS || counted < MIN_OUTCOMES || adverse === 0)
    return null;
  const share =
    OUTCOME_WEIGHT *
    (input.continuity === null ? 1 : 1 - CONTINUITY_SHARE) *
    (input.toolErrorRate === null ? 1 : 1 - TOOL_SUCCESS_SHARE);
  const kept = newest(outcomes, OUTCOME_WINDOW - 1);
  const worsening = (countBad(kept) + 1) / (kept.length + 1) - adverse / counted;
  return { counted, adverse, share, costOfOneMore: share * OUTCOME_SPAN * worsening };
}

/** Where the ODE's valence is pulled, from its last `OBSERVATION_WINDOW` states. */
export function valenceAnchor(odeStates: readonly Pick<Eisv, "E" | "I">[]): number {
  const gaps = newest(odeStates, OBSERVATION_WINDOW).map(({ E, I }) => E - I);
  return clamp(0.6 * slope(gaps) + 0.4 * (gaps.at(-1) ?? 0), -1, 1);
}

function isPauseDecision(decision: string): boolean {
  return decision === "reject" || decision === "cirs_block" || decision.endsWith("pause");
}

function observeEnergy(
  { decisions, divergence }: ObservationInput,
  coherence: readonly number[],
  outcomes: readonly ScoredOutcome[],
): number {
  const approval = recentApproval(newest(decisions, OBSERVATION_WINDOW));
  const level = clamp(0.3 + 2 * (mean(coherence) - 0.35), 0.3, 0.9);
  const agreement = clamp(1 - (divergence ?? 0.15), 0.3, 1);
  if (outcomes.length < MIN_OUTCOMES) return 0.4 * approval + 0.3 * level + 0.3 * agreement;
  const success = 0.3 + OUTCOME_SPAN * (1 - countBad(outcomes) / outcomes.length);
  return 0.35 * approval + 0.25 * level + 0.2 * agreement + OUTCOME_WEIGHT * success;
}

function observeIntegrity(
  { calibrationError }: ObservationInput,
  coherence: readonly number[],
  outcomes: readonly ScoredOutcome[],
): number {
  const accuracy = unit(1 - (calibrationError ?? 0.25));
  const half = Math.floor(coherence.length / 2);
  const rise = coherence.length < 4 ? 0 : mean(coherence, half) - mean(coherence, 0, half);
  const trend = clamp(0.6 + 3 * rise, 0.3, 0.9);
  const scores: number[] = [];
  for (const { score } of outcomes) if (score !== null) scores.push(score);
  if (scores.length < MIN_OUTCOMES) return 0.6 * accuracy + 0.4 * trend;
  return 0.5 * accuracy + 0.3 * trend + 0.2 * Math.max(0.3, 1 - 4 * variance(scores));
}

function observeEntropy({ regimes, driftNorm, divergence }: ObservationInput): number {
  const recent = newest(regimes, OBSERVATION_WINDOW);
  const switching = recent.length < 2 ? 0.1 : countChanges(recent) / (recent.length - 1);
  const drift = unit(1.5 * (driftNorm ?? 0.2));
  return clamp(0.4 * drift + 0.35 * switching + 0.25 * unit(divergence ?? 0.1), 0.05, 1);
}

function recentApproval(decisions: readonly string[]): number {
  let total = 0;
  let weight = 0;
  for (const decision of decisions) {
    total = total * DECISION_DECAY + decisionScore(decision);
    weight = weight * DECISION_DECAY + 1;
  }
  return total / weight;
}

function decisionScore(decision: string): number {
  if (decision === "approve" || decision === "proceed") return 1;
  if (decision === "guide") return 0.7;
  return isPauseDecision(decision) ? 0 : 0.5;
}

function countBad(outcomes: readonly ScoredOutcome[]): number {
  let bad = 0;
  for (const outcome of outcomes) if (outcome.bad) bad++;
  return bad;
}
