import { setTimeout as sleep } from "node:timers/promises";
import { FRONT_DOOR, type ServiceName } from "@unitares/contracts";
import { type CliProcess, spawnCli } from "../../support/cli.ts";

export interface Replica extends CliProcess, AsyncDisposable {
  readonly service: ServiceName;
  /** Serves /health, /health/ready and /metrics. */
  readonly healthUrl: Promise<string>;
  /** Where a check-in replica serves agents, once it has opened the log. */
  url(): Promise<string>;
  /** Why it is not ready. Empty when it is. */
  obstacles(): Promise<string[]>;
  metrics(): Promise<string>;
  /** Resolves once it is ready, and fails if it ends first. */
  ready(): Promise<Replica>;
  /** Sends the signal and resolves with the exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** `unitares serve` as a real process. Ports that `env` does not name are free ones. */
export function spawnReplica(
  service: ServiceName,
  env: NodeJS.ProcessEnv,
  args: string[] = ["serve", service],
): Replica {
  const spawned = spawnCli(args, { UNITARES_PORT: "0", UNITARES_HEALTH_PORT: "0", ...env });
  const { child, output, exited } = spawned;
  const ended = exited.then(() => new Error(`${service} ended: ${output.stderr.slice(-2000)}`));
  const announced = (words: string) =>
    new Promise<string>((resolve, reject) => {
      const look = () => {
        const port = new RegExp(`${words} on port (\\d+)\n`).exec(output.stdout)?.[1];
        if (port) resolve(`http://127.0.0.1:${port}`);
      };
      child.stdout?.on("data", look);
      look();
      void ended.then(reject);
    });
  const healthUrl = announced("its health");
  healthUrl.catch(() => {});
  const get = async (path: string) => fetch((await healthUrl) + path);

  const replica: Replica = {
    ...spawned,
    service,
    healthUrl,
    url: () => announced(`${FRONT_DOOR} serves agents`),
    metrics: async () => (await get("/metrics")).text(),
    async obstacles() {
      const reply = (await (await get("/health/ready")).json()) as { obstacles?: string[] };
      return reply.obstacles ?? [];
    },
    async ready() {
      const isReady = () =>
        replica.obstacles().then(
          ({ length }) => length === 0,
          () => false,
        );
      while (!(await isReady())) {
        const failure = await Promise.race([ended, sleep(100)]);
        if (failure) throw failure;
      }
      return replica;
    },
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return exited;
    },
    async [Symbol.asyncDispose]() {
      await replica.stop("SIGKILL");
    },
  };
  return replica;
}
