import { connect, type NatsConnection, type NodeConnectionOptions } from "@nats-io/transport-node";

export type { NatsConnection };

export interface NatsAddress {
  /** One or more servers, comma-separated. `user:password@` or `token@` may precede the host. */
  readonly url: string;
  readonly options?: NodeConnectionOptions;
}

/** A connection that never gives up, and that notices a dead server within seconds. */
export function connectToNats({ url, options }: NatsAddress): Promise<NatsConnection> {
  const servers = url.split(",").map((server) => {
    const address = server.trim();
    return new URL(address.includes("://") ? address : `nats://${address}`);
  });
  const [user, pass] = [servers[0]?.username, servers[0]?.password].map(
    (part) => part && decodeURIComponent(part),
  );
  return connect({
    servers: servers.map(({ host }) => host),
    ...(pass ? { user, pass } : user && { token: user }),
    ...(servers[0]?.protocol === "tls:" && { tls: {} }),
    maxReconnectAttempts: -1,
    reconnectTimeWait: 200,
    pingInterval: 2000,
    timeout: 3000,
    ignoreAuthErrorAbort: true,
    noAsyncTraces: true,
    ...options,
  });
}
