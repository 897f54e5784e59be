import { temporaryDirectory, testDatabase } from "@unitares/testing";
import { afterAll, beforeAll } from "vitest";
import { spawnServer } from "../support/cli.ts";
import { Rest } from "../support/rest.ts";

const OPERATOR_TOKEN = "limits-operator-token-of-32-characters";

/** The product as a process of its own, with a heap that a careless parser would exhaust. */
export function useCappedServer(env: NodeJS.ProcessEnv = {}) {
  const clients = {} as { rest: Rest; operator: Rest };
  let stop = (): Promise<unknown> => Promise.resolve();
  beforeAll(async () => {
    const server = await spawnServer(temporaryDirectory(), {
      NODE_OPTIONS: "--max-old-space-size=256",
      DATABASE_URL: (await testDatabase()).url,
      UNITARES_OPERATOR_TOKEN: OPERATOR_TOKEN,
      ...env,
    });
    stop = () => server.stop();
    clients.rest = new Rest(server.url);
    clients.operator = new Rest(server.url, OPERATOR_TOKEN);
  });
  afterAll(() => stop());
  return clients;
}
