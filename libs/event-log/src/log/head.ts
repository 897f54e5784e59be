import { setTimeout as sleep } from "node:timers/promises";
import type { StreamInfo } from "@nats-io/jetstream";
import { nanos } from "@nats-io/transport-node";
import { logger } from "@unitares/telemetry";
import type { JetStream } from "./cursor.ts";
import { LogUnreachableError } from "./errors.ts";
import { streamName } from "./subjects.ts";

/** Followers hear from their leader every second, and wait at least 4 before they elect another. */
const LEADERSHIP_MS = 3000;
const PATROL_MS = 1000;

/** Asks once for the last sequence of a partition, and takes it only from a server that must know. */
export async function askHead({ manager }: JetStream, partition: number): Promise<number> {
  const info = await manager.streams
    .info(streamName(partition))
    .catch((cause: unknown) => Promise.reject(new LogUnreachableError(partition, cause)));
  if (!isAuthoritative(info)) throw new LogUnreachableError(partition);
  return info.state.last_seq;
}

/**
 * Without a leader, a follower answers with whatever it has. So does a leader that is cut off, for
 * 10 to 20 seconds, by when its peers have long had another and written more.
 */
function isAuthoritative({ config, cluster }: StreamInfo): boolean {
  if (config.num_replicas === 1) return true;
  const inTouch = cluster?.replicas?.filter(
    ({ active }) => active > 0 && active < nanos(LEADERSHIP_MS),
  );
  return Boolean(cluster?.leader) && 1 + (inTouch?.length ?? 0) > config.num_replicas / 2;
}

/**
 * A server that is cut off from its cluster keeps its clients and answers their pings, so they
 * would stay with it for as long as the cut lasts. This moves on when no partition can be reached.
 */
export async function leaveIsolatedServers(jetStream: JetStream, partitions: readonly number[]) {
  const { nats } = jetStream;
  // While all is well, one partition is witness enough.
  let witnesses = partitions;
  const reach = (partition: number) => askHead(jetStream, partition).then(() => partition);
  for (; !nats.isClosed(); await sleep(PATROL_MS, undefined, { ref: false })) {
    const server = nats.getServer();
    try {
      witnesses = [await Promise.any(witnesses.map(reach))];
    } catch {
      const askedAll = witnesses === partitions;
      witnesses = partitions;
      if (!askedAll || nats.isClosed() || nats.isDraining() || nats.getServer() !== server)
        continue;
      logger.warn({ server }, "The log cannot be reached from this NATS server. Trying another");
      await nats.reconnect();
    }
  }
}
