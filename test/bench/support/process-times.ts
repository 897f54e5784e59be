import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { quantile } from "./load.ts";

export interface Launch {
  /** A shell's command line. */
  readonly command: string;
  readonly input?: (turn: number) => string;
  /** What its output must match for the time to count. */
  readonly prints: RegExp;
}

export const BARE_NODE: Launch = { command: `"${process.execPath}" -e 0`, prints: /^$/ };

/** The median time of each, from start to exit. They take turns, so that a busy spell slows all alike. */
export async function launchTimesMs(
  rounds: number,
  launches: readonly Launch[],
): Promise<number[]> {
  const timings = launches.map((): number[] => []);
  for (let turn = 0; turn < rounds + 2; turn++) {
    for (const [at, { command, input, prints }] of launches.entries()) {
      const given = input?.(turn);
      const started = performance.now();
      const child = spawn(command, { shell: true, stdio: ["pipe", "pipe", "inherit"] });
      child.stdin.end(given);
      const [output, [code]] = await Promise.all([text(child.stdout), once(child, "exit")]);
      timings[at]?.push(performance.now() - started);
      if (code !== 0 || !prints.test(output))
        throw new Error(`${command} ended with ${code}: ${output}`);
    }
  }
  return timings.map((each) => quantile(each.slice(-rounds), 0.5));
}
