import { hash } from "node:crypto";
import { statSync } from "node:fs";
import {
  mkdir,
  mkdtempDisposable,
  open,
  readdir,
  readFile,
  rename,
  rm,
  writeFile,
} from "node:fs/promises";
import { join, resolve } from "node:path";
import { AUDIT_STREAM } from "@unitares/audit";
import type { Environment } from "@unitares/config";
import { VERSION } from "@unitares/contracts";
import { EventLog, findStream, MANIFEST_STREAM, streamName } from "@unitares/event-log";
import { checkpointDirectory } from "../local/data-directory.ts";
import { shareNats } from "../local/reach-nats.ts";
import * as secrets from "./keys.ts";
import { backupName, backupsIn, type Manifest, streamFile, writeManifest } from "./manifest.ts";
import { downloadStream } from "./stream-copy.ts";

const UNFINISHED = ".unfinished-";
const ABANDONED_AFTER_MS = 24 * 3_600_000;

export interface BackupOptions {
  readonly out: string;
  readonly dataDir: string;
  readonly env: Environment;
  readonly keys: boolean;
  /** How many of this log's backups may stay in `out`, the new one included. */
  readonly keep?: number;
  readonly onProgress?: (done: number, total: number) => void;
}

export interface BackupTaken extends Pick<Manifest, "log" | "takenAt" | "keys"> {
  readonly path: string;
  readonly commits: number;
  readonly bytes: number;
  readonly removed: readonly string[];
}

/** It appears under its final name whole and on disk, or not at all. */
export async function takeBackup(options: BackupOptions): Promise<BackupTaken> {
  const { env, dataDir } = options;
  const passphrase = secrets.passphraseIn(env);
  await using held = new AsyncDisposableStack();
  const log = await EventLog.open(await shareNats(dataDir, env, held));
  const out = resolve(options.out);
  await mkdir(out, { recursive: true, mode: 0o700 });
  const { path: draft } = held.use(await mkdtempDisposable(join(out, UNFINISHED)));
  const takenAt = new Date();

  const digests = new Map<string, string>();
  const save = async (file: string, text: string) => {
    await writeFile(join(draft, file), text, { mode: 0o600, flush: true });
    digests.set(file, hash("sha256", text));
  };
  const checkpoints = secrets.readCheckpoints(checkpointDirectory(env, dataDir));
  await save(secrets.CHECKPOINTS_FILE, JSON.stringify(checkpoints));
  const keys = options.keys ? secrets.keysInUse(env, dataDir) : {};
  const protection = passphrase ? "encrypted" : "plain";
  const hasKeys = Object.keys(keys).length > 0;
  if (hasKeys) await save(secrets.KEYS_FILE, await secrets.sealKeys(keys, passphrase));

  const streams = await copyStreams(log, draft, digests, options.onProgress);
  const described = {
    takenAt: takenAt.toISOString(),
    log: { id: log.id, partitions: log.partitions },
    keys: hasKeys ? protection : "none",
  } as const;
  const natsVersion = log.nats.info?.version ?? "";
  await writeManifest(draft, { release: VERSION, natsVersion, ...described, streams }, digests);
  const path = join(out, backupName(takenAt));
  await syncDirectory(draft);
  await rename(draft, path);
  await syncDirectory(out);

  const partitions = streams.filter(({ config }) => config.name !== AUDIT_STREAM);
  return {
    path,
    ...described,
    commits: partitions.reduce((sum, { state }) => sum + state.messages, 0),
    bytes: streams.reduce((sum, { bytes }) => sum + bytes, 0),
    removed: options.keep ? await prune(out, path, log.id, options.keep) : [],
  };
}

/**
 * Streams cannot be copied at one instant, so whatever refers to another is copied before it:
 * checkpoints before the events that they cover, copies of fleet events before partition 0.
 */
async function copyStreams(
  log: EventLog,
  directory: string,
  digests: Map<string, string>,
  onProgress: BackupOptions["onProgress"],
) {
  const names = [AUDIT_STREAM, ...log.allPartitions.toReversed().map(streamName), MANIFEST_STREAM];
  const found = await Promise.all(names.map((name) => findStream(log.jetStream.manager, name)));
  const present = found.flatMap((info, place) => {
    if (info || names[place] === AUDIT_STREAM) return info ?? [];
    throw new Error(`The stream ${names[place]} is missing.`);
  });
  const total = present.reduce((sum, { state }) => sum + state.bytes, 0);
  const streams: Manifest["streams"] = [];
  let finished = 0;
  for (const { config, state } of present) {
    const file = streamFile(config.name);
    let received = 0;
    const { digest, ...saved } = await downloadStream(
      log.nats,
      config.name,
      join(directory, file),
      (bytes) => {
        received += bytes;
        onProgress?.(finished + Math.min(received, state.bytes), total);
      },
    );
    finished += state.bytes;
    digests.set(file, digest);
    streams.push(saved);
  }
  return streams;
}

/** Backups of another log stay: after a loss, a new and empty log must not push them out. */
async function prune(out: string, newest: string, log: string, keep: number): Promise<string[]> {
  const older: string[] = [];
  for (const path of await backupsIn(out)) {
    const manifest = await readFile(join(path, "backup.json"), "utf8").catch(() => "");
    if (path !== newest && manifest.includes(`"id": "${log}"`)) older.push(path);
  }
  const surplus = older.slice(0, Math.max(0, older.length - (keep - 1)));
  for (const name of await readdir(out)) {
    const draft = join(out, name);
    const written = name.startsWith(UNFINISHED) && statSync(draft, { throwIfNoEntry: false });
    if (written && Date.now() - written.mtimeMs > ABANDONED_AFTER_MS) surplus.push(draft);
  }
  for (const path of surplus) await rm(path, { recursive: true });
  return surplus;
}

async function syncDirectory(path: string): Promise<void> {
  await using directory = await open(path);
  await directory.sync();
}
