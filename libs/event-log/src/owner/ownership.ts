import { randomBytes } from "node:crypto";
import type { ServiceName } from "@unitares/contracts";
import { raiseAlarm } from "@unitares/telemetry";
import type { EventLog } from "../log/event-log.ts";
import { presenceSubject } from "../log/subjects.ts";
import { assignPartitions, type Member } from "./assignment.ts";
import { pause } from "./hold-partition.ts";

const ANNOUNCE_MS = 250;
/** A replica that has been silent this long has lost its partitions. */
export const LEASE_MS = 2000;
/** A newcomer listens this long for the others before it claims anything. */
const LISTEN_MS = 100;

export interface Presence extends Member {
  readonly service: ServiceName;
  readonly owns: readonly number[];
  readonly leaving?: true;
}

/** Runs while this replica owns the partition. If it rejects, the replica declines the partition. */
export type Hold = (partition: number, release: AbortSignal) => Promise<void>;

/**
 * Spreads the partitions over a service's replicas until `stop` aborts. Replicas announce
 * themselves on core NATS and each works out the same assignment. Two may briefly disagree, which
 * wastes work and nothing else: the fence lets only one of them write.
 */
export async function sharePartitions(
  log: EventLog,
  service: ServiceName,
  hold: Hold,
  stop: AbortSignal,
  onFirstShare?: () => void,
): Promise<void> {
  const replica = randomBytes(6).toString("base64url");
  const declines: number[] = [];
  const held = new Map<number, { release: AbortController; done: Promise<void> }>();
  const peers = new Map<string, Presence & { heardAt: number }>();
  let listening = true;

  const announce = (leaving?: true) => {
    const presence: Presence = { service, replica, declines, owns: [...held.keys()], leaving };
    if (!log.nats.isClosed()) log.nats.publish(presenceSubject(service), JSON.stringify(presence));
  };

  const take = (partition: number) => {
    const release = new AbortController();
    const done = hold(partition, release.signal)
      .catch((err: unknown) => {
        declines.push(partition);
        raiseAlarm("partition_declined", `${service} leaves a partition`, { err, partition });
      })
      .finally(() => {
        held.delete(partition);
        rebalance();
      });
    held.set(partition, { release, done });
  };

  const rebalance = () => {
    if (listening || stop.aborted) return;
    const owners = assignPartitions(log.partitions, [{ replica, declines }, ...peers.values()]);
    owners.forEach((owner, partition) => {
      if (owner !== replica) held.get(partition)?.release.abort();
      else if (!held.has(partition)) take(partition);
    });
  };

  const subscription = log.nats.subscribe(presenceSubject(service), {
    callback: (error, message) => {
      const peer = error ? undefined : message.json<Presence>();
      if (!peer || peer.replica === replica) return;
      const known = peers.has(peer.replica);
      if (peer.leaving) peers.delete(peer.replica);
      else peers.set(peer.replica, { ...peer, heardAt: performance.now() });
      if (!known && !stop.aborted) announce();
      if (!known || peer.leaving) rebalance();
    },
  });

  announce();
  await pause(LISTEN_MS, stop);
  listening = false;
  rebalance();
  onFirstShare?.();
  for (let before = performance.now(); !stop.aborted; await pause(ANNOUNCE_MS, stop)) {
    const now = performance.now();
    // After this process was stalled, the others' announcements are still waiting to be read.
    const stalled = now - before > LEASE_MS / 2;
    before = now;
    for (const [id, { heardAt }] of peers)
      if (!stalled && now - heardAt > LEASE_MS) peers.delete(id);
    rebalance();
    announce();
  }

  for (const { release } of held.values()) release.abort();
  announce(true);
  subscription.unsubscribe();
  await Promise.all(held.values().map(({ done }) => done));
}
