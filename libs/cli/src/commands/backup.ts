import type { Command } from "commander";
import { dataDirOption, wholeNumber } from "../options.ts";

interface Options {
  readonly dataDir: string;
  readonly keys: boolean;
  readonly json?: boolean;
}

const WHICH_LOG = "\nIt works on the NATS server in NATS_URL, or else on the data directory.";

const keyNotes = {
  plain:
    "It holds the keys unencrypted: guard it as you do the server, or set UNITARES_BACKUP_PASSPHRASE.",
  encrypted: "Its keys are encrypted with UNITARES_BACKUP_PASSPHRASE.",
  none: "It holds no keys. Keep them elsewhere: sessions and anchors depend on them.",
};

export function registerBackup(program: Command): void {
  program
    .command("backup")
    .description("copy the log, its checkpoints and the keys, while the server runs or not")
    .requiredOption("--out <directory>", "the folder that gets a new, dated backup")
    .option("--keep <count>", "then delete this log's older backups", wholeNumber(1, 100_000))
    .option("--no-keys", "leave out the keys and the operator's token")
    .addOption(dataDirOption())
    .option("--json", "print the result as JSON")
    .addHelpText("after", WHICH_LOG)
    .action(backup);

  program
    .command("restore")
    .description("put a backup into a new data directory or an empty NATS server or cluster")
    .argument("<backup>", "a backup, or a folder of backups for the newest")
    .option("--no-keys", "restore the log alone")
    .option("--keys-out <file>", "write the keys here as variables, for a Secret or an env file")
    .addOption(dataDirOption())
    .option("--json", "print the result as JSON")
    .addHelpText("after", `${WHICH_LOG}\nIt never replaces a log that is there.`)
    .action(restore);
}

async function backup(options: Options & { out: string; keep?: number }): Promise<void> {
  const { takeBackup } = await import("../backup/take-backup.ts");
  const { printJson, withProgress } = await import("../output.ts");
  const taken = await withProgress("Backing up", (onProgress) =>
    takeBackup({ ...options, env: process.env, onProgress }),
  );
  if (options.json) return printJson(taken);
  const size = `${(taken.bytes / 1e6).toFixed(1)} MB`;
  console.log(`Saved ${taken.commits} commits of log ${taken.log.id} (${size}) in ${taken.path}`);
  console.log(keyNotes[taken.keys]);
  for (const path of taken.removed) console.log(`Deleted ${path}`);
}

async function restore(from: string, options: Options & { keysOut?: string }): Promise<void> {
  const { restoreBackup } = await import("../backup/restore-backup.ts");
  const { printJson, withProgress } = await import("../output.ts");
  const restored = await withProgress("Restoring", (onProgress) =>
    restoreBackup({ ...options, from, env: process.env, onProgress }),
  );
  if (options.json) return printJson(restored);
  const { commits, log, takenAt, replicas, keys } = restored;
  const copies = replicas > 1 ? `, on ${replicas} replicas` : "";
  console.log(`Restored ${commits} commits of log ${log.id}, as it was at ${takenAt}${copies}.`);
  console.log(
    keys
      ? `The keys are in ${keys}`
      : "No keys were restored. Start the server with the old ones, or sessions and anchors will not hold.",
  );
}
