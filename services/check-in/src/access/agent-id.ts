import { hash } from "node:crypto";

const UUID = /^[0-9a-f]{8}-[0-9a-f]{4}-([0-9a-f])[0-9a-f]{3}-[0-9a-f]{4}-[0-9a-f]{12}$/;
const SECRET_VERSION = "4";
const PUBLIC_VERSION = "8";

export function formatUuid(hex: string): string {
  return hex.slice(0, 32).replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

function uuidOfVersion(version: string, hex: string): string {
  const variant = "89ab"[Number.parseInt(hex.charAt(16), 16) & 3];
  return formatUuid(`${hex.slice(0, 12)}${version}${hex.slice(13, 16)}${variant}${hex.slice(17)}`);
}

/** The public id of the agent whose secret is `uuid`. */
export function agentIdOf(uuid: string): string {
  return uuidOfVersion(PUBLIC_VERSION, hash("sha256", `unitares agent ${uuid}`));
}

/** A secret from bytes that are already unguessable. */
export function secretFrom(hex: string): string {
  return uuidOfVersion(SECRET_VERSION, hex);
}

/** Reads a UUID that names an agent: its public id, or its secret, which is hashed to that id. */
export function parseAgentName(text: string): { id: string; secret?: string } | undefined {
  const uuid = text.trim().toLowerCase();
  const version = UUID.exec(uuid)?.[1];
  if (!version) return undefined;
  return version === PUBLIC_VERSION ? { id: uuid } : { id: agentIdOf(uuid), secret: uuid };
}
