import { areAlike, type Evidence } from "@unitares/contracts";
import { clamp, newest, pushWindow } from "../model/index.ts";
import type { Trial } from "./trial.ts";

const PAUSE_AFTER = 7;
/** For one step, word for word, by an agent that has not said that failure is likely. */
const BLATANT_PAUSE_AFTER = 5;
const EXPECTS_FAILURES_BELOW = 0.75;
const GUIDE_AFTER = 4;
/** Failures that go uncounted while it is unclear whether a fingerprint names a step at all. */
const GRACE = 3;
const LONGEST_CYCLE = 3;
const REMEMBERED_FAILURES = 12;
const REMEMBERED_ROUTINES = 12;
/** Variety grows while under a third of successes are worded like the one before. */
const VARIETY = { gain: 1, loss: 2, enough: 4, most: 12 };

/** A step has two names: the text of its check-in, and the command that failed. Either can repeat. */
export interface Loop {
  /** Fingerprints of the failures since the last progress. */
  readonly texts: readonly string[];
  readonly actions: readonly string[];
  /** The tool that failed last. */
  readonly tool?: string | undefined;
  /** The actions come from summaries of results, which may say no more than "failed". */
  readonly summarised?: boolean;
  /** The agent has overcome a failure, so a summary that says no more than that is now a routine. */
  readonly seasoned?: boolean;
  /**
   * Steps that have succeeded, or whose failure was overcome. An agent on hard work that always
   * words it the same way fails in streaks too, and this is what tells it from one that is stuck.
   */
  readonly routines: readonly string[];
  /** The agent was paused, and has not succeeded since. */
  readonly resumed?: true | undefined;
  /** The text of the latest success, and how steadily successes have differed from the one before. */
  readonly wording?: { readonly latest: string; readonly variety: number } | undefined;
}

export const NO_LOOP: Loop = { texts: [], actions: [], routines: [] };

export function noteFailure(
  loop: Loop,
  { tool, attached }: Trial,
  step: { text: string | undefined; action: string | undefined },
): Loop {
  const extend = (run: readonly string[], failure: string | undefined) =>
    failure === undefined ? run : pushWindow(run, failure, REMEMBERED_FAILURES);
  return {
    texts: extend(loop.texts, step.text),
    actions: extend(loop.actions, step.action),
    tool,
    summarised: attached,
    seasoned: loop.seasoned,
    routines: loop.routines,
    wording: loop.wording,
    resumed: loop.resumed,
  };
}

/** `worded` is the text that probably goes with the success, and `text` the one that surely does. */
export function noteSuccess(
  loop: Loop,
  { tool, action }: Trial,
  { text, worded }: { text: string | undefined; worded: string | undefined },
): Loop {
  const elsewhere = tool !== undefined && loop.tool !== undefined && tool !== loop.tool;
  // Another tool succeeding at what it has done before is part of the cycle, and no progress.
  if (elsewhere && loop.routines.includes(action ?? text ?? "")) return loop;
  const overcome = elsewhere ? [] : [loop.texts.at(-1), loop.actions.at(-1)];
  const seasoned = loop.seasoned || overcome[1] !== undefined;
  let { routines } = loop;
  for (const step of [...overcome, text, action]) {
    if (step === undefined || routines.at(-1) === step) continue;
    routines = pushWindow(
      routines.filter((known) => known !== step),
      step,
      REMEMBERED_ROUTINES,
    );
  }
  const wording = worded === undefined ? loop.wording : noteWording(loop.wording, worded);
  return { texts: NO_LOOP.texts, actions: NO_LOOP.actions, seasoned, routines, wording };
}

function noteWording(wording: Loop["wording"], latest: string): Loop["wording"] {
  const change = latest === wording?.latest ? -VARIETY.loss : VARIETY.gain;
  return { latest, variety: clamp((wording?.variety ?? 0) + change, 0, VARIETY.most) };
}

export function withoutTexts(loop: Loop): Loop {
  return loop.texts.length === 0 ? loop : { ...loop, texts: NO_LOOP.texts };
}

/** A resumed agent is still guided, and has a few more tries at most. */
export function loopOnProbation(loop: Loop): Loop {
  const { texts, actions } = loop;
  return {
    ...loop,
    texts: newest(texts, GUIDE_AFTER),
    actions: newest(actions, GUIDE_AFTER),
    resumed: true,
  };
}

export function loopEvidence(loop: Loop, stated: number | undefined): Evidence | undefined {
  const { texts, actions, summarised, seasoned, routines } = loop;
  if (texts.length < GUIDE_AFTER && actions.length < GUIDE_AFTER) return undefined;
  // Until an agent has succeeded once, wordings that are merely alike may just be how it writes.
  const proven = routines.length > 0;
  const forewarned = stated !== undefined && stated < EXPECTS_FAILURES_BELOW;
  const found = [texts, summarised && !seasoned ? actions.slice(GRACE) : actions].flatMap((run) => {
    const lenient = proven || loop.resumed ? run : run.slice(GRACE);
    // One agent in 270 that honestly expects to fail 45% of the time begins with seven failures.
    const exact = longestLoop(forewarned ? lenient : run, routines, areEqual);
    const alike = longestLoop(lenient, routines, areAlike);
    const blatant = proven && !forewarned && exact.cycle === 1;
    return [
      evidenceOf(exact, blatant ? BLATANT_PAUSE_AFTER : PAUSE_AFTER),
      evidenceOf(alike, PAUSE_AFTER),
    ];
  });
  found.push(evidenceOf(outOfCharacter(loop), PAUSE_AFTER));
  return found.filter(({ trials }) => trials >= GUIDE_AFTER).sort((a, b) => b.level - a.level)[0];
}

/** An agent that words each step anew is stuck when it repeats one, even one that once worked. */
function outOfCharacter({ texts, wording }: Loop) {
  const text = texts.at(-1);
  const applies = wording && wording.variety >= VARIETY.enough && text !== wording.latest;
  const trials = applies ? texts.length - 1 - texts.findLastIndex((other) => other !== text) : 0;
  return { trials, cycle: 1 };
}

function evidenceOf(
  { trials, cycle }: ReturnType<typeof longestLoop>,
  pauseAfter: number,
): Evidence {
  const level = Math.floor((1000 * trials) / pauseAfter) / 1000;
  return { signal: "loop", lane: "all", level, trials, passed: 0, cycle };
}

function areEqual(first: string, second: string): boolean {
  return first === second;
}

/** The longest tail of `run` made of at most three steps, each of which occurs twice or more. */
function longestLoop(run: readonly string[], routines: readonly string[], same: typeof areAlike) {
  let steps: string[][] = [];
  let longest = { trials: 0, cycle: 0 };
  for (const [age, failure] of run.toReversed().entries()) {
    const isThis = (other: string) => same(failure, other);
    if (routines.some(isThis)) break;
    // A wording that is like two others shows that all three are one step.
    const alike = steps.filter((wordings) => wordings.some(isThis));
    steps = [...steps.filter((wordings) => !alike.includes(wordings)), [failure, ...alike.flat()]];
    const repeating = steps.length <= LONGEST_CYCLE && steps.every(({ length }) => length > 1);
    if (repeating) longest = { trials: age + 1, cycle: steps.length };
  }
  return longest;
}
