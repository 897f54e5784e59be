import type { Command } from "commander";
import { findingsOf } from "../doctor/finding.ts";
import { readStored } from "../local/data-directory.ts";
import { type ServerOptions, withServerOptions } from "../options.ts";
import { printable, printJson } from "../output.ts";
import { ServerClient } from "../server-client.ts";

export function registerDoctor(program: Command): void {
  withServerOptions(program.command("doctor"))
    .description("check the server and its stores, and say what to do about each problem")
    .addHelpText(
      "after",
      "\nNATS and PostgreSQL are examined if NATS_URL and DATABASE_URL are set.",
    )
    .action(doctor);
}

async function doctor(options: ServerOptions): Promise<void> {
  const { examineServer } = await import("../doctor/server.ts");
  const { examineDatabase, examineDataDirectory, examineNats } = await import(
    "../doctor/stores.ts"
  );
  const { env } = process;
  const isLocal = !options.url && readStored(options.dataDir, "signing-keys");
  const examinations = {
    server: examineServer(ServerClient.asOperator(options)),
    ...(env.NATS_URL && { nats: examineNats(env) }),
    ...(env.DATABASE_URL && { database: examineDatabase(env.DATABASE_URL) }),
    ...(isLocal && { data: examineDataDirectory(options.dataDir) }),
  };
  const byArea = Object.entries(examinations).map(async ([area, examination]) =>
    (await findingsOf(examination)).map((finding) => ({ area, ...finding })),
  );
  const findings = (await Promise.all(byArea)).flat();
  if (findings.some(({ status }) => status === "fail")) process.exitCode = 1;
  if (options.json) return printJson(findings);
  for (const { status, area, message } of findings) {
    console.log(`${status.padEnd(4)}  ${area.padEnd(8)}  ${printable(message)}`);
  }
}
