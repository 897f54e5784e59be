import { randomBytes } from "node:crypto";
import { inCapitals, migrate, natsAccounts, natsConnector } from "@unitares/cli/cluster";
import { type ServiceName, serviceNames } from "@unitares/contracts";
import type { NatsConnection } from "@unitares/event-log";
import {
  freePort,
  type NatsCluster,
  type NatsClusterOptions,
  startNatsCluster,
  temporaryDirectory,
} from "@unitares/testing";
import { type Replica, spawnReplica } from "./replica.ts";

export type User = ServiceName | "admin" | "backup";

export interface DeploymentOptions {
  readonly partitions?: number;
  readonly nats?: NatsClusterOptions;
  /** A database, as its administrator. Without one, services run as they do while it is down. */
  readonly databaseUrl?: string;
  /** Added to every process's environment. */
  readonly env?: NodeJS.ProcessEnv;
}

export interface Deployment {
  readonly nats: NatsCluster;
  readonly operatorToken: string;
  /** Every replica that was spawned and is still running. */
  readonly replicas: ReadonlySet<Replica>;
  /** What a process of this user is started with. The administrator's suits `unitares migrate`. */
  envOf(user: User): NodeJS.ProcessEnv;
  /** Makes the log and the roles. Run it first, and again after the database has been wiped. */
  migrate(): Promise<void>;
  spawn(service: ServiceName, env?: NodeJS.ProcessEnv): Replica;
  connectAs(user: User): Promise<NatsConnection>;
  stop(): Promise<void>;
}

const secret = () => `s${randomBytes(24).toString("hex")}`;

/** NATS with the accounts of a real deployment, and the means to run services on it as their own users. */
export async function startDeployment(options: DeploymentOptions = {}): Promise<Deployment> {
  const { partitions = 3, databaseUrl } = options;
  const passwords = (prefix: string, users: readonly User[]) =>
    Object.fromEntries(users.map((user) => [`${prefix}_PASSWORD_${inCapitals(user)}`, secret()]));
  const natsPasswords = passwords("NATS", ["admin", "backup", ...serviceNames]);
  const rolePasswords = passwords("DATABASE", serviceNames);
  const config = natsAccounts() + (options.nats?.config ?? "");
  const nats = await startNatsCluster({ ...options.nats, config, env: natsPasswords });
  const noDatabase = `postgres://127.0.0.1:${await freePort()}/none`;
  const keys = {
    UNITARES_OPERATOR_TOKEN: secret(),
    UNITARES_SIGNING_KEYS: secret(),
    UNITARES_ANCHOR_KEY: secret(),
    UNITARES_CERTIFICATE_KEYS: secret(),
    UNITARES_AUDIT_KEYS: secret(),
    UNITARES_AUDIT_DIR: temporaryDirectory(),
  };

  const databaseOf = (service: User) => {
    const url = new URL(databaseUrl ?? noDatabase);
    url.username = `${url.pathname.slice(1)}_${service.replaceAll("-", "_")}`;
    url.password = rolePasswords[`DATABASE_PASSWORD_${inCapitals(service)}`] ?? "";
    return url.href;
  };
  const envOf = (user: User) => ({
    NATS_URL: nats.url,
    NATS_USER: user,
    NATS_PASSWORD: natsPasswords[`NATS_PASSWORD_${inCapitals(user)}`],
    ...(user === "admin"
      ? { ...rolePasswords, DATABASE_URL: databaseUrl, UNITARES_PARTITIONS: `${partitions}` }
      : { ...keys, DATABASE_URL: databaseOf(user), UNITARES_DRAIN_SECONDS: "0" }),
    ...options.env,
  });

  const replicas = new Set<Replica>();
  const connections: NatsConnection[] = [];
  return {
    nats,
    replicas,
    envOf,
    operatorToken: keys.UNITARES_OPERATOR_TOKEN,
    migrate: () =>
      migrate({ env: envOf("admin"), signal: AbortSignal.timeout(50_000), report() {} }),
    spawn(service, env) {
      const replica = spawnReplica(service, { ...envOf(service), ...env });
      replicas.add(replica);
      void replica.exited.then(() => replicas.delete(replica));
      return replica;
    },
    async connectAs(user) {
      const connection = await natsConnector(envOf(user))();
      connections.push(connection);
      return connection;
    },
    async stop() {
      await Promise.all([...replicas].map((replica) => replica.stop("SIGKILL")));
      await Promise.all(connections.map((connection) => connection.close()));
      await nats.stop();
    },
  };
}
