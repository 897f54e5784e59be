import {
  checksum,
  isObserved,
  isSuccess,
  type Outcome,
  type Reading,
  type ToolResult,
} from "@unitares/contracts";
import { pushWindow } from "../model/index.ts";
import type { Trial } from "./trial.ts";

export type CountedResult = NonNullable<Reading["results"]>[number];

const REMEMBERED_CLAIMS = 16;
const REMEMBERED_OUTCOMES = 16;

/** What is needed to count each result once, and against the right claim, by whichever way it comes. */
export interface Reports {
  /** The confidence of the latest check-ins in thousandths, oldest first. */
  readonly claims: readonly (number | null)[];
  /** Checksums of the results that were attached to the latest check-in. */
  readonly attached: readonly string[];
  /** Outcomes recorded since then. */
  readonly recorded: readonly Pick<ToolResult, "bad" | "tool" | "prediction">[];
}

const NONE: readonly never[] = [];
export const NO_REPORTS: Reports = { claims: NONE, attached: NONE, recorded: NONE };

export function noteCheckIn(
  { claims }: Reports,
  confidence: number | undefined,
  attached: readonly string[] = NONE,
): Reports {
  return {
    claims: pushWindow(
      claims,
      confidence === undefined ? null : Math.round(1000 * confidence),
      REMEMBERED_CLAIMS,
    ),
    attached,
    recorded: NONE,
  };
}

export function noteOutcome(
  reports: Reports,
  { bad, tool = "", prediction, grade }: Outcome,
): Reports {
  if (!bad && grade !== "tool_observed") return reports;
  const recorded = pushWindow(reports.recorded, { bad, tool, prediction }, REMEMBERED_OUTCOMES);
  return { ...reports, recorded };
}

/** Undefined for an outcome that is neither a success nor a failure. */
export function trialOfOutcome(outcome: Outcome, stated: number | undefined): Trial | undefined {
  const { type, grade, binding, confidence } = outcome;
  if (!outcome.bad && !isSuccess(outcome)) return undefined;
  const predicted = binding === "registry";
  return {
    success: !outcome.bad,
    observed: isObserved(grade),
    test: type === "test_passed" || type === "test_failed",
    predicted,
    outside: grade === "substrate_observed" || grade === "externally_verified",
    attached: false,
    // A confidence given after the event cannot take back the one that was given before it.
    claim: predicted || stated === undefined ? confidence : Math.max(confidence ?? 0, stated),
    tool: outcome.tool,
    action: outcome.step,
  };
}

export function trialOfResult({
  bad,
  test,
  prediction,
  confidence,
  tool,
  step,
}: CountedResult): Trial {
  return {
    success: !bad,
    observed: true,
    test: test === true,
    predicted: prediction !== undefined,
    outside: false,
    attached: true,
    claim: confidence,
    tool,
    action: step,
  };
}

/** The results that are news, each with the confidence that it tests, and checksums of them all. */
export function countResults(
  reports: Reports,
  results: readonly ToolResult[],
  checkIn: { readonly prediction: number; readonly confidence: number | undefined },
): { counted: CountedResult[]; attached: string[] } {
  const attached = results.map((result) => checksum(JSON.stringify(result)));
  const resent = overlap(reports.attached, attached);
  const recorded = [...reports.recorded];
  const fresh = results.filter((result, at) => {
    const repeated =
      result.prediction !== undefined && reports.attached.includes(attached[at] ?? "");
    if (at < resent || repeated) return false;
    const twin = recorded.findIndex((outcome) => isSameReport(outcome, result));
    return twin < 0 || recorded.splice(twin, 1).length === 0;
  });

  const counted = fresh.map((result, at): CountedResult => {
    const age = checkIn.prediction - (result.prediction ?? checkIn.prediction);
    const claim = age > 0 ? reports.claims.at(-age) : undefined;
    if (claim !== undefined)
      return { ...result, confidence: claim === null ? undefined : claim / 1000 };
    // The check-in's confidence is about how the work ended, not about attempts that it outlived.
    const outlived = fresh.some(
      ({ tool, bad }, later) => later > at && tool === result.tool && !bad,
    );
    return {
      ...result,
      prediction: undefined,
      confidence: outlived ? undefined : checkIn.confidence,
    };
  });
  return { counted, attached };
}

function isSameReport(outcome: Reports["recorded"][number], result: ToolResult): boolean {
  if (outcome.bad !== result.bad) return false;
  const bothNamed = outcome.prediction !== undefined && result.prediction !== undefined;
  return bothNamed ? outcome.prediction === result.prediction : outcome.tool === result.tool;
}

/**
 * How many results a client that sends a sliding window has sent before. Results that all read
 * alike overlap by chance, so it takes two or more in a list without repeats.
 */
function overlap(before: readonly string[], now: readonly string[]): number {
  const start = before.indexOf(now[0] ?? "");
  const length = before.length - start;
  if (start < 0 || length < 2 || length >= now.length || new Set(now).size < now.length) return 0;
  return before.slice(start).every((sum, at) => sum === now[at]) ? length : 0;
}
