import { type LocalServer, startLocalServer } from "@unitares/cli";
import type { Environment } from "@unitares/config";
import { temporaryDirectory, testDatabase } from "@unitares/testing";
import { afterAll, beforeAll } from "vitest";
import { Rest } from "./rest.ts";

export interface TestServer extends LocalServer {
  readonly dataDir: string;
  /** A client with no credential. */
  readonly rest: Rest;
  readonly operator: Rest;
}

export interface TestServerOptions {
  readonly env?: Environment;
  readonly dataDir?: string;
  readonly host?: string;
}

/** The whole product in this process, on its own NATS server and a database of the suite's PostgreSQL. */
export async function startServer(options: TestServerOptions = {}): Promise<TestServer> {
  const { dataDir = temporaryDirectory(), host = "127.0.0.1" } = options;
  const env = { DATABASE_URL: (await testDatabase()).url, ...options.env };
  const server = await startLocalServer({ dataDir, host, port: 0, env });
  const operator = new Rest(server.url, server.operatorToken);
  return { ...server, dataDir, rest: new Rest(server.url), operator };
}

/** One server for a whole test file. Its fields are there once the tests run. */
export function useServer(options?: TestServerOptions): TestServer {
  const server = {} as TestServer;
  beforeAll(async () => {
    Object.assign(server, await startServer(options));
  });
  afterAll(() => server.stop());
  return server;
}
