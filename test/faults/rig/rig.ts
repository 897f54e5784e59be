import { FRONT_DOOR, type ServiceName } from "@unitares/contracts";
import {
  EventLog,
  type NatsConnection,
  type Presence,
  presenceSubject,
  streamName,
} from "@unitares/event-log";
import { type LocalPostgres, type NatsCluster, startPostgres } from "@unitares/testing";
import { type Deployment, startDeployment } from "../../cluster/support/deployment.ts";
import { until } from "../until.ts";
import { Replicas, replicaEnv } from "./replicas.ts";
import { RouteProxies } from "./route-proxies.ts";

const PARTITIONS = 3;
const REPLICAS = 2;
const SILENT_MS = 1500;

export interface RigOptions {
  readonly services: readonly ServiceName[];
  readonly natsNodes: number;
  /** Each node's `max_file_store`. */
  readonly storageBytes: number;
  /** Modules for every replica to load first, relative to this file. */
  readonly preloads?: readonly string[];
}

/** A whole deployment on loopback, with the handles that faults pull. */
export interface Rig {
  readonly deployment: Deployment;
  readonly replicas: Replicas;
  readonly postgres: LocalPostgres;
  readonly routes: RouteProxies;
  /** The log, as the NATS administrator. */
  readonly log: EventLog;
  /** A connection with the front door's rights, which hears and asks the owners. */
  readonly asFrontDoor: NatsConnection;
  /** Resolves when every copy of the log is current and every replica does its share. */
  settled(): Promise<void>;
  /** Resolves when one of the service's replicas has fallen silent and the other holds everything. */
  takenOver(service: ServiceName): Promise<void>;
}

/** Whatever it starts ends with `held`, or with this process. */
export async function startRig(options: RigOptions, held: AsyncDisposableStack): Promise<Rig> {
  const { services, natsNodes, storageBytes, preloads = [] } = options;
  const routes = held.use(new RouteProxies());
  const postgres = held.adopt(await startPostgres(), (server) => server.stop());
  const deployment = await startDeployment({
    partitions: PARTITIONS,
    databaseUrl: postgres.url,
    env: { UNITARES_LOG_LEVEL: "warn" },
    nats: {
      size: natsNodes,
      maxFileStore: storageBytes,
      ...(await routes.settings()),
    },
  });
  const killReplicas = () => {
    for (const { child } of deployment.replicas) child.kill("SIGKILL");
  };
  process.once("exit", killReplicas);
  held.defer(() => deployment.stop().finally(() => process.off("exit", killReplicas)));

  const [env] = await Promise.all([replicaEnv(preloads), deployment.migrate()]);
  const log = await EventLog.open(await deployment.connectAs("admin"));
  const asFrontDoor = await deployment.connectAs(FRONT_DOOR);
  const ownedBy = watchShares(asFrontDoor);
  const replicas = held.use(new Replicas(deployment, env));
  const wanted = services.flatMap((service) => Array.from({ length: REPLICAS }, () => service));
  await Promise.all(wanted.map((service) => replicas.start(service)));

  const unready = async () => {
    const asked = replicas.all.map(async (replica) =>
      (await replica.obstacles()).map((obstacle) => `${replica.service} is ${obstacle}`),
    );
    return (await Promise.all(asked)).flat();
  };
  async function settled() {
    await until("the log's copies", () => staleCopies(log));
    await ownedBy(
      services.filter((service) => service !== FRONT_DOOR),
      REPLICAS,
    );
    await until("the replicas", unready);
  }
  await settled();
  const takenOver = (service: ServiceName) => ownedBy([service], 1);
  return { deployment, replicas, postgres, routes, log, asFrontDoor, settled, takenOver };
}

/** The node that leads a partition's stream, by its place in the cluster. */
export async function leaderOf(
  log: EventLog,
  { nodes }: NatsCluster,
  partition: number,
): Promise<number> {
  const { cluster } = await log.jetStream.manager.streams.info(streamName(partition));
  return nodes.findIndex(({ name }) => name === cluster?.leader);
}

/** Snapshot buckets count too: losing a second node while one lags would be another test. */
async function staleCopies(log: EventLog): Promise<string[]> {
  const streams = await log.jetStream.manager.streams.list().next();
  const stale = streams.filter(({ config, cluster }) => {
    const followers = cluster?.replicas?.filter(({ current }) => current) ?? [];
    return (
      config.num_replicas > 1 && (!cluster?.leader || followers.length < config.num_replicas - 1)
    );
  });
  const listed = new Set(streams.map(({ config }) => config.name));
  const missing = log.allPartitions.map(streamName).filter((name) => !listed.has(name));
  return [...missing, ...stale.map(({ config }) => config.name)];
}

function watchShares(nats: NatsConnection) {
  const heard = new Map<string, Presence & { at: number }>();
  nats.subscribe(presenceSubject("*"), {
    callback(error, message) {
      const presence = error ? undefined : message.json<Presence>();
      if (presence) heard.set(presence.replica, { ...presence, at: performance.now() });
    },
  });
  /** Waits until each service's partitions are held, once each, by `replicas` of its replicas. */
  return (services: readonly ServiceName[], replicas: number) => {
    const since = performance.now();
    const problemWith = (service: ServiceName) => {
      const heardAfter = Math.max(since, performance.now() - SILENT_MS);
      const shares = [...heard.values()]
        .filter((each) => each.service === service && each.at > heardAfter && each.owns.length > 0)
        .map(({ owns }) => owns);
      const owned = shares.flat();
      const isWhole = owned.length === PARTITIONS && new Set(owned).size === PARTITIONS;
      return isWhole && shares.length === replicas
        ? []
        : `${service} holds ${JSON.stringify(shares)}`;
    };
    return until(`${replicas} to own the partitions`, () => services.flatMap(problemWith), 50);
  };
}
