import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";

const OPERATOR_TOKEN = "operator-token";
const ADDRESS = "address";

export function readStored(dataDir: string, name: string): string | undefined {
  const path = join(dataDir, name);
  return existsSync(path) ? readFileSync(path, "utf8").trim() || undefined : undefined;
}

/** Durable, whole or not at all, and readable by its owner alone. */
export function store(dataDir: string, name: string, value: string): string {
  writeFileAtomic.sync(join(dataDir, name), `${value}\n`, { mode: 0o600 });
  return value;
}

/** A secret that is made at the first start and kept from then on. */
export function keptSecret(dataDir: string, name: string, prefix = ""): string {
  return (
    readStored(dataDir, name) ??
    store(dataDir, name, prefix + randomBytes(32).toString("base64url"))
  );
}

export const keptOperatorToken = (dataDir: string) => keptSecret(dataDir, OPERATOR_TOKEN, "uop_");
export const readOperatorToken = (dataDir: string) => readStored(dataDir, OPERATOR_TOKEN);
export const operatorTokenPath = (dataDir: string) => join(dataDir, OPERATOR_TOKEN);

/** Where the server that holds this directory listens, so that other commands can find it. */
export const readLocalAddress = (dataDir: string) => readStored(dataDir, ADDRESS);
export const localAddressPath = (dataDir: string) => join(dataDir, ADDRESS);

export function publishLocalAddress(dataDir: string, url: string): Disposable {
  store(dataDir, ADDRESS, url);
  return { [Symbol.dispose]: () => rmSync(join(dataDir, ADDRESS), { force: true }) };
}
