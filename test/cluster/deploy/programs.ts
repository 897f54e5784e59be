import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const DEPLOY = fileURLToPath(new URL("../../../deploy", import.meta.url));
export const CHART = `${DEPLOY}/helm/unitares`;

/** Runs a program to its end and returns its output. A failure carries what it wrote to standard error. */
export async function run(
  program: string,
  args: readonly string[],
  { input, env }: { input?: string; env?: NodeJS.ProcessEnv } = {},
): Promise<string> {
  const running = promisify(execFile)(program, args, {
    env: { ...process.env, ...env },
    maxBuffer: 2 ** 26,
  });
  running.child.stdin?.on("error", () => {}).end(input);
  const { stdout } = await running.catch((cause: NodeJS.ErrnoException) => {
    if (cause.code !== "ENOENT") throw cause;
    throw new Error(
      `${program} is not on PATH. test/cluster/deploy/tools.yaml says how to install it.`,
    );
  });
  return stdout;
}
