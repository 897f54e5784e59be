import type { Command } from "commander";
import { wholeNumber } from "../options.ts";

export function registerMigrate(program: Command): void {
  program
    .command("migrate")
    .description("as an administrator, make the log, its buckets and the services' database roles")
    .option("--wait <seconds>", "how long to wait for the servers", wholeNumber(1, 86_400), 60)
    .option("--abandon-log <id>", "start an empty log in place of this one, which is lost")
    .action(async ({ wait, abandonLog }: { wait: number; abandonLog?: string }) => {
      const { migrate } = await import("../cluster/migrate.ts");
      const signal = AbortSignal.timeout(wait * 1000);
      await migrate({ env: process.env, signal, abandonLog, report: console.log });
    });

  program
    .command("nats-accounts")
    .description("print the nats-server accounts that confine each service to its own subjects")
    .action(async () => {
      const { natsAccounts } = await import("../cluster/nats-accounts.ts");
      process.stdout.write(natsAccounts());
    });
}
