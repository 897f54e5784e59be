import { setTimeout as sleep } from "node:timers/promises";
import type { SystemStatus } from "@unitares/contracts";
import type { Command } from "commander";
import { readStored } from "../local/data-directory.ts";
import { type ServerOptions, withServerOptions } from "../options.ts";
import { printJson, progressBar } from "../output.ts";
import { NoServerError, ServerClient } from "../server-client.ts";

const STALLED_MS = 120_000;

export function registerRebuild(program: Command): void {
  withServerOptions(program.command("rebuild"))
    .description("drop the PostgreSQL projections and fill them again from the log")
    .addHelpText(
      "after",
      "\nCheck-ins go on meanwhile. Lists and history answer 503 until it is done.",
    )
    .action(async (options: ServerOptions) => {
      const result = await rebuild(ServerClient.asOperator(options)).catch((error: unknown) => {
        const isStoppedLocal = !options.url && readStored(options.dataDir, "signing-keys");
        if (error instanceof NoServerError && isStoppedLocal)
          return rebuildStopped(options.dataDir);
        throw error;
      });
      if (options.json) return printJson(result);
      const { projections, commits, seconds } = result;
      console.log(`Rebuilt ${projections} projections from ${commits} commits in ${seconds} s.`);
    });
}

async function rebuildStopped(dataDir: string) {
  const { startLocalServer } = await import("../local/local-server.ts");
  const local = await startLocalServer({ dataDir, host: "127.0.0.1", port: 0, env: process.env });
  return rebuild(new ServerClient(local.url, local.operatorToken)).finally(() => local.stop());
}

async function rebuild(server: ServerClient) {
  const started = performance.now();
  const { heads } = await server.call<SystemStatus>("system", { action: "rebuild" });
  const commits = heads.reduce((sum, head) => sum + head, 0);
  using bar = progressBar("Rebuilding");
  for (let best = 0, movedAt = performance.now(); ; await sleep(200)) {
    const { services } = await server.call<SystemStatus>("system");
    const projections = services.flatMap((service) => service.projections ?? []);
    const done = projections
      .flatMap(({ sequences }) =>
        heads.map((head, partition) => Math.min(head, sequences[partition] ?? 0)),
      )
      .reduce((sum, sequence) => sum + sequence, 0);
    const total = commits * projections.length;
    bar.update(done, total);
    if (done === total && services.every((service) => service.projections)) {
      const seconds = Number(((performance.now() - started) / 1000).toFixed(1));
      return { projections: projections.length, commits, seconds };
    }
    if (done > best) [best, movedAt] = [done, performance.now()];
    if (performance.now() - movedAt > STALLED_MS) {
      throw new Error(
        "The rebuild has stalled. Is the database up? It resumes by itself when it is.",
      );
    }
  }
}
