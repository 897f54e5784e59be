import { areAlike, type Evidence } from "@unitares/contracts";
import { pushWindow } from "../model/index.ts";
import { addTrial, evidenceOf, type Tally, withHeadStart, withoutBareStreak } from "./cusum.ts";
import {
  type Loop,
  loopEvidence,
  loopOnProbation,
  NO_LOOP,
  noteFailure,
  noteSuccess,
  withoutTexts,
} from "./loop.ts";
import { addToTrackRecord, NO_TRACK_RECORD, type TrackRecord } from "./track-record.ts";
import type { Trial } from "./trial.ts";

const REMEMBERED_ACTIONS = 3;

/** What a check-in says about the step that it opens. */
export interface Opening {
  /** The fingerprint of its text. */
  readonly text?: string | undefined;
  readonly stated?: number | undefined;
  readonly hooked?: true | undefined;
}

/** The latest check-in, and what has been reported since. */
interface Step extends Opening {
  /** The text of the check-in before. */
  readonly before?: string | undefined;
  readonly answered?: boolean;
  readonly failed?: true;
  readonly failedActions?: readonly string[];
  /** A bare success waits here for the next check-in, and a failure in the meantime cancels it. */
  readonly claimedSuccess?: Trial;
}

/** Everything that one agent's results say about it. It is the same at any pace. */
export interface Ledger {
  readonly tallies: readonly Tally[];
  readonly record: TrackRecord;
  readonly loop: Loop;
  readonly step: Step;
}

export const EMPTY_LEDGER: Ledger = {
  tallies: [],
  record: NO_TRACK_RECORD,
  loop: NO_LOOP,
  step: {},
};

export function beginStep(ledger: Ledger, { text, stated, hooked }: Opening): Ledger {
  const { claimedSuccess, failed } = ledger.step;
  let settled = claimedSuccess && !failed ? count(ledger, claimedSuccess) : ledger;
  // Some hooks report only failures, so a stretch without one is the only success that they show.
  if (hooked && ledger.step.hooked && !failed) {
    settled = {
      ...settled,
      tallies: withoutBareStreak(settled.tallies),
      loop: withoutTexts(settled.loop),
    };
  }
  const { tallies, record, loop } = settled;
  return { tallies, record, loop, step: { text, before: ledger.step.text, stated, hooked } };
}

export function enterTrial(ledger: Ledger, trial: Trial): Ledger {
  if (trial.observed || !trial.success) return count(ledger, trial);
  return { ...ledger, step: { ...ledger.step, claimedSuccess: trial } };
}

export function onProbation(ledger: Ledger, cause: Evidence | undefined): Ledger {
  const tallies = withHeadStart(ledger.tallies, cause);
  return { ...ledger, tallies, loop: loopOnProbation(ledger.loop) };
}

/** Strongest first, except that a proved loop leads: it explains the other failures too. */
export function weigh({ tallies, loop, step }: Ledger): Evidence[] {
  const looping = loopEvidence(loop, step.stated);
  const found = tallies.map(evidenceOf);
  if (!looping) return found.sort(byLevel);
  return looping.level >= 1 ? [looping, ...found.sort(byLevel)] : [looping, ...found].sort(byLevel);
}

function byLevel(first: Evidence, second: Evidence): number {
  return second.level - first.level;
}

function count(ledger: Ledger, trial: Trial): Ledger {
  const { record } = ledger;
  const first = trial.observed && !trial.attached && !ledger.step.answered;
  const step = first ? { ...ledger.step, answered: true } : ledger.step;
  const tallies = addTrial(ledger.tallies, trial, {
    stated: step.stated,
    first,
    record,
  });
  const counted = { tallies, record: addToTrackRecord(record, trial) };
  if (trial.success) {
    // An attached result may be that of the step before, so it cannot vouch for a new text.
    const worded = trial.attached ? step.before : step.text;
    const sure = !trial.attached || areAlike(step.text ?? "", worded ?? "");
    const loop = noteSuccess(ledger.loop, trial, { text: sure ? worded : undefined, worded });
    return { ...counted, loop, step };
  }

  // Several things failing in one step are one attempt. The same command failing twice is two.
  const { action } = trial;
  const { failed, failedActions = [] } = step;
  const again = action !== undefined && failedActions.includes(action);
  // A hook words every check-in alike, so its text names a step only when nothing else does.
  const text = failed || (step.hooked && action) ? undefined : step.text;
  return {
    ...counted,
    loop: noteFailure(ledger.loop, trial, { text, action: !failed || again ? action : undefined }),
    step: {
      ...step,
      failed: true,
      failedActions:
        action && !again ? pushWindow(failedActions, action, REMEMBERED_ACTIONS) : failedActions,
    },
  };
}
