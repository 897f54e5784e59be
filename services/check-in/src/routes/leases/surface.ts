import { hash, randomBytes } from "node:crypto";
import { posix } from "node:path";
import { formatUuid } from "../../access/agent-id.ts";
import { badArgument } from "../../calls/refused.ts";

export interface Surface {
  /** One spelling for all that name the same thing. */
  readonly id: string;
  readonly digest: string;
}

const withoutLastSlash = (path: string) => posix.join(`/${path}`, ".").slice(1);

/** The server may be on another machine, so links and letter case are the client's to resolve. */
const schemes: Readonly<Record<string, (rest: string) => string>> = {
  "file://": (path) => (path ? posix.join(path, ".").normalize("NFC") : ""),
  "dialectic:/": (session) => session.toLowerCase(),
  "resident:/": withoutLastSlash,
  "maintenance:/": withoutLastSlash,
  "agent:/": withoutLastSlash,
  "capture:/": (members) =>
    members
      .split(",")
      .flatMap((member) => member.trim() || [])
      .sort()
      .join(","),
  "td:/": (rest) => rest,
};

export function surfaceNamed(given: string): Surface {
  const [scheme, canonical] =
    Object.entries(schemes).find(([name]) => given.startsWith(name)) ?? [];
  if (!scheme || !canonical)
    throw badArgument("surface_id", `must start with one of ${Object.keys(schemes).join(" ")}`);
  if (given.includes("?")) throw badArgument("surface_id", "must not contain ?");
  const rest = canonical(given.slice(scheme.length));
  if (!rest) throw badArgument("surface_id", `names nothing after ${scheme}`);
  return { id: scheme + rest, digest: hash("sha256", scheme + rest).slice(0, 32) };
}

/** A new version 8 UUID that leads to the same surface as `related`, a digest or another such id. */
export function newIdBeside(related: string): string {
  const random = randomBytes(12).toString("hex");
  return formatUuid(
    `${related.slice(0, 8)}${random.slice(0, 4)}8${random.slice(4, 7)}a${random.slice(7)}`,
  );
}
