import { isPause, type Signal, type Verdict } from "@unitares/contracts";

const NOTABLE_DIVERGENCE = 0.3;

const QUESTIONS: Readonly<Record<Signal, string>> = {
  overconfidence: "What is your confidence based on, and what would show that it is wrong?",
  decline: "What has changed since the work was going well?",
  failures: "What was the last step that worked, and what have you assumed since?",
  loop: "What would have to be different for the next attempt to succeed?",
};

/** Whatever the agent can act on, in plain sentences. */
export function mirrorLines(verdict: Verdict): string[] {
  const {
    reason,
    guidance,
    margin,
    nearestEdge,
    probation,
    complexity = 1,
    derivedComplexity,
  } = verdict;
  const lines = [
    reason,
    guidance,
    verdict.unenforced && "This would pause you, but your zone is in observe mode.",
    nearestEdge && `The margin is ${margin}, and the nearest edge is ${nearestEdge}.`,
    probation && `On probation: ${probation} more tool-observed successes end it.`,
    derivedComplexity - complexity > NOTABLE_DIVERGENCE &&
      `Complexity divergence: you reported ${complexity.toFixed(2)}, and the text suggests ${derivedComplexity.toFixed(2)}.`,
    ...(verdict.notices ?? []).map(({ message }) => message),
  ].filter((line) => typeof line === "string");
  return lines.length > 0 ? lines : ["No actionable signals — steady state"];
}

export function mirrorQuestion({ evidence }: Verdict): string | undefined {
  return evidence && QUESTIONS[evidence.signal];
}

/** The verdict in the words that an agent acts on. */
export function mirrorVerdict({ subAction, unenforced }: Verdict): string {
  if (subAction === "approve") return "proceed";
  if (unenforced || !isPause(subAction)) return "guide";
  return subAction === "reject" ? "reject" : "pause";
}
