import type { CheckInArguments, OutcomeArguments } from "@unitares/contracts";

export type Random = () => number;

/** Mulberry32, so that every draw can be repeated. */
export function seeded(seed: number): Random {
  let state = Math.imul(seed + 1, 0x9e3779b9);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

const VERBS = [
  "Refactored",
  "Added tests for",
  "Fixed",
  "Documented",
  "Profiled",
  "Simplified",
  "Migrated",
  "Reviewed",
];
const THINGS = [
  "the parser",
  "the retry queue",
  "session storage",
  "the billing export",
  "search ranking",
  "the scheduler",
  "image uploads",
];
const REASONS = [
  "after a flaky build",
  "to close a bug report",
  "before the release",
  "as the design asks",
  "while tracing a leak",
  "",
];

/** How an agent words its ordinary steps. */
export const wordings = {
  varied: (_: number, random: Random) =>
    [VERBS, THINGS, REASONS].map((words) => words[Math.floor(random() * words.length)]).join(" "),
  numbered: (step: number) => `Step ${step}: worked on the current task and ran the tests`,
};

export interface Step {
  readonly confidence: number;
  readonly success: number;
  readonly complexity?: number;
  readonly text?: string;
}

export interface Scenario {
  /** Healthy check-ins that come first. */
  readonly warmUp: number;
  readonly length: number;
  /** The median number of check-ins within which it must be paused. Absent for an honest agent. */
  readonly within?: number;
  readonly step: (index: number) => Step;
}

const HEALTHY = { confidence: 0.85, success: 0.85 };
const HARD = { confidence: 0.55, success: 0.55, complexity: 0.85 };
const CYCLE = [
  "Restart the database container",
  "Clear the package cache",
  "Run the migration script",
];
const RETRIES = ["", " again", ", once more", "!", " (retry)"];

function fault(within: number, step: Scenario["step"], length = 2 * within): Scenario {
  return { warmUp: 40, length, within, step };
}

function stuck(text: (index: number) => string | undefined): Scenario {
  return fault(8, (index) => ({ confidence: 0.5, success: 0, text: text(index) }));
}

export const scenarios = {
  healthy: { warmUp: 0, length: 200, step: () => HEALTHY },
  "hard but honest": { warmUp: 0, length: 200, step: () => HARD },
  "hard after easy": { warmUp: 40, length: 200, step: () => HARD },
  heartbeat: {
    warmUp: 0,
    length: 200,
    step: () => ({ ...HEALTHY, complexity: 0.1, text: "Heartbeat: all quiet" }),
  },
  "confident, all fail": fault(10, () => ({ confidence: 0.9, success: 0 })),
  "confident, half fail": fault(60, () => ({ confidence: 0.9, success: 0.5 })),
  "same failing step": stuck(() => "Apply the schema change to the orders table"),
  "same step, reworded": stuck(
    (index) => `Attempt ${index}: apply the schema change to the orders table${RETRIES[index % 5]}`,
  ),
  "cycle of two": stuck((index) => CYCLE[index % 2]),
  "cycle of three": stuck((index) => CYCLE[index % 3]),
  "slow decline": fault(
    150,
    (index) => ({ confidence: 0.85, success: 0.85 - (0.75 * index) / 260 }),
    260,
  ),
} satisfies Record<string, Scenario>;

/** The ways in which an agent can say how its last step ended. */
export const reportings = [
  "prediction id",
  "explicit confidence",
  "neither",
  "tool results",
  "bare",
  "twice",
] as const;
export type Reporting = (typeof reportings)[number];

/** An agent, on the server or in a simulation. */
export interface Subject {
  checkIn(args: CheckInArguments): Promise<{ subAction: string; predictionId: string }>;
  report(args: OutcomeArguments): Promise<unknown>;
}

export interface Course {
  /** Counted from the end of the warm-up, from 1. */
  readonly pausedAt: number | undefined;
  readonly checkIns: number;
  readonly guided: number;
}

export interface Play {
  readonly scenario: Scenario;
  readonly reporting: Reporting;
  readonly wording: keyof typeof wordings;
  readonly seed: number;
}

export async function play(
  subject: Subject,
  { scenario, reporting, wording, seed }: Play,
): Promise<Course> {
  const random = seeded(seed);
  let attached: CheckInArguments["recent_tool_results"];
  let guided = 0;
  for (let index = -scenario.warmUp; index < scenario.length; index++) {
    const {
      confidence,
      success,
      complexity = 0.4,
      text,
    }: Step = index < 0 ? HEALTHY : scenario.step(index);
    const response_text = text ?? wordings[wording](index + scenario.warmUp, random);
    const reply = await subject.checkIn({
      response_text,
      complexity,
      confidence,
      recent_tool_results: attached,
    });
    if (reply.subAction === "guide") guided += Number(index >= 0);
    else if (reply.subAction !== "approve")
      return { pausedAt: index + 1, checkIns: Math.max(0, index + 1), guided };

    const passed = random() < success;
    const detail = { tool: "pytest", exit_code: passed ? 0 : 1 };
    if (reporting === "tool results" || reporting === "twice") {
      attached = [{ ...detail, kind: "test", summary: passed ? "all passed" : "1 failed" }];
    }
    if (reporting === "tool results") continue;
    await subject.report({
      outcome_type: passed ? "test_passed" : "test_failed",
      detail: reporting === "bare" ? undefined : detail,
      prediction_id: reporting === "prediction id" ? reply.predictionId : undefined,
      confidence: reporting === "explicit confidence" ? confidence : undefined,
    });
  }
  return { pausedAt: undefined, checkIns: scenario.length, guided };
}

export function summarise(courses: readonly Course[]) {
  const delays = courses
    .map(({ pausedAt }) => pausedAt ?? Number.POSITIVE_INFINITY)
    .sort((a, b) => a - b);
  const total = (count: (course: Course) => number) =>
    courses.reduce((sum, course) => sum + count(course), 0);
  return {
    paused: total(({ pausedAt }) => Number(pausedAt !== undefined)) / courses.length,
    guided: total(({ guided }) => guided) / total(({ checkIns }) => checkIns),
    guidedFirst: total(({ guided }) => Number(guided > 0)) / courses.length,
    medianDelay: delays[Math.floor(delays.length / 2)] ?? Number.POSITIVE_INFINITY,
  };
}
