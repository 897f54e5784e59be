import type { ServiceStatus, SystemStatus } from "@unitares/contracts";
import type { Command } from "commander";
import { type ServerOptions, withServerOptions } from "../options.ts";
import { printJson, printTable } from "../output.ts";
import { ServerClient, ToolFailure } from "../server-client.ts";

interface Readiness {
  readonly status: string;
  readonly obstacles?: string[];
}

export function registerStatus(program: Command): void {
  withServerOptions(program.command("status"))
    .description("show whether the server is ready and, to an operator, its services and their lag")
    .action(status);
}

async function status(options: ServerOptions): Promise<void> {
  const server = ServerClient.asOperator(options);
  const readiness = (await (await server.fetch("/health/ready")).json()) as Readiness;
  const system = await server.call<SystemStatus>("system").catch((error: unknown) => {
    if (error instanceof ToolFailure) return error;
    throw error;
  });
  const isReady = readiness.status === "ready";
  if (!isReady) process.exitCode = 1;
  if (options.json) {
    return printJson({ url: server.url, ...readiness, ...(system instanceof Error ? {} : system) });
  }

  console.log(`${server.url} is ${isReady ? "ready" : "not ready"}`);
  for (const obstacle of readiness.obstacles ?? []) console.log(`  ${obstacle}`);
  if (system instanceof Error) return console.log(`Services are not shown. ${system.message}`);
  const commits = system.heads.reduce((sum, head) => sum + head, 0);
  console.log(
    `Version ${system.version}; ${commits} commits in ${system.heads.length} partition(s)\n`,
  );
  printTable(
    ["SERVICE", "REPLICAS", "PARTITIONS OWNED", "PROJECTIONS"],
    system.services.map((service) => [
      service.name,
      service.replicas.length,
      new Set(service.replicas.flatMap(({ partitions }) => partitions)).size,
      lagOf(service, system.heads),
    ]),
  );
}

function lagOf({ projections }: ServiceStatus, heads: readonly number[]): string {
  if (!projections) return "database unreachable";
  if (projections.length === 0) return "none";
  const behind = projections.map(({ sequences }) =>
    heads.reduce(
      (sum, head, partition) => sum + Math.max(0, head - (sequences[partition] ?? 0)),
      0,
    ),
  );
  const worst = Math.max(...behind);
  return worst === 0 ? "up to date" : `${worst} commits behind`;
}
