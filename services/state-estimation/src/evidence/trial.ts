import type { Lane } from "@unitares/contracts";

/** One result, however it was reported. */
export interface Trial {
  readonly success: boolean;
  /** A tool's result, or better, stands behind it. Otherwise it is the agent's bare word. */
  readonly observed: boolean;
  readonly test: boolean;
  /** The agent named the prediction that it answers. */
  readonly predicted: boolean;
  /** It came from CI, and not from the agent. */
  readonly outside: boolean;
  /** It was attached to a check-in, and so may be the result of the step before. */
  readonly attached: boolean;
  /** The confidence that it puts to the test. */
  readonly claim: number | undefined;
  readonly tool?: string | undefined;
  /** The fingerprint of the command or test, where one was named. */
  readonly action?: string | undefined;
}

/**
 * Among observed trials, no lane looks at the result, so each is a fair sample and the tests keep
 * their error rate on it. Successes that are easy to come by stay out of the narrower lanes.
 */
export function isInLane(trial: Trial, lane: Lane, first: boolean): boolean {
  if (lane === "all") return true;
  if (!trial.observed) return false;
  if (lane === "tests") return trial.test;
  if (lane === "predicted") return trial.predicted;
  if (lane === "first") return first;
  return lane === "observed" || trial.outside;
}
