import { stat, statfs } from "node:fs/promises";
import { TLSSocket } from "node:tls";
import type { Environment } from "@unitares/config";
import { EventLog } from "@unitares/event-log";
import { Client } from "pg";
import { natsConnector } from "../cluster/connect.ts";
import { partitionHealth } from "../cluster/partition-health.ts";
import { type Examination, fail, isLoopback, ok, warn } from "./finding.ts";

const LOW_DISK_BYTES = 2 ** 30;

export async function* examineNats(env: Environment): Examination {
  await using held = new AsyncDisposableStack();
  const nats = held.adopt(await natsConnector(env)(), (connection) => connection.close());
  const { version, tls_required, auth_required, cluster } = nats.info ?? {};
  yield ok(`Connected to nats-server ${version}${tls_required ? " over TLS" : ""}.`);
  const host = nats.getServer().replace(/:\d+$/, "");
  if (!tls_required && !isLoopback(host)) yield warn("The server does not require TLS.");
  if (!auth_required)
    yield fail('Anyone may connect and write verdicts. Load "unitares nats-accounts".');

  const log = await EventLog.open(nats);
  const partitions = await partitionHealth(log);
  const megabytes = Math.ceil(partitions.reduce((sum, { bytes }) => sum + bytes, 0) / 1e6);
  yield ok(`Log ${log.id} holds ${megabytes} MB in ${log.partitions} partition(s).`);
  for (const { partition, copies, behind, canLoseHistory } of partitions) {
    const name = `Partition ${partition}`;
    if (canLoseHistory)
      yield fail(`${name} has a limit or allows deletes, so NATS may drop history. Undo that.`);
    if (cluster && copies < 3) yield warn(`${name} has fewer than three copies.`);
    const say = 2 * behind < copies ? warn : fail;
    if (behind > 0)
      yield say(
        `${name} has ${behind} of ${copies} copies offline or behind. Look at the NATS servers.`,
      );
  }
}

export async function* examineDatabase(connectionString: string): Examination {
  await using held = new AsyncDisposableStack();
  const client = new Client({
    connectionString,
    connectionTimeoutMillis: 3000,
    query_timeout: 5000,
  });
  await client.connect();
  held.defer(() => client.end());
  const isEncrypted = client.connection.stream instanceof TLSSocket;
  yield ok(`Connected as ${client.user}${isEncrypted ? " over TLS" : ""}.`);
  if (!isEncrypted && !isLoopback(client.host))
    yield warn("No TLS. Add sslmode=verify-full to DATABASE_URL.");
  const { rowCount } = await client.query("select 1 from pg_extension where extname = 'pg_trgm'");
  if (!rowCount)
    yield warn('pg_trgm is not installed, so search forgives no typos. Run "unitares migrate".');
}

export async function* examineDataDirectory(directory: string): Examination {
  const isPrivate = ((await stat(directory)).mode & 0o077) === 0;
  yield isPrivate
    ? ok(`Only its owner can read ${directory}.`)
    : warn(`Other users can look into ${directory}. Set its mode to 700.`);
  const { bavail, bsize } = await statfs(directory);
  const free = `${((bavail * bsize) / 1e9).toFixed(1)} GB are free.`;
  yield bavail * bsize < LOW_DISK_BYTES
    ? warn(`Only ${free} Writes stop when the disk is full.`)
    : ok(free);
}
