import { rm } from "node:fs/promises";
import { type ConnectionOptions, connect, type NatsConnection } from "@nats-io/transport-node";
import { type EmbeddedNats, type NatsOptions, startNats } from "@unitares/local";
import { temporaryDirectory } from "./temporary-directory.ts";

export type TestNats = EmbeddedNats & {
  /** Opens a connection that reconnects for ever and that `stop` closes. */
  connect(options?: ConnectionOptions): Promise<NatsConnection>;
};

/** A new, empty nats-server, configured and supervised as under `unitares start`. */
export async function testNats(options: Omit<NatsOptions, "directory"> = {}): Promise<TestNats> {
  const directory = temporaryDirectory();
  const server = await startNats({ ...options, directory });
  const connections: NatsConnection[] = [];
  return {
    url: server.url,
    token: server.token,
    get pid() {
      return server.pid;
    },
    async connect(overrides) {
      const connection = await connect({
        servers: server.url,
        token: server.token,
        maxReconnectAttempts: -1,
        reconnectTimeWait: 50,
        ...overrides,
      });
      connections.push(connection);
      return connection;
    },
    async stop() {
      await Promise.all(connections.map((connection) => connection.close()));
      await server.stop();
      await rm(directory, { recursive: true, force: true });
    },
  };
}
