import { createAuditStream } from "@unitares/audit";
import { type Environment, readSettings, SettingsError } from "@unitares/config";
import { FRONT_DOOR, type ServiceName, serviceNames } from "@unitares/contracts";
import {
  createSnapshotBucket,
  EventLog,
  type NatsConnection,
  NewerFormatError,
  UnusableLogError,
} from "@unitares/event-log";
import { Client } from "pg";
import { z } from "zod";
import { type LogSettings, readLogSettings } from "../log-settings.ts";
import { natsConnector, type Patience, waitFor } from "./connect.ts";
import { inCapitals } from "./nats-accounts.ts";
import { installExtensions, notedLog, noteLog, provisionRoles } from "./provision-database.ts";

const DEFAULT_PARTITIONS = 8;

const deciders = serviceNames.filter((service) => service !== FRONT_DOOR);

export interface Migration {
  readonly env: Environment;
  readonly signal: AbortSignal;
  /** The id of a lost log that a new, empty one may replace. */
  readonly abandonLog?: string;
  readonly report: (line: string) => void;
}

/** Makes whatever services may not make for themselves. Running it again changes only passwords. */
export async function migrate({ env, signal, abandonLog, report }: Migration): Promise<void> {
  const settings = readLogSettings(env);
  const { DATABASE_URL } = readSettings({ DATABASE_URL: z.string().optional() }, env);
  const passwords = rolePasswords(env);
  const connect = natsConnector(env);
  const patience = { signal, onFailure: throwIfLasting };
  await using held = new AsyncDisposableStack();

  const admin = DATABASE_URL
    ? held.adopt(await connectAsAdmin(DATABASE_URL, patience), (client) => client.end())
    : undefined;
  const noted = admin && (await notedLog(admin));
  const nats = held.adopt(await waitFor("NATS", connect, patience), (open) => open.close());
  const expected = noted === abandonLog ? undefined : noted;
  const log = await waitFor("JetStream", () => openLog(nats, settings, expected), patience);
  report(`Log ${log.id} has ${log.partitions} partition(s).`);
  for (const service of deciders) {
    await waitFor("JetStream", () => createSnapshotBucket(log, service), patience);
  }
  await waitFor("JetStream", () => createAuditStream(log), patience);
  report(`${deciders.length} snapshot buckets and the audit stream are there.`);

  if (!admin) return report("DATABASE_URL is not set, so PostgreSQL was left alone.");
  await noteLog(admin, log.id);
  report(`Extensions: ${(await installExtensions(admin)).join(", ") || "none available"}.`);
  const roles = passwords.size > 0 ? await provisionRoles(admin, passwords) : [];
  report(`Roles: ${roles.join(", ") || "none, as no DATABASE_PASSWORD_<SERVICE> is set"}.`);
}

async function connectAsAdmin(connectionString: string, patience: Patience): Promise<Client> {
  const open = async () => {
    const client = new Client({ connectionString, connectionTimeoutMillis: 3000 });
    // A lost connection also fails the statement in hand, which is where it is reported.
    await client.on("error", () => {}).connect();
    return client;
  };
  const admin = await waitFor("PostgreSQL", open, patience);
  // Two migrations take turns. The lock goes with the connection.
  await admin.query("select pg_advisory_lock(hashtext('unitares migrate'))");
  return admin;
}

async function openLog(
  nats: NatsConnection,
  { partitions, replicasOn }: LogSettings,
  expected: string | undefined,
): Promise<EventLog> {
  const replicas = replicasOn(nats);
  const create = expected ? undefined : { partitions: partitions ?? DEFAULT_PARTITIONS, replicas };
  const log = await EventLog.open(nats, create).catch((error: unknown) => {
    if (!expected || !(error instanceof UnusableLogError)) throw error;
    const advice = `If it is gone for good, delete what is left of it and pass --abandon-log ${expected}.`;
    throw new UnusableLogError(
      `${error.message} This database was built from log ${expected}. ${advice}`,
    );
  });
  if (partitions === undefined || partitions === log.partitions) return log;
  throw new SettingsError(
    `UNITARES_PARTITIONS is ${partitions}, but the log has ${log.partitions}, and that cannot change.`,
  );
}

/** Either every service has a role of its own or none does: a gap is a mistake. */
function rolePasswords(env: Environment): Map<ServiceName, string> {
  const variable = (service: ServiceName) => `DATABASE_PASSWORD_${inCapitals(service)}`;
  if (!deciders.some((service) => env[variable(service)])) return new Map();
  const given = readSettings(
    Object.fromEntries(deciders.map((service) => [variable(service), z.string()])),
    env,
  );
  return new Map(deciders.map((service) => [service, given[variable(service)] ?? ""]));
}

function throwIfLasting(error: unknown): void {
  const lasting = [UnusableLogError, NewerFormatError, SettingsError];
  if (lasting.some((kind) => error instanceof kind)) throw error;
}
