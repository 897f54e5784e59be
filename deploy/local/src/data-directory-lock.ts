import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { DatabaseSync } from "node:sqlite";

export type DataDirectoryLock = { release(): Promise<void> };

export class DataDirectoryInUseError extends Error {
  override name = "DataDirectoryInUseError";
}

const SQLITE_BUSY = 5;

/** Keeps each lock from being garbage-collected, and so released, when its caller drops it. */
const held = new Set<DatabaseSync>();

/**
 * Creates the directory, for its owner alone, and holds it until `release` or the end of the
 * process. The lock is the kernel's, so nothing is left to clean up after `kill -9` and no process
 * id is trusted. Node offers file locks only through SQLite. Closing any other descriptor of
 * `lock` in this process would release it, so code that copies the directory must skip that file.
 */
export async function lockDataDirectory(directory: string): Promise<DataDirectoryLock> {
  const path = resolve(directory);
  const holderFile = join(path, "lock.pid");
  let lock: DatabaseSync | undefined;
  try {
    await mkdir(path, { recursive: true, mode: 0o700 });
    lock = new DatabaseSync(join(path, "lock"), { timeout: 250 });
    // Only one connection at a time can be in a write transaction, and this one never ends.
    lock.exec("pragma journal_mode = memory; begin immediate");
    await writeFile(holderFile, `${process.pid}\n`);
  } catch (cause) {
    lock?.close();
    const { errcode, message } = cause as Error & { errcode?: number };
    if (errcode === SQLITE_BUSY) throw await inUse(path, holderFile);
    throw new Error(`Cannot use ${path} as the data directory: ${message}`, { cause });
  }
  const taken = lock;
  held.add(taken);
  return {
    async release() {
      if (held.delete(taken)) taken.close();
    },
  };
}

async function inUse(path: string, holderFile: string): Promise<DataDirectoryInUseError> {
  const pid = await readFile(holderFile, "utf8").catch(() => "");
  const holder = pid ? `process ${pid.trim()}` : "another process";
  return new DataDirectoryInUseError(
    `The data directory ${path} is in use by ${holder}. Stop it, or choose another with --data-dir.`,
  );
}
