import { type Command, InvalidArgumentError } from "commander";
import type { Evaluation, Trace } from "../evaluate/index.ts";
import type { Estimate, Share } from "../evaluate/statistics.ts";
import { printJson, printTable } from "../output.ts";

const FORMAT = `
Each line is one run. Only "success" and "steps" are required:
  {"task_id": "t1", "source": "ci", "success": false,
   "steps": [{"text": "Run the tests", "tool": "bash", "input": "pytest", "ok": false}]}`;

export function registerEvaluate(program: Command): void {
  program
    .command("evaluate")
    .description("score the verdicts on your own labelled runs; needs no server")
    .argument("<files...>", "runs as .jsonl or .jsonl.gz")
    .option(
      "--false-alarms <percent>",
      "successful runs that a tuned threshold may alarm on",
      percentage,
      5,
    )
    .option("--json", "print the result as JSON")
    .addHelpText("after", FORMAT)
    .action(async (files: string[], options: { falseAlarms: number; json?: boolean }) => {
      const { evaluate, FOLDS, readRuns, replay } = await import("../evaluate/index.ts");
      const traces: Trace[] = [];
      let results = 0;
      for (const file of files) {
        for await (const run of readRuns(file)) {
          traces.push(replay(run));
          results += run.steps.filter(({ ok }) => typeof ok === "boolean").length;
        }
      }
      if (traces.length === 0) throw new Error(`There are no runs in ${files.join(", ")}.`);
      if (results === 0)
        throw new Error('No step has "ok": true or false, and verdicts rest on those results.');
      const evaluation = evaluate(traces, options.falseAlarms / 100);
      if (options.json) printJson(evaluation);
      else print(evaluation, FOLDS);
    });
}

function percentage(text: string): number {
  const value = Number(text.replace(/%$/, "") || Number.NaN);
  if (value >= 0 && value < 100) return value;
  throw new InvalidArgumentError("It must be a percentage from 0 to under 100.");
}

function print(
  { runs, failed, tasks, falseAlarmBudget, alarms, rankings }: Evaluation,
  folds: number,
): void {
  console.log(
    `${runs} runs of ${tasks} tasks: ${runs - failed} succeeded, ${failed} failed. Brackets are 95% intervals.\n`,
  );
  printTable(
    ["Detector", "Successful runs alarmed", "Failed runs caught", "Median step caught"],
    alarms.map(({ detector, falseAlarms, caught, delay }) => [
      detector,
      showShare(falseAlarms),
      showShare(caught),
      show(delay, String),
    ]),
  );
  console.log(
    `\n"pause" and "guide or pause" are the production verdicts. The risk threshold and the step cap are set\n` +
      `per source for ${percent(falseAlarmBudget)} false alarms, with ${folds}-fold cross-validation by task.\n`,
  );
  printTable(
    ["AUROC after", "Runs", ...Object.keys(rankings[0]?.auroc ?? {})],
    rankings.map((ranking) => [
      ranking.steps === null ? "the whole run" : `${ranking.steps} steps`,
      ranking.runs,
      ...Object.values(ranking.auroc).map((area) => show(area, (value) => value.toFixed(2))),
    ]),
  );
}

function showShare(share: Share | null): string {
  return share ? `${share.count}/${share.of} = ${show(share, percent)}` : "-";
}

function show(estimate: Estimate | null, format: (value: number) => string): string {
  return estimate
    ? `${format(estimate.value)} [${format(estimate.low)}, ${format(estimate.high)}]`
    : "-";
}

function percent(value: number): string {
  return `${(100 * value).toFixed(1)}%`;
}
