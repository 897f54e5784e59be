import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Environment } from "@unitares/config";
import writeFileAtomic from "write-file-atomic";

const OPERATOR_TOKEN = "operator-token";
const ADDRESS = "address";

/** Each secret's variable, and the file that holds it when that is not set. */
export const SECRET_FILES = {
  UNITARES_SIGNING_KEYS: "signing-keys",
  UNITARES_ANCHOR_KEY: "anchor-key",
  UNITARES_AUDIT_KEYS: "audit-keys",
  UNITARES_CERTIFICATE_KEYS: "certificate-keys",
  UNITARES_OPERATOR_TOKEN: OPERATOR_TOKEN,
} as const;

export function readStored(dataDir: string, name: string): string | undefined {
  const path = join(dataDir, name);
  return existsSync(path) ? readFileSync(path, "utf8").trim() || undefined : undefined;
}

/** Durable, whole or not at all, and readable by its owner alone. */
export function store(dataDir: string, name: string, value: string): string {
  writeFileAtomic.sync(join(dataDir, name), `${value}\n`, { mode: 0o600 });
  return value;
}

/** The secret in its variable, or else one that is made at the first start and kept from then on. */
export function localSecret(
  dataDir: string,
  env: Environment,
  variable: keyof typeof SECRET_FILES,
): string {
  const file = SECRET_FILES[variable];
  const prefix = file === OPERATOR_TOKEN ? "uop_" : "";
  return (
    env[variable]?.trim() ||
    (readStored(dataDir, file) ??
      store(dataDir, file, prefix + randomBytes(32).toString("base64url")))
  );
}

export const checkpointDirectory = (env: Environment, dataDir: string) =>
  env.UNITARES_AUDIT_DIR?.trim() || join(dataDir, "checkpoints");

export const readOperatorToken = (dataDir: string) => readStored(dataDir, OPERATOR_TOKEN);
export const operatorTokenPath = (dataDir: string) => join(dataDir, OPERATOR_TOKEN);

/** Where the server that holds this directory listens, so that other commands can find it. */
export const readLocalAddress = (dataDir: string) => readStored(dataDir, ADDRESS);
export const localAddressPath = (dataDir: string) => join(dataDir, ADDRESS);

export function publishLocalAddress(dataDir: string, url: string): Disposable {
  store(dataDir, ADDRESS, url);
  return { [Symbol.dispose]: () => rmSync(join(dataDir, ADDRESS), { force: true }) };
}
