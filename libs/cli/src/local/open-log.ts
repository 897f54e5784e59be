import { hash } from "node:crypto";
import type { Environment } from "@unitares/config";
import { EventLog, UnusableLogError } from "@unitares/event-log";
import { readLogSettings } from "../log-settings.ts";
import { readStored, store } from "./data-directory.ts";
import { openNats } from "./reach-nats.ts";

/** Opens the log in `NATS_URL`, or in a NATS server of our own. `held` gets what must be closed. */
export async function openLocalLog(
  dataDir: string,
  env: Environment,
  held: AsyncDisposableStack,
): Promise<EventLog> {
  const { partitions = 1, replicasOn } = readLogSettings(env);
  const nats = await openNats(dataDir, env, held);

  // If every stream were lost, only this note would show that there had been a log.
  const servers = env.NATS_URL?.trim().replace(/[^,]*@/g, "");
  const note = servers ? `log-id-${hash("sha256", servers).slice(0, 8)}` : "log-id";
  const knownId = readStored(dataDir, note);
  const create = knownId ? undefined : { partitions, replicas: replicasOn(nats) };
  const log = await EventLog.open(nats, create).catch((error: unknown) => {
    if (!knownId || !(error instanceof UnusableLogError)) throw error;
    const advice = `To give up log ${knownId} and start afresh, use another --data-dir.`;
    throw new UnusableLogError(`${error.message} ${advice}`);
  });
  if (log.id !== knownId) store(dataDir, note, log.id);
  return log;
}
