import { type Evidence, type Lane, lanes, type Signal } from "@unitares/contracts";
import { clamp, round } from "../model/index.ts";
import { type TrackRecord, usuallyShowsProof } from "./track-record.ts";
import { isInLane, type Trial } from "./trial.ts";

/*
 * Page's CUSUM. Each test adds up the log-likelihood ratio of "succeeds far less often than
 * expected" to "succeeds as expected", and never goes below zero. While independent trials succeed
 * at the expected rate or better, it takes at least exp(threshold) of them, on average, to reach a
 * threshold (Lorden, 1971). Only trials move a sum, and time never does.
 */
export const TRIALS_PER_FALSE_PAUSE = 10_000;
const PAUSE_AT = Math.log(TRIALS_PER_FALSE_PAUSE);
const GUIDE_AT = Math.log(30);
export const GUIDE_LEVEL = GUIDE_AT / PAUSE_AT;
/** Where a resumed agent starts: guided, and half-way to the next pause. */
const HEAD_START = PAUSE_AT / 2;

/** In observe mode nothing stops a failing agent, and its way back must stay finite. */
const CEILING = 1.5 * PAUSE_AT;

/** A claim may be this much too high without counting against the agent. */
const TOLERANCE = 0.05;
const HIGHEST_EXPECTATION = 0.9;
/** A streak is measured against these rates, which make it 16 failures long, and at most 88. */
const MODEST_EXPECTATION = 0.45;
const LOWEST_EXPECTATION = 0.1;
/** With neither a claim nor a track record to go by, ten failures are a streak. */
const FIRST_EXPECTATION = 0.62;
/** Owning up to hard work lowers what is expected, but only to this share of the baseline. */
const ADMITTED_DECLINE = 0.4;

type Test = Exclude<Signal, "loop">;

/** One test on one lane, since its sum last stood at zero. */
export interface Tally {
  readonly signal: Test;
  readonly lane: Lane;
  readonly sum: number;
  readonly trials: number;
  readonly passed: number;
  /** The mean of what the trials were measured against. */
  readonly against: number;
  /** Only observed successes bring it down. */
  readonly distrusted: boolean;
}

export interface Expectations {
  /** The confidence of the latest check-in. */
  readonly stated: number | undefined;
  /** No outcome has been recorded since that check-in, so this one is what it was about. */
  readonly first: boolean;
  readonly record: TrackRecord;
}

const TESTS = lanes.flatMap((lane) => {
  // The baseline is of all trials, and says nothing of a narrower lane.
  const tests: Test[] = ["overconfidence", "failures"];
  return (lane === "all" ? [...tests, "decline" as const] : tests).map((signal) => ({
    signal,
    lane,
  }));
});

/** Only tallies above zero are kept, so a healthy agent mostly has none. */
export function addTrial(
  tallies: readonly Tally[],
  trial: Trial,
  expectations: Expectations,
): readonly Tally[] {
  if (trial.success && tallies.length === 0) return tallies;
  const next: Tally[] = [];
  for (const { signal, lane } of TESTS) {
    const open = tallies.find((tally) => tally.signal === signal && tally.lane === lane);
    const ignored = open?.distrusted && trial.success && !trial.observed;
    const counted = isInLane(trial, lane, expectations.first) && !ignored;
    const tally = counted ? advance(open ?? emptyTally(signal, lane), trial, expectations) : open;
    if (tally && tally.sum > 0) next.push(tally);
  }
  return next;
}

/** The test that caused the pause gets the head start exactly, whatever has happened since. */
export function withHeadStart(tallies: readonly Tally[], cause: Evidence | undefined): Tally[] {
  const kept = tallies.map((tally) => ({ ...tally, sum: Math.min(tally.sum, HEAD_START) }));
  if (!cause || cause.signal === "loop") return kept;
  const { signal, lane, trials, passed, expected: against = 0 } = cause;
  const isCause = (tally: Tally) => tally.signal === signal && tally.lane === lane;
  const counts = kept.find(isCause) ?? { signal, lane, trials, passed, against };
  return [{ ...counts, sum: HEAD_START, distrusted: true }, ...kept.filter((t) => !isCause(t))];
}

export function withoutBareStreak(tallies: readonly Tally[]): Tally[] {
  return tallies.filter(
    ({ signal, lane, distrusted }) => signal !== "failures" || lane !== "all" || distrusted,
  );
}

export function evidenceOf({ signal, lane, sum, trials, passed, against }: Tally): Evidence {
  const expected = signal === "failures" ? undefined : round(against, 2);
  return {
    signal,
    lane,
    level: Math.floor((1000 * sum) / PAUSE_AT) / 1000,
    trials,
    passed,
    expected,
  };
}

function emptyTally(signal: Test, lane: Lane): Tally {
  return { signal, lane, sum: 0, trials: 0, passed: 0, against: 0, distrusted: false };
}

function advance(tally: Tally, trial: Trial, expectations: Expectations): Tally {
  const hypothesis = hypothesisOf(tally, trial, expectations);
  if (!hypothesis) return tally;
  const { against, rate, share } = hypothesis;
  const ratio = trial.success ? share : (1 - share * rate) / (1 - rate);
  const sum = clamp(tally.sum + Math.log(ratio), 0, CEILING);
  const trials = tally.trials + 1;
  return {
    signal: tally.signal,
    lane: tally.lane,
    sum,
    trials,
    passed: tally.passed + Number(trial.success),
    against: tally.against + (against - tally.against) / trials,
    distrusted: tally.distrusted || sum >= distrustedFrom(tally.signal, expectations.record),
  };
}

/** An agent that has never shown proof must be able to outlive bad luck on its word alone. */
function distrustedFrom(signal: Test, record: TrackRecord): number {
  if (usuallyShowsProof(record)) return GUIDE_AT;
  return signal === "failures" ? PAUSE_AT : 0.8 * PAUSE_AT;
}

/** The `rate` of success that is expected, and the `share` of it that a failing agent keeps. */
function hypothesisOf(tally: Tally, trial: Trial, { stated, record: { baseline } }: Expectations) {
  if (tally.signal === "overconfidence") {
    // An agent that stops stating its confidence is held to what it claimed before.
    const standing = stated === undefined && tally.trials > 0 ? tally.against : undefined;
    const claim = trial.claim ?? standing;
    if (claim === undefined) return undefined;
    return { against: claim, rate: clamp(claim - TOLERANCE, 0, HIGHEST_EXPECTATION), share: 0.5 };
  }
  const claim = trial.claim ?? stated;
  const admitted = (claim ?? 1) - TOLERANCE;
  const hoped = Math.max(admitted, ADMITTED_DECLINE * (baseline ?? 0));
  if (tally.signal === "failures") {
    const most = (claim ?? baseline) === undefined ? FIRST_EXPECTATION : MODEST_EXPECTATION;
    return { against: 0, rate: clamp(hoped, LOWEST_EXPECTATION, most), share: 0 };
  }
  if (baseline === undefined) return undefined;
  return { against: baseline, rate: Math.min(baseline, hoped), share: 0.5 };
}
