import type { AddressInfo } from "node:net";
import type { Environment } from "@unitares/config";
import { type EventLog, Requester, watchReplicas } from "@unitares/event-log";
import { Credentials } from "./access/credentials.ts";
import { RateLimit } from "./access/rate-limit.ts";
import { Sessions } from "./access/sessions.ts";
import { Catalog } from "./calls/catalog.ts";
import type { Door } from "./calls/door.ts";
import { readinessCheck } from "./calls/readiness.ts";
import { isLoopback } from "./http/host-guard.ts";
import { buildServer } from "./http/server.ts";
import { routes } from "./routes/index.ts";
import { readFrontDoorSettings } from "./settings.ts";
import { handlers } from "./tools/index.ts";

export interface FrontDoor {
  /** Why a check-in would fail now. Empty when it would succeed. */
  obstacles(): Promise<string[]>;
  /** Returns the port, which the system chooses if 0 is asked for. */
  listen(port: number): Promise<number>;
  /** Goes on serving, but ends each connection after its reply, so that clients move elsewhere. */
  shedConnections(): void;
  /** Answers the requests in flight, then closes. */
  stop(): Promise<void>;
}

/** Checks the settings at once, so that a wrong one is reported before anything has started. */
export function configureFrontDoor(env: Environment, host: string) {
  const settings = readFrontDoorSettings(env);
  const credentials = new Credentials(env, isLoopback(host));

  return async (log: EventLog): Promise<FrontDoor> => {
    const closing = new AbortController();
    const requester = new Requester(log, { maxWaiting: settings.maxInFlight });
    const door: Door = {
      log,
      env,
      settings,
      credentials,
      requester,
      sessions: new Sessions(settings, log.id),
      rateLimit: new RateLimit(settings.callsPerMinute),
      catalog: new Catalog(handlers),
      closing: closing.signal,
      obstacles: readinessCheck(log, requester),
      replicas: watchReplicas(log, closing.signal),
    };
    const app = await buildServer(door, routes);
    return {
      obstacles: () => door.obstacles(),
      async listen(port) {
        await app.listen({ host, port, backlog: 4096 });
        return (app.server.address() as AddressInfo).port;
      },
      shedConnections() {
        app.server.prependListener("request", (_request, response) => {
          response.setHeader("connection", "close");
        });
      },
      async stop() {
        closing.abort();
        // A connection that was busy at the first sweep would otherwise idle on for a minute.
        using _sweep = setInterval(() => app.server.closeIdleConnections(), 100);
        await app.close();
        requester.close();
      },
    };
  };
}
