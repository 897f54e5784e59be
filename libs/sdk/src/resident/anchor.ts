import type { Agent, Client, Credentials } from "../client/client.ts";
import type { ResidentRegistration } from "../client/replies.ts";
import { IdentityError, isRefusal } from "../errors.ts";
import { parseObject, stringify } from "../json.ts";
import { hasCode, homeFile, readText, writeAtomically } from "./files.ts";

export interface AnchorOptions {
  readonly name: string;
  /** Insist on being a resident, which needs the name on the server's roster. */
  readonly persistent?: boolean;
  /** Without an anchor, mint an identity only if `UNITARES_FIRST_RUN=1`. */
  readonly refuseFreshOnboard?: boolean;
  /** Default: `~/.unitares/anchors/<name in lower case>.json`. */
  readonly anchorFile?: string;
  /** The parent's UUID or continuity token, for a new identity. */
  readonly parent?: string;
  readonly spawnReason?: string;
}

export class IdentityBootstrapRefused extends IdentityError {
  override readonly name = "IdentityBootstrapRefused";
}

export class ResidentRegistrationRefused extends IdentityError {
  override readonly name = "ResidentRegistrationRefused";
  /** Absent when the identity came from an anchor. */
  readonly registration: ResidentRegistration | undefined;

  constructor(message: string, registration?: ResidentRegistration) {
    super(message);
    this.registration = registration;
  }
}

/** The identity that the anchor file names. A new one is minted only when there is no such file. */
export async function anchoredAgent(
  client: Client,
  options: AnchorOptions,
  signal?: AbortSignal,
): Promise<Agent> {
  const { name, anchorFile: path = homeFile("anchors", name) } = options;
  const anchor = await readAnchor(path);
  const agent = anchor
    ? await resume(client, anchor, path, signal)
    : await mint(client, options, path, signal);
  if (options.persistent) requireResident(agent, name, anchor && path);
  try {
    await writeAtomically(
      path,
      `${stringify(agent.credentials, 2)}\n`,
      anchor ? "replace" : "create",
    );
    return agent;
  } catch (error) {
    // Another process made the anchor first, and its identity stands.
    if (!anchor && hasCode(error, "EEXIST") && (await readAnchor(path)))
      return anchoredAgent(client, options, signal);
    throw error;
  }
}

async function readAnchor(path: string): Promise<Credentials | undefined> {
  const text = await readText(path);
  if (text === undefined) return undefined;
  const { agent_uuid, continuity_token: token } = parseObject(text) ?? {};
  if (typeof agent_uuid === "string" && agent_uuid.trim())
    return { agent_uuid, continuity_token: typeof token === "string" ? token : undefined };
  throw new IdentityError(`The anchor ${path} is damaged. Restore it, or ${startOver(path)}`);
}

async function resume(client: Client, anchor: Credentials, path: string, signal?: AbortSignal) {
  try {
    return await client.resume(anchor, { signal });
  } catch (cause) {
    if (!isRefusal(cause, "NOT_FOUND", "SESSION_ERROR", "PARAMETER_ERROR")) throw cause;
    const refused = `${client.connection.url} will not resume the identity in ${path}`;
    const message = `${refused}: ${cause.message} If that is the right server, ${startOver(path)}`;
    throw new IdentityError(message, { cause });
  }
}

function mint(client: Client, options: AnchorOptions, path: string, signal?: AbortSignal) {
  const { name, refuseFreshOnboard, parent: parent_agent_id, spawnReason: spawn_reason } = options;
  if (refuseFreshOnboard && process.env.UNITARES_FIRST_RUN !== "1") {
    throw new IdentityBootstrapRefused(
      `${name} has no anchor at ${path}. Restore it, or run once with UNITARES_FIRST_RUN=1 to mint a new identity.`,
    );
  }
  const kind = { model_type: "resident_agent", client_hint: "resident" };
  return client.onboard({ name, parent_agent_id, spawn_reason, ...kind }, { signal });
}

function requireResident({ identity }: Agent, name: string, anchorPath: string | undefined): void {
  if (identity.tags.includes("persistent") && identity.tags.includes("autonomous")) return;
  const then = anchorPath ? startOver(anchorPath) : "run it again.";
  throw new ResidentRegistrationRefused(
    `${name} was not on the roster when its identity was minted, so it is not a resident. Add it to UNITARES_RESIDENTS, restart the server and ${then} An ordinary agent sets persistent: false.`,
    identity.resident_registration,
  );
}

function startOver(path: string): string {
  return `delete ${path} and run once with UNITARES_FIRST_RUN=1 to mint a new identity.`;
}
