import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Environment } from "@unitares/config";
import { connectToNats, type NatsConnection } from "@unitares/event-log";
import { DataDirectoryInUseError, lockDataDirectory, startNats } from "@unitares/local";
import { natsConnector } from "../cluster/connect.ts";
import { readLogSettings } from "../log-settings.ts";

export const usesEmbeddedNats = (env: Environment) => !env.NATS_URL?.trim();

export function holdDataDirectory(dataDir: string, held: AsyncDisposableStack): Promise<unknown> {
  return lockDataDirectory(dataDir).then((lock) => held.defer(() => lock.release()));
}

/** The server in `NATS_URL`, or one started on a data directory that the caller has locked. */
export async function openNats(
  dataDir: string,
  env: Environment,
  held: AsyncDisposableStack,
): Promise<NatsConnection> {
  if (!usesEmbeddedNats(env)) return connected(natsConnector(env)(), "Check NATS_URL.", held);
  const maxFileStore = readLogSettings(env).maxBytes;
  const { url, token } = held.adopt(
    await startNats({ directory: join(dataDir, "nats"), maxFileStore }),
    (server) => server.stop(),
  );
  return connected(connectToNats({ url, options: { token } }), "", held);
}

/** The same for reading, which may also share the embedded server of a running `unitares start`. */
export async function shareNats(
  dataDir: string,
  env: Environment,
  held: AsyncDisposableStack,
): Promise<NatsConnection> {
  if (!usesEmbeddedNats(env)) return openNats(dataDir, env, held);
  const config = join(dataDir, "nats", "nats-server.conf");
  if (!existsSync(config)) {
    throw new Error(`${dataDir} holds no log. Pass the server's --data-dir, or set NATS_URL.`);
  }
  try {
    await holdDataDirectory(dataDir, held);
  } catch (error) {
    if (!(error instanceof DataDirectoryInUseError)) throw error;
    const { port, authorization } = JSON.parse(readFileSync(config, "utf8")) as {
      port: number;
      authorization: { token: string };
    };
    const address = { url: `127.0.0.1:${port}`, options: { token: authorization.token } };
    const advice = "If the server is starting, try again; if it uses NATS_URL, set that here too.";
    return connected(connectToNats(address), advice, held);
  }
  return openNats(dataDir, env, held);
}

async function connected(
  connecting: Promise<NatsConnection>,
  advice: string,
  held: AsyncDisposableStack,
): Promise<NatsConnection> {
  const nats = await connecting.catch((cause: unknown) => {
    throw new Error(`Could not connect to NATS. ${advice}`.trim(), { cause });
  });
  return held.adopt(nats, (open) => open.close());
}
