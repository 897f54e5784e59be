import { type ServiceName, serviceNames } from "@unitares/contracts/service-names";
import { Argument, type Command, Option } from "commander";
import { DEFAULT_PORT, wholeNumber } from "../options.ts";
import { stopSignal } from "../stop-signal.ts";

/** Long enough for a policy trial, or for an agent that waits on a review. */
const LONGEST_CALL_MS = 60_000;

interface Options {
  readonly host: string;
  readonly port: number;
  readonly healthPort: number;
  readonly drainSeconds: number;
}

export function registerServe(program: Command): void {
  const number = (flags: string, description: string, variable: string, most: number) =>
    new Option(flags, description).env(variable).argParser(wholeNumber(0, most));
  program
    .command("serve")
    .description("run one replica of one service, on the servers at NATS_URL and DATABASE_URL")
    .addArgument(new Argument("<service>").choices(serviceNames))
    .addOption(
      new Option("--host <address>", "listen here").env("UNITARES_HOST").default("127.0.0.1"),
    )
    .addOption(
      number("--port <port>", "check-in's port for MCP and REST", "UNITARES_PORT", 65_535).default(
        DEFAULT_PORT,
      ),
    )
    .addOption(
      number(
        "--health-port <port>",
        "the port for probes and metrics",
        "UNITARES_HEALTH_PORT",
        65_535,
      ).default(9464),
    )
    .addOption(
      number(
        "--drain-seconds <seconds>",
        "how long check-in goes on serving after SIGTERM",
        "UNITARES_DRAIN_SECONDS",
        15,
      ).default(5),
    )
    .action(serve);
}

async function serve(service: ServiceName, options: Options): Promise<void> {
  const stop = stopSignal(options.drainSeconds * 1000 + LONGEST_CALL_MS);
  const { startTracing } = await import("@unitares/telemetry");
  const { runReplica } = await import("../cluster/replica.ts");
  const flushTraces = await startTracing(`unitares-${service}`);
  await runReplica({ ...options, service, env: process.env, stop }).catch((error: unknown) => {
    // Being stopped while still waiting for NATS is no failure.
    if (!stop.aborted) throw error;
  });
  await flushTraces().catch(() => {});
  process.exit(0);
}
