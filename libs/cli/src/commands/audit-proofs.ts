import type { Command } from "commander";
import { withServerOptions } from "../options.ts";

const repeated = (value: string, earlier: string[] = []) => [...earlier, value];
const KEY_HELP = "a public key to trust, or a file of them (repeatable)";

export function registerAuditProofs(audit: Command): void {
  const online = () => import("../audit/online.ts");

  withServerOptions(audit.command("key"))
    .description("print the public keys that sign checkpoints, newest first")
    .action(async (options) => (await online()).printKeys(options));

  withServerOptions(audit.command("checkpoint"))
    .description("take an anchor: signed checkpoints to keep where the operator cannot reach them")
    .option("--out <file>", "save it to a new file instead of printing it")
    .action(async (options) => (await online()).saveAnchor(options));

  withServerOptions(audit.command("prove"))
    .description("fetch and check the proof that an event is in the log")
    .argument("<event>", "its id, such as e-0-19-3")
    .option("--key <key>", KEY_HELP, repeated)
    .action(async (id: string, options) => (await online()).proveEvent(id, options));

  withServerOptions(audit.command("consistency"))
    .description("fetch and check the proof that the log still extends an anchor")
    .argument("<anchor>", "an anchor file")
    .option("--key <key>", KEY_HELP, repeated)
    .action(async (path: string, options) => (await online()).checkAnchor(path, options));

  withServerOptions(audit.command("export"))
    .description("write the log, or part of it, to a bundle with its proofs")
    .requiredOption("--out <directory>", "a new or empty directory")
    .option("--agent <id>", "only this agent's events")
    .option("--with-fleet", "with --agent: also the fleet's settings and commands")
    .option("--since <time>", "only events from this date or ISO 8601 time on")
    .option("--until <time>", "only events up to and including it")
    .option(
      "--anchor <file>",
      "an old anchor that a partial export must extend (repeatable)",
      repeated,
    )
    .action(async (options) => (await import("../audit/export.ts")).exportBundle(options));

  audit
    .command("verify")
    .description("check a bundle, with no server")
    .argument("<directory>", "the bundle")
    .option("--anchor <file>", "an anchor that the history must extend (repeatable)", repeated)
    .option("--key <key>", KEY_HELP, repeated)
    .option("--json", "print the result as JSON")
    .action(async (path: string, options) =>
      (await import("../audit/verify.ts")).verify(path, options),
    );
}
