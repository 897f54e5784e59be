import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Environment, readSettings } from "@unitares/config";
import { CompactEncrypt, compactDecrypt } from "jose";
import writeFileAtomic from "write-file-atomic";
import { z } from "zod";
import { readStored, SECRET_FILES, store } from "../local/data-directory.ts";

export const KEYS_FILE = "keys";
export const CHECKPOINTS_FILE = "checkpoints.json";

const WRAPPING = "PBES2-HS512+A256KW";
const ITERATIONS = 600_000;

/** By the name of their variable. */
export type Keys = Readonly<Record<string, string>>;

export function passphraseIn(env: Environment): string | undefined {
  const passphrase = z.string().min(12, "must have 12 characters or more").optional();
  return readSettings({ UNITARES_BACKUP_PASSPHRASE: passphrase }, env).UNITARES_BACKUP_PASSPHRASE;
}

/** The keys that a server started with this environment and data directory would use. */
export function keysInUse(env: Environment, dataDir: string): Keys {
  const found = Object.entries(SECRET_FILES).flatMap(([variable, file]) => {
    const value = env[variable]?.trim() || readStored(dataDir, file);
    return value ? [[variable, value] as const] : [];
  });
  return Object.fromEntries(found);
}

export async function sealKeys(keys: Keys, passphrase: string | undefined): Promise<string> {
  const text = JSON.stringify(keys);
  if (!passphrase) return text;
  return new CompactEncrypt(Buffer.from(text))
    .setProtectedHeader({ alg: WRAPPING, enc: "A256GCM" })
    .setKeyManagementParameters({ p2c: ITERATIONS })
    .encrypt(Buffer.from(passphrase.normalize()));
}

export async function decryptKeys(sealed: string, passphrase: string | undefined): Promise<string> {
  if (!passphrase) {
    throw new Error(
      "The keys in this backup are encrypted. Set UNITARES_BACKUP_PASSPHRASE, or pass --no-keys.",
    );
  }
  const options = { keyManagementAlgorithms: [WRAPPING], maxPBES2Count: ITERATIONS };
  const { plaintext } = await compactDecrypt(
    sealed,
    Buffer.from(passphrase.normalize()),
    options,
  ).catch(() => {
    throw new Error("UNITARES_BACKUP_PASSPHRASE does not open the keys in this backup.");
  });
  return Buffer.from(plaintext).toString();
}

/** Checks that no other key would be lost, and returns the function that writes these. */
export function keysToDataDirectory(keys: Keys, dataDir: string): () => void {
  const wanted = Object.entries(SECRET_FILES).flatMap(([variable, file]) => {
    const value = keys[variable];
    return value ? [{ file, value }] : [];
  });
  const other = wanted.find(({ file, value }) => (readStored(dataDir, file) ?? value) !== value);
  if (other) {
    throw new Error(
      `${join(dataDir, other.file)} holds another key than the backup does. ` +
        "Restore into a new --data-dir, or pass --no-keys to keep the keys that are there.",
    );
  }
  return () => {
    for (const { file, value } of wanted) store(dataDir, file, value);
  };
}

/** The same, for a file that `kubectl create secret --from-env-file` and Compose read. */
export function keysToEnvFile(keys: Keys, path: string): () => void {
  const text = Object.entries(keys)
    .map(([variable, value]) => `${variable}=${value.replace(/\s*\n\s*/g, ",")}\n`)
    .join("");
  if (existsSync(path) && readFileSync(path, "utf8") !== text) {
    throw new Error(`${path} exists. Name a new file for --keys-out.`);
  }
  return () => writeFileAtomic.sync(path, text, { mode: 0o600 });
}

const isCheckpointName = (name: string) => /^\w[\w-]*(?:\.[a-z]+)?$/.test(name);

/** The latest checkpoints, which the audit service keeps beside its key. They are no secret. */
export function readCheckpoints(directory: string): Record<string, string> {
  const entries = existsSync(directory) ? readdirSync(directory, { withFileTypes: true }) : [];
  const names = entries
    .flatMap((each) => (each.isFile() ? each.name : []))
    .filter(isCheckpointName);
  return Object.fromEntries(
    names.map((name) => [name, readFileSync(join(directory, name), "utf8")]),
  );
}

/** One that is there already stays: if it is newer, it is the evidence that history was lost. */
export function writeCheckpoints(directory: string, checkpoints: Record<string, string>): void {
  for (const [name, note] of Object.entries(checkpoints)) {
    const path = join(directory, name);
    if (!isCheckpointName(name) || existsSync(path)) continue;
    mkdirSync(directory, { recursive: true, mode: 0o700 });
    writeFileAtomic.sync(path, note, { mode: 0o600 });
  }
}
