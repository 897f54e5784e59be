import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { createGunzip, createGzip } from "node:zlib";
import { type ObjectInfo, type ObjectStore, Objm, setSha256Backend } from "@nats-io/obj";
import type { ServiceName } from "@unitares/contracts";
import { logger } from "@unitares/telemetry";
import type { Decider } from "../decider/rules.ts";
import type { ShelvedRow } from "../decider/shelf.ts";
import { type Capture, State } from "../decider/state.ts";
import type { EventLog } from "../log/event-log.ts";
import { snapshotBucket, streamName } from "../log/subjects.ts";

setSha256Backend("native");

/** Small enough that writing a line never stalls the check-ins on the same thread. */
const ROWS_PER_LINE = 64;

interface Moment {
  /** The last commit folded, and its timestamp, which ties the snapshot to this very history. */
  readonly sequence: number;
  readonly timestamp: number;
  readonly now: number;
}

export interface Snapshot extends Moment {
  readonly state: State;
}

/** A table's name and some of its rows, or no name and some shelved rows. */
type Line = [string, [string, unknown][]] | [null, ShelvedRow[]];
type Header = Moment & { readonly log: string; readonly stateVersion: number };

class DamageError extends Error {}

function damaged(cause: unknown): never {
  throw new DamageError("The snapshot cannot be read", { cause });
}

/** Snapshots are gzipped JSON lines in a NATS object store, which checks their SHA-256. */
export async function saveSnapshot(
  log: EventLog,
  { service, stateVersion }: Decider,
  partition: number,
  moment: Moment,
  capture: Capture,
): Promise<void> {
  const text = Readable.from(linesOf({ ...moment, log: log.id, stateVersion }, capture), {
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
    const bytes = await readObject(log, store, `partition-${partition}`);
    if (!bytes) return undefined;
    const state = new State(partition);
    const header = await readInto(state, bytes).catch(damaged);
    if (header?.log !== log.id || header.stateVersion !== stateVersion) return undefined;
    const last = await log.commit(partition, header.sequence);
    return last?.timestamp === header.timestamp ? { ...header, state } : undefined;
  } catch (err) {
    const context = { err, service, partition };
    if (err instanceof DamageError) logger.warn(context, "A snapshot is damaged, and is ignored");
    else logger.debug(context, "No usable snapshot");
    return undefined;
  }
}

function* linesOf(header: Header, { tables, shelved }: Capture): Generator<string> {
  yield `${JSON.stringify(header)}\n`;
  for (const [name, rows] of tables) {
    const entries = rows.entries();
    for (let written = 0; written < rows.size; written += ROWS_PER_LINE) {
      yield `${JSON.stringify([name, entries.take(ROWS_PER_LINE).toArray()])}\n`;
    }
  }
  for (const rows of shelved) yield `${JSON.stringify([null, rows])}\n`;
}

async function readInto(state: State, bytes: Uint8Array): Promise<Header | undefined> {
  let header: Header | undefined;
  for await (const line of createInterface(createGunzip().end(bytes))) {
    if (!header) {
      header = JSON.parse(line) as Header;
      state.now = header.now;
      continue;
    }
    const [name, entries] = JSON.parse(line) as Line;
    if (name === null) for (const row of entries) state.putOnShelf(row);
    else for (const [key, row] of entries) state.set({ name }, key, row);
  }
  return header;
}

/**
 * The object store waits for ever on a chunk that has gone. That happens in a handover, when the
 * former owner saves while the next one reads, so the read starts again on the newer object. If
 * there is no newer one, the chunk is lost.
 */
async function readObject(
  log: EventLog,
  store: ObjectStore,
  name: string,
): Promise<Uint8Array | null> {
  const { promise, resolve, reject } = Promise.withResolvers<Uint8Array | null>();
  let reading: ObjectInfo | undefined;
  const readLatest = async () => {
    // Counted first, since a save announces the new object before it purges the old.
    const counted = reading;
    const isIncomplete = counted && (await chunksLeft(log, counted)) < counted.chunks;
    const info = await store.info(name);
    if (!info) return resolve(null);
    if (isIncomplete && info.nuid === counted.nuid) damaged("A chunk is missing");
    if (info.nuid === reading?.nuid) return;
    reading = info;
    resolve(await store.getBlob(name).catch(damagedIfDigestDiffers));
  };
  using _timeout = setTimeout(reject, 15_000, new Error("The snapshot did not arrive"));
  using _recheck = setInterval(() => void readLatest().catch(reject), 250);
  readLatest().catch(reject);
  return await promise;
}

async function chunksLeft(log: EventLog, { bucket, nuid }: ObjectInfo): Promise<number> {
  const subject = `$O.${bucket}.C.${nuid}`;
  const { streams } = log.jetStream.manager;
  const { state } = await streams.info(`OBJ_${bucket}`, { subjects_filter: subject });
  return state.subjects?.[subject] ?? 0;
}

function damagedIfDigestDiffers(error: unknown): never {
  if (error instanceof Error && error.message.includes("digest")) damaged(error);
  throw error;
}
