import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import {
  CLUSTER_NATS_VERSION,
  obtainNatsServer,
  spawnTied,
  type TiedProcess,
} from "@unitares/local";
import { freePort } from "./free-port.ts";
import { temporaryDirectory } from "./temporary-directory.ts";

export interface NatsClusterOptions {
  /** One node runs alone, without clustering. */
  readonly size?: number;
  /** More of each server's configuration, such as its accounts, and the variables that it names. */
  readonly config?: string;
  readonly env?: Readonly<Record<string, string>>;
  readonly maxFileStore?: number;
  /** Gives the port at which one node reaches another's route port, so that a proxy can stand between. */
  readonly routeVia?: (from: number, to: number, routePort: number) => Promise<number>;
  /** The route port that nodes tell their peers of. By default they would dial round the proxies. */
  readonly advertisedRoutePort?: number;
}

export interface NatsNode {
  /** As JetStream reports it, for instance as a stream's leader. */
  readonly name: string;
  readonly url: string;
  readonly directory: string;
  /** The current process. It changes with every start. */
  readonly pid: number;
  /** Ends the process and keeps its data. */
  halt(signal?: NodeJS.Signals): Promise<void>;
  /** Starts a halted node again, at the same address. */
  resume(): Promise<void>;
  /** What its processes have logged, over every start. */
  readonly logged: readonly string[];
}

export interface NatsCluster {
  /** Every node, comma-separated, as `NATS_URL` takes them. */
  readonly url: string;
  readonly nodes: readonly NatsNode[];
  stop(): Promise<void>;
}

/** NATS servers on loopback that fsync every write. JetStream elects its leader a moment later. */
export async function startNatsCluster(options: NatsClusterOptions = {}): Promise<NatsCluster> {
  const { size = 3, maxFileStore = 2 ** 30, routeVia = async (_from, _to, port) => port } = options;
  const binary = await obtainNatsServer(CLUSTER_NATS_VERSION);
  const root = temporaryDirectory();
  const ports = await Promise.all(
    Array.from({ length: size }, async () => ({
      client: await freePort(),
      route: await freePort(),
    })),
  );

  const startNode = async ({ client, route }: (typeof ports)[number], from: number) => {
    const name = `nats-${from}`;
    const directory = join(root, name);
    const routes = await Promise.all(
      ports.map(
        async (peer, to) =>
          `nats://127.0.0.1:${to === from ? route : await routeVia(from, to, peer.route)}`,
      ),
    );
    const cluster = {
      name: "test",
      listen: `127.0.0.1:${route}`,
      advertise: `127.0.0.1:${options.advertisedRoutePort ?? route}`,
      routes,
      no_advertise: true,
    };
    const jetstream = {
      store_dir: directory,
      max_file_store: maxFileStore,
      sync_interval: "always",
    };
    const settings = {
      server_name: name,
      listen: `127.0.0.1:${client}`,
      jetstream,
      ...(size > 1 && { cluster }),
    };
    const lines = Object.entries(settings).map(
      ([key, value]) => `${key}: ${JSON.stringify(value)}`,
    );
    const file = join(directory, "nats-server.conf");
    await mkdir(directory);
    await writeFile(file, [...lines, options.config ?? ""].join("\n"));

    const logged: string[] = [];
    const launch = async (): Promise<TiedProcess> => {
      const started = await spawnTied(binary, ["--config", file], { env: { ...options.env } });
      started.onLine((line) => logged.push(line));
      await started.waitForLine(/Server is ready/);
      return started;
    };
    let server = await launch();
    return {
      name,
      directory,
      url: `nats://127.0.0.1:${client}`,
      get pid() {
        return server.pid;
      },
      halt: (signal: NodeJS.Signals = "SIGKILL") => server.stop(signal),
      async resume() {
        server = await launch();
      },
      logged,
    };
  };

  const nodes = await Promise.all(ports.map(startNode));
  return {
    url: nodes.map(({ url }) => url).join(),
    nodes,
    async stop() {
      await Promise.all(nodes.map((node) => node.halt()));
      await rm(root, { recursive: true, force: true });
    },
  };
}
