import { type ObjectInfo, type ObjectStore, Objm } from "@nats-io/obj";
import type { ServiceName } from "@unitares/contracts";
import { type EventLog, snapshotBucket } from "@unitares/event-log";
import { until } from "../until.ts";
import type { Fault } from "./fault.ts";

interface Stored {
  readonly log: EventLog;
  readonly store: ObjectStore;
  readonly info: ObjectInfo;
  readonly bytes: Uint8Array;
}

const chunksOf = ({ bucket, nuid }: ObjectInfo) => `$O.${bucket}.C.${nuid}`;

const dropChunks = ({ log, info }: Stored) =>
  log.jetStream.manager.streams.purge(`OBJ_${info.bucket}`, { filter: chunksOf(info) });

const DAMAGE = {
  /** Behind the store's back, so that its checksum no longer fits. */
  async "a flipped bit"(stored: Stored) {
    const { log, info, bytes } = stored;
    const altered = bytes.map((byte, at) => (at === bytes.length >> 1 ? byte ^ 1 : byte));
    await dropChunks(stored);
    const size = Math.ceil(info.size / info.chunks);
    for (let at = 0; at < altered.length; at += size)
      await log.jetStream.client.publish(chunksOf(info), altered.subarray(at, at + size));
  },
  /** Through the store, so that its checksum is right. */
  "its end cut off": ({ store, info, bytes }: Stored) =>
    store.putBlob({ name: info.name }, bytes.subarray(0, bytes.length >> 1)),
  "its chunks gone": dropChunks,
};

/** Damages the snapshots of what an owner holds and kills it, so that its peer has to read them. */
export const corruptSnapshots = (service: ServiceName): Fault => ({
  kind: "Corrupt snapshot, then SIGKILL",
  async aim({ rig, dice }) {
    const { log, replicas } = rig;
    const store = await new Objm(log.jetStream.client).open(snapshotBucket(service));
    const [leaver, peer] = dice.shuffle(replicas.of(service));
    if (!leaver || !peer) throw new Error(`${service} lacks a replica`);
    // Owners save what they hand over, so a newcomer's partitions all have fresh snapshots.
    const older = new Set((await store.list()).map(({ nuid }) => nuid));
    const victim = await (await replicas.end(leaver, "SIGTERM"))();
    await victim.ready();
    await rig.settled();

    const [how, damage] = dice.pick(Object.entries(DAMAGE));
    for (const info of await store.list()) {
      const bytes = older.has(info.nuid) ? null : await store.getBlob(info.name);
      if (bytes) await damage({ log, store, info, bytes });
    }
    const seen = peer.output.stderr.length;
    const hasNoticed = () => peer.output.stderr.includes("snapshot is damaged", seen);
    return {
      detail: `${service}, ${how}`,
      strike: async () => ({
        repair: await replicas.end(victim, "SIGKILL"),
        confirm: () => until("the damage to be noticed", () => (hasNoticed() ? [] : [service])),
      }),
    };
  },
});
