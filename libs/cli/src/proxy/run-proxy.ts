import { basename } from "node:path";
import { Governor } from "@unitares/sdk";
import { Relay } from "./relay.ts";
import { spawnUpstream } from "./stdio-upstream.ts";
import { type ToolCallOptions, ToolCalls } from "./tool-calls.ts";
import { linesOf, type Receive, type Upstream, write } from "./upstream.ts";

export interface ProxyOptions extends ToolCallOptions {
  /** A URL, or a command and its arguments. */
  readonly server: readonly [string, ...string[]];
  readonly headers: [string, string][];
  readonly url: string;
  readonly token: string | undefined;
  readonly name: string | undefined;
  readonly workflowId: string | undefined;
  readonly approvalWaitMs: number;
}

/** Serves MCP on standard input and output until either side ends, and returns the exit code. */
export async function runProxy({ server, headers, ...options }: ProxyOptions): Promise<number> {
  const [target, ...args] = server;
  const address = /^https?:\/\//i.test(target) ? new URL(target) : undefined;
  if (address && args.length > 0)
    throw new Error("A server's URL takes no arguments. Put options before the --.");
  const governor = new Governor("mcp-proxy", {
    ...options,
    name: options.name ?? `mcp:${address?.host ?? basename(target)}`,
    // Clients give up on a call after about a minute, and should hear of an outage before then.
    retries: 2,
    timeoutMs: 5000,
    warn: (message) => console.error(`unitares: ${message}`),
  });
  const run = governor.startRun();
  // A client that has gone away is noticed on standard input.
  const toClient: Receive = (line) => write(process.stdout, line).catch(() => {});
  const relay = new Relay(run, new ToolCalls(options), toClient);
  const receive: Receive = (line) => relay.fromServer(line);
  const upstream = address
    ? await (await import("./http-upstream.ts")).connectUpstream(address, headers, receive)
    : await spawnUpstream(target, args, receive);

  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const)
    process.on(signal, () => upstream.close(signal));
  const code = await Promise.race([upstream.closed, relayInput(relay, upstream)]);
  await run.end();
  await new Promise((flushed) => process.stdout.write("", flushed));
  return code;
}

async function relayInput(relay: Relay, upstream: Upstream): Promise<number> {
  for await (const line of linesOf(process.stdin)) await relay.fromClient(line, upstream);
  await relay.finishDeciding();
  upstream.close();
  return upstream.closed;
}
