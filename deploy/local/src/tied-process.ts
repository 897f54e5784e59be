import { type SpawnOptions, spawn } from "node:child_process";
import { createInterface } from "node:readline";

export type TiedProcess = {
  pid: number;
  /** Settles once the process has ended and its output has been read. */
  ended: Promise<void>;
  /** The last lines of standard error, for explaining a failure. */
  recentOutput(): string;
  /** Settles at the first line of standard error that matches; fails if the process ends first. */
  waitForLine(pattern: RegExp): Promise<void>;
  onLine(listener: (line: string) => void): void;
  /** Sends the signal, then SIGKILL if the process is still there after a grace period. */
  stop(signal: NodeJS.Signals): Promise<void>;
};

type Options = Pick<SpawnOptions, "cwd" | "uid" | "gid" | "env"> & {
  /** What the process receives when this one dies. */
  orphanSignal?: "KILL" | "QUIT";
};

const GRACE_MS = 15_000;
const REMEMBERED_LINES = 20;

// The shell leaves a watcher behind and then becomes the program. The watcher blocks on a pipe
// that the kernel closes however this process dies. It signals its own process group, whose id
// cannot be reused while it lives, so it never hits a stranger.
const WATCH_THEN_EXEC = `exec 3<&0
(trap '' INT TERM; read -r _ <&3; kill -s "$0" 0) >/dev/null 2>&1 &
exec "$@" 3<&- </dev/null`;

/**
 * Starts a server that cannot outlive this process, even after `kill -9`. It runs in a session of
 * its own, so Ctrl-C in the terminal reaches only this process, which decides when it stops.
 */
export async function spawnTied(
  command: string,
  args: string[],
  { orphanSignal = "KILL", ...options }: Options = {},
): Promise<TiedProcess> {
  const child = spawn("/bin/sh", ["-c", WATCH_THEN_EXEC, orphanSignal, command, ...args], {
    ...options,
    detached: true,
    stdio: ["pipe", "ignore", "pipe"],
  });
  const pid = await new Promise<number>((resolve, reject) => {
    child.on("error", reject);
    if (child.pid !== undefined) resolve(child.pid);
  });
  const ended = new Promise<void>((resolve) => child.once("close", () => resolve()));
  const recent: string[] = [];
  const lines = createInterface({ input: child.stderr }).on("line", (line) => {
    if (recent.push(line) > REMEMBERED_LINES) recent.shift();
  });
  const recentOutput = () => recent.join("\n");

  return {
    pid,
    ended,
    recentOutput,
    onLine: (listener) => lines.on("line", listener),
    waitForLine: (pattern) =>
      new Promise((resolve, reject) => {
        lines.on("line", (line) => pattern.test(line) && resolve());
        void ended.then(() => reject(new Error(`${command} did not start:\n${recentOutput()}`)));
      }),
    async stop(signal) {
      child.kill(signal);
      const impatience = setTimeout(() => child.kill("SIGKILL"), GRACE_MS);
      await ended;
      clearTimeout(impatience);
    },
  };
}
