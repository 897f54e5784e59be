import type { Command } from "commander";
import { type ServerOptions, wholeNumber, withServerOptions } from "../options.ts";

export function registerAuditReplay(audit: Command): void {
  audit
    .command("replay")
    .description("decide a bundle's history again, to confirm it or to try another policy")
    .argument("<bundle>", "a directory that export wrote")
    .option("--policy <file>", "show the decisions that this policy would have changed")
    .option("--threads <count>", "how many threads to confirm with", wholeNumber(1, 256))
    .option("--json", "print the result as JSON")
    .addHelpText(
      "after",
      "\nExits 0 if every decision is confirmed, 1 if one is contradicted, and 2 if some were not recomputed.",
    )
    .action(
      async (path: string, options: { policy?: string; threads?: number; json?: boolean }) => {
        const { replay, trial } = await import("../replay/actions.ts");
        const { policy } = options;
        await (policy === undefined ? replay(path, options) : trial(path, policy, options));
      },
    );

  withServerOptions(audit.command("explain"))
    .description("show the chain from the inputs to a decision")
    .argument("<decision>", "an event's id, such as e-0-19-3, or an approval's")
    .option("--bundle <directory>", "read an export, and not the server")
    .action(async (id: string, options: ServerOptions & { bundle?: string }) => {
      await (await import("../replay/actions.ts")).explainDecision(id, options);
    });
}
