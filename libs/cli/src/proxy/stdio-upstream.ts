import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { linesOf, type Receive, type Upstream, write } from "./upstream.ts";

const EXIT_GRACE_MS = 5000;

export async function spawnUpstream(
  command: string,
  args: string[],
  receive: Receive,
): Promise<Upstream> {
  // The server is what is being governed, so it gets none of our credentials.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !name.startsWith("UNITARES_")),
  );
  const child = spawn(command, args, { env, stdio: ["pipe", "pipe", "inherit"] });
  await once(child, "spawn").catch((cause: unknown) => {
    throw new Error(`Could not start the MCP server ${command}.`, { cause });
  });
  // A write after the server has gone fails its own request.
  child.stdin.on("error", () => {});
  const exit = once(child, "exit") as Promise<[number, null] | [null, NodeJS.Signals]>;

  async function relayOutput(): Promise<number> {
    for await (const line of linesOf(child.stdout)) await receive(line);
    const [code, signal] = await exit;
    return code ?? 128 + constants.signals[signal];
  }

  return {
    isPipe: true,
    send: (line) => write(child.stdin, line),
    close(signal) {
      child.stdin.end();
      if (signal) child.kill(signal);
      setTimeout(() => child.kill(signal ? "SIGKILL" : "SIGTERM"), EXIT_GRACE_MS).unref();
    },
    closed: relayOutput(),
  };
}
