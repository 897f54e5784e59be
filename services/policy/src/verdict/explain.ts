import type { Evidence, Lane, Signal, SubAction } from "@unitares/contracts";
import type { Estimate, Finding } from "./examiner.ts";

type Explanation = Pick<Finding, "reason" | "guidance">;

const RESULTS: Readonly<Record<Lane, string>> = {
  outside: "CI runs passed",
  tests: "tests passed",
  all: "outcomes succeeded",
  observed: "tool-observed outcomes succeeded",
  predicted: "predictions came true",
  first: "check-ins were followed by a success",
};

const ADVICE: Readonly<Record<Signal, string>> = {
  overconfidence:
    "Lower your confidence to what the results show, and verify each step before you claim it.",
  decline:
    "Find what has changed, and take smaller steps. If the work is harder now, say so with a lower confidence.",
  failures: "Go back to the last state that worked, and take one small step that you can verify.",
  loop: "Stop retrying. Read the error, then change the approach or ask for help.",
};

export function explain(estimate: Estimate, subAction: SubAction, coherence: number): Explanation {
  const { evidence } = estimate.reading;
  const byEvidence = evidence && (subAction === "guide" || evidence.level >= 1);
  return byEvidence ? explainEvidence(evidence) : explainState(estimate, subAction, coherence);
}

export function explainEvidence({
  signal,
  lane,
  trials,
  passed,
  expected = 0,
  cycle = 1,
}: Evidence): Explanation {
  const results = `${passed} of the last ${trials} ${RESULTS[lane]}`;
  const reasons = {
    overconfidence: `Claimed ${expected.toFixed(2)} on average; ${results}.`,
    decline: `Success had been ${Math.round(100 * expected)}% or better; ${results}.`,
    failures: `${results}.`,
    loop: `The same ${cycle > 1 ? `${cycle} steps, in turn,` : "step"} failed ${trials} times in a row.`,
  };
  return {
    reason: reasons[signal],
    guidance: ADVICE[signal],
  };
}

function explainState(
  { reading, imbalance }: Estimate,
  subAction: SubAction,
  coherence: number,
): Explanation {
  const { E, I, S, V, risk } = reading;
  const [energy, integrity, entropy, valence] = [E, I, S, V].map((value) => value.toFixed(2));
  const lopsided = {
    reason: `Energy ${energy} and integrity ${integrity} are out of balance: valence is ${valence}.`,
    guidance:
      imbalance > 0
        ? "Slow down, and verify what you have done."
        : "Rest or hand off, then take on less.",
  };
  if (subAction === "void_pause") return lopsided;
  const incoherent = {
    reason: `Coherence is ${coherence.toFixed(2)}; below 0.40 pauses.`,
    guidance: lopsided.guidance,
  };
  if (subAction === "coherence_pause") return incoherent;

  const strayed = [
    I < 0.7 && {
      reason: `Integrity is ${integrity}; healthy is 0.70 or more.`,
      guidance: "Verify your last results.",
    },
    S > 0.25 && {
      reason: `Entropy is ${entropy}; healthy is 0.25 or less.`,
      guidance: "Narrow the task to one goal.",
    },
    Math.abs(imbalance) > 0.15 && lopsided,
    coherence < 0.45 && incoherent,
  ].filter((found) => found !== false);
  const tired = {
    reason: `Energy is ${energy}.`,
    guidance: "Summarise where you are, and take a smaller step.",
  };
  const found = strayed.length > 0 ? strayed : [tired];
  return {
    reason: [
      ...found.map(({ reason }) => reason),
      ...(risk >= 0.35 ? [`Risk is ${risk.toFixed(2)}.`] : []),
    ].join(" "),
    guidance: [...new Set(found.map(({ guidance }) => guidance))].join(" "),
  };
}
