import type { Command } from "commander";
import { wholeNumber } from "../options.ts";
import { printJson, printTable } from "../output.ts";

const SHOWN = 20;

interface Options {
  readonly workspace: string;
  readonly stepMs: number;
  readonly json?: boolean;
}

export function registerEvaluateGate(program: Command): void {
  program
    .command("evaluate-gate")
    .description("count the shell commands of recorded runs that the coding-agent profile passes")
    .argument("<file>", "runs as .jsonl or .jsonl.gz, in the format that evaluate reads")
    .option("--workspace <directory>", "where the commands ran", "/testbed")
    .option("--step-ms <ms>", "the time between commands", wholeNumber(0, 3_600_000), 1000)
    .option("--json", "print the result, with every held command, as JSON")
    .action(async (file: string, { workspace, stepMs, json }: Options) => {
      const { readRuns } = await import("../evaluate/read-runs.ts");
      const { tryGate } = await import("../evaluate/gate-trial.ts");
      const policy = { profile: "coding-agent" } as const;
      const trial = await tryGate(readRuns(file), { policy, workspace, stepMs });
      const { runs, commands, passed, truncated, otherTools, held } = trial;
      if (commands === 0) throw new Error(`${file} has no whole command of a bash or shell tool.`);
      if (json) return printJson({ ...trial, passRate: passed / commands });

      const rows = held
        .slice(0, SHOWN)
        .map(({ codes, command }) => [codes[0], command.slice(0, 80)]);
      if (rows.length > 0) printTable(["HELD AS", "COMMAND"], rows);
      if (held.length > SHOWN) console.log(`… and ${held.length - SHOWN} more.`);
      const rate = (Math.floor((10_000 * passed) / commands) / 100).toFixed(2);
      console.log(`${rate}% passed: ${passed} of ${commands} commands in ${runs} runs.`);
      if (truncated > 0) console.log(`${truncated} truncated commands were left out.`);
      if (otherTools > 0) console.log(`${otherTools} calls of other tools were left out.`);
    });
}
