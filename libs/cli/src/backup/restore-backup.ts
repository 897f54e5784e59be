import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { type JetStreamManager, jetstreamManager } from "@nats-io/jetstream";
import { AUDIT_STREAM } from "@unitares/audit";
import type { Environment } from "@unitares/config";
import {
  checkServerVersion,
  compressionFor,
  findStream,
  MANIFEST_STREAM,
  type NatsConnection,
  streamName,
} from "@unitares/event-log";
import { waitFor } from "../cluster/connect.ts";
import { checkpointDirectory } from "../local/data-directory.ts";
import { holdDataDirectory, openNats, usesEmbeddedNats } from "../local/reach-nats.ts";
import { readLogSettings } from "../log-settings.ts";
import * as secrets from "./keys.ts";
import { Backup, findBackup, type Manifest, type SavedStream, streamFile } from "./manifest.ts";
import { uploadStream } from "./stream-copy.ts";

/** On each restored stream, so that a restore that was cut short knows its own work. */
const RESTORED_FROM = "restored_from";
const CLUSTER_WAIT_MS = 60_000;
const CATCH_UP_MS = 3_600_000;

export interface RestoreOptions {
  readonly from: string;
  readonly dataDir: string;
  readonly env: Environment;
  readonly keys: boolean;
  /** A file of variables to write the keys to, in place of the data directory. */
  readonly keysOut?: string;
  readonly onProgress?: (done: number, total: number) => void;
}

export interface Restored extends Pick<Manifest, "log" | "takenAt"> {
  readonly path: string;
  readonly commits: number;
  readonly replicas: number;
  /** Where the keys were written, if anywhere. */
  readonly keys: string | null;
}

/** Everything that can be refused is refused before the first write. It deletes nothing. */
export async function restoreBackup(options: RestoreOptions): Promise<Restored> {
  const { env, keysOut } = options;
  const dataDir = resolve(options.dataDir);
  const backup = await Backup.open(await findBackup(resolve(options.from)));
  const { log, takenAt, streams } = backup.manifest;
  const advance = progressOf(streams, options.onProgress);
  for (const { config, bytes } of streams) {
    await backup.check(streamFile(config.name), bytes, advance);
  }
  const checkpoints = JSON.parse(await readChecked(backup, secrets.CHECKPOINTS_FILE));
  const keys = options.keys ? await readKeys(backup, env) : undefined;
  if (keysOut && !keys) throw new Error("There are no keys to write to --keys-out.");

  await using held = new AsyncDisposableStack();
  const isLocal = usesEmbeddedNats(env) || (keys !== undefined && !keysOut);
  if (isLocal) await holdDataDirectory(dataDir, held);
  const nats = await openNats(dataDir, env, held);
  const replicas = readLogSettings(env).replicasOn(nats);
  checkVersions(nats, replicas, backup.manifest);
  const manager = await waitFor("JetStream", () => jetstreamManager(nats), {
    signal: AbortSignal.timeout(CLUSTER_WAIT_MS),
  });
  const done = await alreadyRestored(manager, backup);
  const writeKeys =
    keys &&
    (keysOut ? secrets.keysToEnvFile(keys, keysOut) : secrets.keysToDataDirectory(keys, dataDir));

  writeKeys?.();
  if (isLocal || env.UNITARES_AUDIT_DIR) {
    secrets.writeCheckpoints(checkpointDirectory(env, dataDir), checkpoints);
  }
  let commits = 0;
  for (const saved of inRestoreOrder(backup.manifest)) {
    const { name } = saved.config;
    if (done.has(name)) advance(saved.bytes);
    else {
      const metadata = { ...ownMetadata(saved), [RESTORED_FROM]: backup.id };
      const compression = compressionFor(replicas);
      const config = {
        ...saved.config,
        num_replicas: replicas,
        compression,
        placement: undefined,
        metadata,
      };
      const file = join(backup.directory, streamFile(name));
      await uploadStream(nats, { config, state: saved.state }, file, advance);
    }
    const messages = await settled(manager, saved);
    if (name !== AUDIT_STREAM) commits += messages;
  }
  const keysAt = keys ? resolve(keysOut ?? dataDir) : null;
  return { path: backup.directory, log, takenAt, commits, replicas, keys: keysAt };
}

/** Each byte is read twice: to check it, and to send it. */
function progressOf(streams: readonly SavedStream[], report: RestoreOptions["onProgress"]) {
  const total = 2 * streams.reduce((sum, { bytes }) => sum + bytes, 0);
  let done = 0;
  return (bytes: number) => {
    done += bytes;
    report?.(Math.min(done, total), total);
  };
}

async function readChecked(backup: Backup, file: string): Promise<string> {
  await backup.check(file);
  return readFile(join(backup.directory, file), "utf8");
}

async function readKeys(backup: Backup, env: Environment): Promise<secrets.Keys | undefined> {
  if (backup.manifest.keys === "none") return undefined;
  const stored = await readChecked(backup, secrets.KEYS_FILE);
  const isPlain = backup.manifest.keys === "plain";
  return JSON.parse(
    isPlain ? stored : await secrets.decryptKeys(stored, secrets.passphraseIn(env)),
  );
}

function checkVersions(nats: NatsConnection, replicas: number, { natsVersion }: Manifest): void {
  const version = nats.info?.version ?? "0";
  checkServerVersion(version, replicas);
  const series = (full: string) => full.split(".", 2).join(".");
  if (series(version).localeCompare(series(natsVersion), "en", { numeric: true }) >= 0) return;
  throw new Error(
    `This backup was taken from nats-server ${natsVersion}, and ${version} cannot read it. ` +
      `Restore to ${series(natsVersion)} or later; the embedded server takes one that is on PATH.`,
  );
}

/** The streams left by an unfinished restore of this very backup. Any other stream is a refusal. */
async function alreadyRestored(manager: JetStreamManager, backup: Backup): Promise<Set<string>> {
  const advice = "Nothing was changed. Restore into a new --data-dir, or an empty NATS account.";
  const existing = (await findStream(manager, MANIFEST_STREAM))?.config.metadata;
  if (existing) throw new Error(`There is a log here already, ${existing.id}. ${advice}`);
  const done = new Set<string>();
  for await (const { config } of manager.streams.list()) {
    if (!config.name.startsWith(`${MANIFEST_STREAM}_`)) continue;
    if (config.metadata?.[RESTORED_FROM] === backup.id) done.add(config.name);
    else throw new Error(`The stream ${config.name} of another log is here. ${advice}`);
  }
  return done;
}

/** The stream that says that a log exists comes last, so nothing opens half of one. */
function inRestoreOrder({ log, streams }: Manifest): SavedStream[] {
  const partitions = Array.from({ length: log.partitions }, (_, each) => streamName(each));
  return [...partitions, AUDIT_STREAM, MANIFEST_STREAM].flatMap(
    (name) => streams.find(({ config }) => config.name === name) ?? [],
  );
}

/** The server adds entries of its own, which describe the server that it was. */
function ownMetadata({ config }: SavedStream): Record<string, string> {
  const entries = Object.entries(config.metadata ?? {});
  return Object.fromEntries(entries.filter(([key]) => !key.startsWith("_nats.")));
}

/** Waits until every replica has the stream, checks that it is whole, and counts its messages. */
async function settled(manager: JetStreamManager, saved: SavedStream): Promise<number> {
  const { name } = saved.config;
  const replicated = async () => {
    const { config, cluster, state } = await manager.streams.info(name);
    const followers = cluster?.replicas?.filter(({ current, lag }) => current && !lag) ?? [];
    if (config.num_replicas === 1) return state;
    if (cluster?.leader && followers.length === config.num_replicas - 1) return state;
    throw new Error("Some have not caught up.");
  };
  const state = await waitFor(`the replicas of ${name}`, replicated, {
    signal: AbortSignal.timeout(CATCH_UP_MS),
  });
  const gaps = ({ last_seq, messages }: SavedStream["state"]) => last_seq - messages;
  const isWhole = name === AUDIT_STREAM || gaps({ ...state }) <= gaps(saved.state);
  if (isWhole && state.last_seq >= saved.state.last_seq) return state.messages;
  throw new Error(
    `The restored ${name} has ${state.messages} of ${state.last_seq} messages, and the backup had ` +
      `${saved.state.messages} of ${saved.state.last_seq}. Delete the streams that were restored, and try another backup.`,
  );
}
