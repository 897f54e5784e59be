import type { Trace } from "./replay.ts";
import { auroc, type Estimate, median, type Share, share } from "./statistics.ts";

export const FOLDS = 5;
const PREFIXES = [5, 10, 20];
/** The first two verdicts come from the prior, which is the same whatever the results. */
const PRIOR_STEPS = 2;

export interface AlarmScore {
  readonly detector: string;
  /** Of the successful runs. */
  readonly falseAlarms: Share | null;
  /** Of the failed runs. */
  readonly caught: Share | null;
  /** The step at which a failed run was caught. */
  readonly delay: Estimate | null;
}

export interface Ranking {
  /** Steps seen, among the runs that go on past them; null for whole runs. */
  readonly steps: number | null;
  readonly runs: number;
  readonly auroc: Readonly<Record<string, Estimate | null>>;
}

export interface Evaluation {
  readonly runs: number;
  readonly failed: number;
  readonly tasks: number;
  readonly falseAlarmBudget: number;
  readonly alarms: readonly AlarmScore[];
  readonly rankings: readonly Ranking[];
}

/** What a detector reads after each step. It alarms once that passes its threshold. */
type Readings = (trace: Trace) => readonly number[];
type AlarmStep = (trace: Trace) => number | undefined;

const risk: Readings = ({ risks }) =>
  risks.map((value, at) => (at < PRIOR_STEPS && value < 0.35 ? 0 : value));
const stepCount: Readings = ({ risks }) => risks.map((_, at) => at + 1);

export function evaluate(given: readonly Trace[], falseAlarmBudget: number): Evaluation {
  const traces = given.map((trace, at) => ({
    ...trace,
    task: `${trace.source} ${trace.task || `run ${at}`}`,
  }));
  const tasks = [...new Set(traces.map(({ task }) => task))].sort();
  const folds = new Map(tasks.map((task, at) => [task, at % FOLDS]));
  const tuned = (readings: Readings) => crossValidated(traces, readings, falseAlarmBudget, folds);
  const detectors: Record<string, AlarmStep> = {
    pause: ({ pausedAt }) => pausedAt,
    "guide or pause": ({ guidedAt }) => guidedAt,
    "risk threshold": tuned(risk),
    "step cap": tuned(stepCount),
    "last step failed": ({ failed }) => failed.indexOf(true) + 1 || undefined,
  };
  return {
    runs: traces.length,
    failed: traces.filter(({ success }) => !success).length,
    tasks: tasks.length,
    falseAlarmBudget,
    alarms: Object.entries(detectors).map(([name, alarmStep]) =>
      scoreAlarms(name, traces, alarmStep),
    ),
    rankings: [...PREFIXES, null].map((steps) => rank(traces, steps)),
  };
}

/** Each run's threshold is set on successful runs of the same source and of other tasks. */
function crossValidated(
  traces: readonly Trace[],
  readings: Readings,
  budget: number,
  folds: ReadonlyMap<string, number>,
): AlarmStep {
  const thresholds = new Map<string, number[]>();
  for (const [source, runs] of Map.groupBy(traces, (trace) => trace.source)) {
    const peaks = runs
      .filter(({ success }) => success)
      .map((trace) => ({ fold: folds.get(trace.task), peak: peakOf(readings(trace)) }))
      .sort((first, second) => second.peak - first.peak);
    const without = (fold: number) => {
      const training = peaks.filter((each) => each.fold !== fold);
      return training[Math.floor(budget * training.length)]?.peak ?? Number.POSITIVE_INFINITY;
    };
    thresholds.set(
      source,
      Array.from({ length: FOLDS }, (_, fold) => without(fold)),
    );
  }
  return (trace) => {
    const threshold = thresholds.get(trace.source)?.[folds.get(trace.task) ?? 0] ?? 0;
    return readings(trace).findIndex((reading) => reading > threshold) + 1 || undefined;
  };
}

function scoreAlarms(detector: string, traces: readonly Trace[], alarmStep: AlarmStep): AlarmScore {
  const [onSuccessful = [], onFailed = []] = [true, false].map((success) =>
    traces.filter((trace) => trace.success === success).map(alarmStep),
  );
  const raised = (steps: (number | undefined)[]) => steps.filter((step) => step !== undefined);
  return {
    detector,
    falseAlarms: share(raised(onSuccessful).length, onSuccessful.length),
    caught: share(raised(onFailed).length, onFailed.length),
    delay: median(raised(onFailed)),
  };
}

/** Failed runs tend to be longer, so prefixes are the fair test: there, length says nothing. */
function rank(traces: readonly Trace[], steps: number | null): Ranking {
  const running = traces.filter(({ risks }) => steps === null || risks.length > steps);
  const seen = <Value>(values: readonly Value[]) => values.slice(0, steps ?? undefined);
  const sources = [...Map.groupBy(running, ({ source }) => source).values()];
  const area = (score: (trace: Trace) => number) => {
    const scored = (runs: readonly Trace[], success: boolean) =>
      runs
        .filter((trace) => trace.success === success)
        .map((trace) => ({ score: score(trace), group: trace.task }));
    return auroc(
      sources.map((runs) => ({ positives: scored(runs, false), negatives: scored(runs, true) })),
    );
  };
  return {
    steps,
    runs: running.length,
    auroc: {
      "peak risk": area((trace) => peakOf(seen(risk(trace)))),
      "step count": area(({ risks }) => seen(risks).length),
      "last step failed": area(({ failed }) => Number(seen(failed).at(-1) ?? false)),
    },
  };
}

function peakOf(readings: readonly number[]): number {
  return readings.reduce((peak, reading) => Math.max(peak, reading), 0);
}
