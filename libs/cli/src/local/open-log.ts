import { hash } from "node:crypto";
import { join } from "node:path";
import { type Environment, readSettings } from "@unitares/config";
import { connectToNats, EventLog, UnusableLogError } from "@unitares/event-log";
import { startNats } from "@unitares/local";
import { z } from "zod";
import { readStored, store } from "./data-directory.ts";

const shape = {
  NATS_URL: z.string().optional(),
  UNITARES_PARTITIONS: z.coerce.number().int().min(1).max(256).default(1),
  UNITARES_LOG_REPLICAS: z.coerce.number().int().min(1).max(5).optional(),
  UNITARES_MAX_LOG_BYTES: z.coerce.number().int().positive().optional(),
};

/** Opens the log in `NATS_URL`, or in a NATS server of our own. `held` gets what must be closed. */
export async function openLocalLog(
  dataDir: string,
  env: Environment,
  held: AsyncDisposableStack,
): Promise<EventLog> {
  const given = readSettings(shape, env);
  const embedded = given.NATS_URL
    ? undefined
    : held.adopt(
        await startNats({
          directory: join(dataDir, "nats"),
          maxFileStore: given.UNITARES_MAX_LOG_BYTES,
        }),
        (server) => server.stop(),
      );
  const url = embedded?.url ?? given.NATS_URL ?? "";
  const options = embedded && { token: embedded.token };
  const nats = await connectToNats({ url, options }).catch((cause: unknown) => {
    throw new Error("Could not connect to NATS. Check NATS_URL.", { cause });
  });
  held.defer(() => nats.close());

  // If every stream were lost, only this note would show that there had been a log.
  const servers = url.replace(/[^,]*@/g, "");
  const note = embedded ? "log-id" : `log-id-${hash("sha256", servers).slice(0, 8)}`;
  const knownId = readStored(dataDir, note);
  const replicas = given.UNITARES_LOG_REPLICAS ?? (nats.info?.cluster ? 3 : 1);
  const create = knownId ? undefined : { partitions: given.UNITARES_PARTITIONS, replicas };
  const log = await EventLog.open(nats, create).catch((error: unknown) => {
    if (!knownId || !(error instanceof UnusableLogError)) throw error;
    const advice = `To give up log ${knownId} and start afresh, use another --data-dir.`;
    throw new UnusableLogError(`${error.message} ${advice}`);
  });
  if (log.id !== knownId) store(dataDir, note, log.id);
  return log;
}
