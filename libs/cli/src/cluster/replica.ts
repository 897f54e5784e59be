import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { type Environment, readSettings } from "@unitares/config";
import { FRONT_DOOR, type ServiceName } from "@unitares/contracts";
import { EventLog, type NatsConnection, pause, queriesAnswered } from "@unitares/event-log";
import { logger, meter } from "@unitares/telemetry";
import { z } from "zod";
import { explainFailure } from "../failure.ts";
import { natsConnector, waitFor } from "./connect.ts";
import { startHealthServer } from "./health-server.ts";
import { reportPartitionHealth } from "./partition-health.ts";

/** The longest that a stopping replica waits for the reads that it has begun. */
const LAST_READS_MS = 7000;

export interface ReplicaOptions {
  readonly service: ServiceName;
  readonly host: string;
  readonly port: number;
  readonly healthPort: number;
  readonly drainSeconds: number;
  readonly env: Environment;
  readonly stop: AbortSignal;
}

interface Started {
  obstacles(): string[];
  stop(): Promise<void>;
}

type Start = (log: EventLog, held: AsyncDisposableStack) => Promise<Started>;

const readyGauge = meter.createObservableGauge("unitares_replica_ready", {
  description: "1 while this replica is connected to NATS and doing its share of the work",
});

/** Runs one replica of one service until `stop` aborts and its work has been handed over. */
export async function runReplica(options: ReplicaOptions): Promise<void> {
  const { service, host, stop } = options;
  const connect = natsConnector(options.env);
  const start = await (service === FRONT_DOOR ? frontDoor(options) : decider(options));

  let current = () => ["starting"];
  const obstacles = () => (stop.aborted ? ["shutting down"] : current());
  readyGauge.addCallback((gauge) => gauge.observe(Number(obstacles().length === 0), { service }));
  using health = await startHealthServer(host, options.healthPort, obstacles);
  console.log(`${service} reports its health on port ${health.port}`);

  const patiently = <Value>(what: string, attempt: () => Promise<Value>) =>
    waitFor(what, attempt, {
      signal: stop,
      onFailure(error) {
        current = () => [`waiting for ${what}: ${explainFailure(error)}`];
      },
    });
  await using held = new AsyncDisposableStack();
  const nats = await patiently("NATS", connect);
  const link = watchConnection(nats);
  try {
    const log = await patiently('the log that "unitares migrate" makes', () => EventLog.open(nats));
    const started = await start(log, held);
    current = () => (link.isUp ? started.obstacles() : ["NATS is not reachable"]);

    const lost = nats
      .closed()
      .then((cause) => new Error("The connection to NATS was closed.", { cause }));
    const failure = stop.aborted || (await Promise.race([lost, once(stop, "abort")]));
    if (failure instanceof Error) throw failure;
    // With no NATS there is nothing to hand over, and the log has all that was answered.
    if (!link.isUp) return;
    await started.stop();
    await Promise.race([lastReads(nats), sleep(LAST_READS_MS)]);
  } finally {
    await nats.close();
  }
}

async function lastReads(nats: NatsConnection): Promise<void> {
  await nats.flush().catch(() => {});
  await queriesAnswered();
  await nats.flush().catch(() => {});
}

function watchConnection(nats: NatsConnection): { readonly isUp: boolean } {
  const link = { isUp: true };
  void (async () => {
    for await (const status of nats.status()) {
      if (status.type === "error") logger.error({ err: status.error }, "NATS reported an error");
      if (status.type !== "disconnect" && status.type !== "reconnect") continue;
      link.isUp = status.type === "reconnect";
      logger.warn({ server: status.server }, link.isUp ? "Reconnected to NATS" : "Lost NATS");
    }
  })();
  return link;
}

/**
 * Once it has seen the whole path work, a front door stays ready while it has NATS. Were it to
 * follow every owner, one lost partition would take all the front doors out of service at once.
 */
async function frontDoor({
  env,
  host,
  port,
  healthPort,
  drainSeconds,
  stop,
}: ReplicaOptions): Promise<Start> {
  const { configureFrontDoor } = await import("@unitares/check-in");
  const open = configureFrontDoor({ ...env, UNITARES_HEALTH_PORT: `${healthPort}` }, host);
  return async (log, held) => {
    held.use(reportPartitionHealth(log));
    const door = await open(log);
    console.log(`${FRONT_DOOR} serves agents on port ${await door.listen(port)}`);
    let obstacles = ["starting"];
    void (async () => {
      for (; obstacles.length > 0 && !stop.aborted; await pause(100, stop)) {
        obstacles = await door.obstacles();
      }
    })();
    return {
      obstacles: () => obstacles,
      async stop() {
        // A load balancer goes on sending requests until it has heard that this replica is leaving.
        door.shedConnections();
        await sleep(drainSeconds * 1000);
        await door.stop();
      },
    };
  };
}

async function decider({ service: name, env }: ReplicaOptions): Promise<Start> {
  const { DATABASE_URL } = readSettings({ DATABASE_URL: z.string() }, env);
  const { connectToPostgres } = await import("@unitares/projections");
  const { runService } = await import("@unitares/service");
  const { services } = await import("../services.ts");
  const service = services.find((each) => each.name === name);
  if (!service) throw new Error(`This release has no ${name} service.`);
  return (log, held) => {
    const database = connectToPostgres(DATABASE_URL);
    // Not awaited: a projector may be stuck on a database that is down.
    held.defer(() => void database.end());
    return runService(service, { log, database, env });
  };
}
