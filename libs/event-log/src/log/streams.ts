import { randomUUID } from "node:crypto";
import {
  JetStreamApiCodes,
  JetStreamApiError,
  type JetStreamManager,
  type StreamInfo,
} from "@nats-io/jetstream";
import { nanos } from "@nats-io/transport-node";
import { FORMAT } from "./commit.ts";
import { NewerFormatError } from "./errors.ts";
import { commitSubject, MANIFEST_STREAM, streamName } from "./subjects.ts";

export interface Manifest {
  readonly id: string;
  readonly partitions: number;
}

export interface LogShape {
  readonly partitions: number;
  readonly replicas: number;
}

/** The streams are not what this release needs, and trying again will not change that. */
export class UnusableLogError extends Error {}

/** Returns nothing if no log has been created. A log that has lost a stream is an error. */
export async function findLog(manager: JetStreamManager): Promise<Manifest | undefined> {
  const metadata = (await findStream(manager, MANIFEST_STREAM))?.config.metadata;
  if (!metadata) return undefined;
  const format = Number(metadata.format);
  if (format > FORMAT) throw new NewerFormatError({ type: "format", v: format });
  const manifest = { id: String(metadata.id), partitions: Number(metadata.partitions) };
  for (let partition = 0; partition < manifest.partitions; partition++) {
    if (await findStream(manager, streamName(partition))) continue;
    throw new UnusableLogError(
      `The stream ${streamName(partition)} of log ${manifest.id} is missing. ` +
        "Restore it from a backup: an empty one would erase history.",
    );
  }
  return manifest;
}

/**
 * After a crash, nats-server 2.15 rolls a replicated stream back to its Raft snapshot. With
 * compression on, that can leave it appending plain records to a compressed block, and the node's
 * copy is then unreadable. A single copy is never rolled back.
 */
export function compressionFor(replicas: number): "s2" | "none" {
  return replicas === 1 ? "s2" : "none";
}

/** The manifest comes last, so a creation that was cut short is simply run again. */
export async function createLog(manager: JetStreamManager, shape: LogShape): Promise<void> {
  const common = { num_replicas: shape.replicas, deny_delete: true, deny_purge: true };
  for (let partition = 0; partition < shape.partitions; partition++) {
    const { state } = await manager.streams.add({
      ...common,
      name: streamName(partition),
      subjects: [commitSubject(partition, "*")],
      storage: "file",
      compression: compressionFor(shape.replicas),
      discard: "new",
      // Long enough for the front door's retries of one commit, which end after 20 seconds.
      duplicate_window: nanos(60_000),
    });
    if (state.last_seq > 0 && !(await findStream(manager, MANIFEST_STREAM))) {
      throw new UnusableLogError(
        `${streamName(partition)} holds events, but the stream ${MANIFEST_STREAM} that ` +
          "describes the log is missing. Restore it from a backup.",
      );
    }
  }
  const metadata = { id: randomUUID(), partitions: `${shape.partitions}`, format: `${FORMAT}` };
  await manager.streams
    .add({ ...common, name: MANIFEST_STREAM, subjects: ["unitares.manifest"], metadata })
    .catch(async (error: unknown) => {
      // Another process may have won the race to create it.
      if (!(await findStream(manager, MANIFEST_STREAM))) throw error;
    });
}

/** Older servers ignore `sync_interval`, and older clusters lose streams when a disk fills. */
export function checkServerVersion(version: string, replicas: number): void {
  const needed = replicas > 1 ? "2.15.0" : "2.10.27";
  if (version.localeCompare(needed, "en", { numeric: true }) >= 0) return;
  const use = replicas > 1 ? "A replicated log" : "The log";
  throw new UnusableLogError(`${use} needs nats-server ${needed} or later; this is ${version}.`);
}

export async function findStream(
  manager: JetStreamManager,
  name: string,
): Promise<StreamInfo | undefined> {
  try {
    return await manager.streams.info(name);
  } catch (error) {
    if (error instanceof JetStreamApiError && error.code === JetStreamApiCodes.StreamNotFound) {
      return undefined;
    }
    throw error;
  }
}
