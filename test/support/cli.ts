import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { BUILT_DASHBOARD } from "@unitares/dashboard";

const MAIN = fileURLToPath(new URL("../../libs/cli/src/main.ts", import.meta.url));

export interface CliProcess {
  readonly child: ChildProcess;
  readonly output: { stdout: string; stderr: string };
  readonly exited: Promise<number | null>;
}

/** `unitares <args>` as a real process, which sees none of the developer's own unitares settings. */
export function spawnCli(args: string[], env: NodeJS.ProcessEnv = {}): CliProcess {
  const isOurs = (name: string) =>
    /^(?:UNITARES_(?!LOG_LEVEL)|OTEL_|NATS_URL|DATABASE_URL)/.test(name);
  const inherited = Object.entries(process.env).filter(([name]) => !isOurs(name));
  const child = spawn(process.execPath, [MAIN, ...args], {
    // Naming the directory keeps each server from building the dashboard.
    env: { ...Object.fromEntries(inherited), UNITARES_DASHBOARD_DIR: BUILT_DASHBOARD, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text: string) => {
      output[stream] += text;
    });
  }
  return { child, output, exited: once(child, "close").then(([code]) => code as number | null) };
}

export async function runCli(args: string[], env?: NodeJS.ProcessEnv) {
  const { output, exited } = spawnCli(args, env);
  const code = await exited;
  return { code, ...output };
}

export interface SpawnedServer extends CliProcess {
  readonly url: string;
  /** As Ctrl-C would. Resolves with the exit code. */
  stop(): Promise<number | null>;
}

/** Runs `unitares start` and waits for the address that it prints. */
export async function spawnServer(
  dataDir: string,
  env?: NodeJS.ProcessEnv,
): Promise<SpawnedServer> {
  const started = spawnCli(["start", "--port", "0", "--data-dir", dataDir], env);
  const { child, output, exited } = started;
  const { promise, resolve, reject } = Promise.withResolvers<string>();
  child.stdout?.on("data", () => {
    const url = /running at (\S+)\n/.exec(output.stdout)?.[1];
    if (url) resolve(url);
  });
  void exited.then(() => reject(new Error(`The server did not start: ${output.stderr}`)));
  const stop = () => {
    child.kill("SIGINT");
    return exited;
  };
  return { ...started, url: await promise, stop };
}
