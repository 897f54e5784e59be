import { type ServiceName, serviceNames } from "@unitares/contracts";
import { CLUSTER_NATS_VERSION, obtainNatsServer, spawnTied } from "@unitares/local";
import { freePort, type LocalPostgres, startPostgres } from "@unitares/testing";
import pg from "pg";
import { runCli } from "../../support/cli.ts";
import { spawnReplica } from "../support/replica.ts";
import type { ApiServer } from "./api-server.ts";
import { type LocalPod, localPods } from "./local-pods.ts";

export type LocalRelease = Awaited<ReturnType<typeof runRelease>>;

/** Runs an installed release as processes: three NATS servers, PostgreSQL, and one of each service. */
export async function runRelease(api: ApiServer, namespace: string, held: AsyncDisposableStack) {
  const postgres = held.adopt(await startPostgres(), (server) => server.stop());
  const addresses: Record<string, string> = {
    [`unitares-postgresql.${namespace}.svc:5432`]: `localhost:${new URL(postgres.url).port}`,
    "https://kubernetes.default.svc/": `${api.url}/`,
  };
  const nodes: { host: string; listeners: Record<string, string>; monitorUrl: string }[] = [];
  for (const node of [0, 1, 2]) {
    const [client, route, monitor] = [await freePort(), await freePort(), await freePort()];
    const host = `unitares-nats-${node}.unitares-nats.${namespace}.svc`;
    addresses[`${host}:4222`] = `localhost:${client}`;
    addresses[`${host}:6222`] = `localhost:${route}`;
    const listeners = {
      "port: 4222": `listen: 127.0.0.1:${client}`,
      "port: 6222": `listen: 127.0.0.1:${route}`,
      "http_port: 8222": `http: 127.0.0.1:${monitor}`,
    };
    nodes.push({ host, listeners, monitorUrl: `http://127.0.0.1:${monitor}` });
  }
  const pods = held.adopt(await localPods(api, namespace, addresses), ({ remove }) => remove());

  const binary = await obtainNatsServer(CLUSTER_NATS_VERSION);
  const startNats = async (node: number) => {
    const { args, env } = pods.prepare("nats", {
      ordinal: node,
      ownAddresses: nodes[node]?.listeners,
    });
    const server = held.adopt(await spawnTied(binary, args, { env }), (each) =>
      each.stop("SIGKILL"),
    );
    await server.waitForLine(/Server is ready/);
    return server;
  };
  const natsServers = await Promise.all([0, 1, 2].map(startNats));
  await configurePostgres(postgres, pods.prepare("postgresql"));

  const runJob = (component: string, { step = -1, more = [] as string[] } = {}) => {
    const { args, env } = pods.prepare(component, { step });
    return runCli([...args, ...more], env);
  };
  const spawn = (service: ServiceName) => {
    const { args, env } = pods.prepare(service);
    const loopback = { UNITARES_HOST: "127.0.0.1", UNITARES_PORT: "0", UNITARES_HEALTH_PORT: "0" };
    return held.use(spawnReplica(service, { ...env, ...loopback }, args));
  };
  // As on a cluster, the services and the migration start together.
  const replicas = serviceNames.map(spawn);
  const migration = await runJob("migrate");
  if (migration.code !== 0) throw new Error(migration.stderr);
  await Promise.all(replicas.map((replica) => replica.ready()));
  return { ...pods, nodes, natsServers, startNats, replicas, spawn, runJob };
}

/** What the image's entry point does with the same variables and arguments. */
async function configurePostgres(postgres: LocalPostgres, { args, env }: LocalPod): Promise<void> {
  const client = new pg.Client(postgres.url);
  await client.connect();
  await client.query("set password_encryption = 'scram-sha-256'");
  await client.query(`alter role ${env.POSTGRES_USER} password '${env.POSTGRES_PASSWORD}'`);
  await client.query(`create database ${env.POSTGRES_DB}`);
  for (const argument of args)
    await client.query(argument.replace(/^--(\w+)=(.*)$/, "alter system set $1 = '$2'"));
  await client.end();
  await postgres.halt();
  await postgres.resume();
}
