import { access, constants, mkdir, readdir } from "node:fs/promises";
import { SettingsError } from "@unitares/config";
import type { EventLog } from "@unitares/event-log";
import { raiseAlarm } from "@unitares/telemetry";
import { commitsLost } from "./recover-tree.ts";

/** What no notary would report: it sees only its own log, and only once that can be read. */
export async function checkAtStart(log: EventLog, directory: string): Promise<void> {
  const kept = (await filesIn(directory)).filter((name) => name.endsWith(".checkpoint"));
  if (kept.length > 0 && !kept.some((name) => name.startsWith(log.id))) {
    const message = "The checkpoints beside the key are of another log than the one in NATS";
    raiseAlarm("log_replaced", message, { log: log.id, checkpoint: kept[0] });
  }
  for (const partition of log.allPartitions) {
    const report = (lost: number) => {
      if (lost > 0) raiseAlarm("log_rewritten", "Commits were removed", { partition, lost });
    };
    // A partition with no leader must not hold up the start. Its notary asks again.
    commitsLost({ log, partition }).then(report, () => {});
  }
}

async function filesIn(directory: string): Promise<string[]> {
  try {
    await mkdir(directory, { recursive: true, mode: 0o700 });
    await access(directory, constants.W_OK);
    return await readdir(directory);
  } catch (cause) {
    throw new SettingsError("UNITARES_AUDIT_DIR: must be a writable directory", { cause });
  }
}
