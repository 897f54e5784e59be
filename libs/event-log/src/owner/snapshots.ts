import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { createGunzip, createGzip } from "node:zlib";
import { type ObjectStore, Objm, setSha256Backend } from "@nats-io/obj";
import type { ServiceName } from "@unitares/contracts";
import { logger } from "@unitares/telemetry";
import type { Decider } from "../decider/rules.ts";
import type { Tables } from "../decider/state.ts";
import type { EventLog } from "../log/event-log.ts";
import { snapshotBucket, streamName } from "../log/subjects.ts";

setSha256Backend("native");

/** Small enough that writing a line never stalls the check-ins on the same thread. */
const ROWS_PER_LINE = 64;

export interface Snapshot {
  /** The last commit folded, and its timestamp, which ties the snapshot to this very history. */
  readonly sequence: number;
  readonly timestamp: number;
  readonly now: number;
  readonly tables: Tables;
}

type Header = Omit<Snapshot, "tables"> & { readonly log: string; readonly stateVersion: number };

/** Snapshots are gzipped JSON lines in a NATS object store, which checks their SHA-256. */
export async function saveSnapshot(
  log: EventLog,
  { service, stateVersion }: Decider,
  partition: number,
  { tables, ...position }: Snapshot,
): Promise<void> {
  const text = Readable.from(linesOf({ ...position, log: log.id, stateVersion }, tables), {
    objectMode: false,
  });
  const bytes = await buffer(text.compose(createGzip({ level: 1 })));
  const store = await createSnapshotBucket(log, service);
  await store.putBlob({ name: `partition-${partition}` }, bytes);
}

/** Opens the service's bucket. If there is none, makes one with as many replicas as the log has. */
export async function createSnapshotBucket(log: EventLog, service: ServiceName) {
  const { config } = await log.jetStream.manager.streams.info(streamName(0));
  const buckets = new Objm(log.jetStream.client);
  return buckets.create(snapshotBucket(service), { replicas: config.num_replicas });
}

/** A snapshot only saves time. One that is missing, damaged or foreign means reading more log. */
export async function loadSnapshot(
  log: EventLog,
  { service, stateVersion }: Decider,
  partition: number,
): Promise<Snapshot | undefined> {
  try {
    const store = await new Objm(log.jetStream.client).open(snapshotBucket(service));
    const bytes = await readObject(store, `partition-${partition}`);
    if (!bytes) return undefined;
    const { header, tables } = await parse(bytes);
    if (header?.log !== log.id || header.stateVersion !== stateVersion) return undefined;
    const last = await log.commit(partition, header.sequence);
    return last?.timestamp === header.timestamp ? { ...header, tables } : undefined;
  } catch (err) {
    logger.debug({ err, service, partition }, "No usable snapshot");
    return undefined;
  }
}

function* linesOf(header: Header, tables: Tables): Generator<string> {
  yield `${JSON.stringify(header)}\n`;
  for (const [name, rows] of tables) {
    const entries = rows.entries();
    for (let written = 0; written < rows.size; written += ROWS_PER_LINE) {
      yield `${JSON.stringify([name, entries.take(ROWS_PER_LINE).toArray()])}\n`;
    }
  }
}

async function parse(bytes: Uint8Array): Promise<{ header?: Header; tables: Tables }> {
  let header: Header | undefined;
  const tables: Tables = new Map();
  for await (const line of createInterface(createGunzip().end(bytes))) {
    if (!header) {
      header = JSON.parse(line) as Header;
      continue;
    }
    const [name, entries] = JSON.parse(line) as [string, [string, unknown][]];
    const rows = tables.get(name) ?? new Map<string, unknown>();
    tables.set(name, rows);
    for (const [key, row] of entries) rows.set(key, row);
  }
  return { header, tables };
}

/**
 * The object store waits for ever on a chunk that has gone. That happens in a handover, when the
 * former owner saves while the next one reads, so the read starts again on the newer object.
 */
async function readObject(store: ObjectStore, name: string): Promise<Uint8Array | null> {
  const { promise, resolve, reject } = Promise.withResolvers<Uint8Array | null>();
  let reading: string | undefined;
  const readLatest = async () => {
    const info = await store.info(name);
    if (!info) return resolve(null);
    if (info.nuid === reading) return;
    reading = info.nuid;
    resolve(await store.getBlob(name));
  };
  using _timeout = setTimeout(reject, 15_000, new Error("The snapshot did not arrive"));
  using _recheck = setInterval(() => void readLatest().catch(reject), 250);
  readLatest().catch(reject);
  return await promise;
}
