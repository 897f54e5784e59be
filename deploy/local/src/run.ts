import { execFile } from "node:child_process";
import { promisify } from "node:util";

const TIME_LIMIT_MS = 300_000;

/** Runs a program to its end and returns its standard output. */
export async function run(command: string, args: string[], cwd?: string): Promise<string> {
  const { stdout } = await promisify(execFile)(command, args, { cwd, timeout: TIME_LIMIT_MS });
  return stdout.trim();
}
