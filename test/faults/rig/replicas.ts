import { mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { FRONT_DOOR, type ServiceName } from "@unitares/contracts";
import { temporaryDirectory } from "@unitares/testing";
import type { Deployment } from "../../cluster/support/deployment.ts";
import type { Replica } from "../../cluster/support/replica.ts";
import { runCli } from "../../support/cli.ts";
import { until } from "../until.ts";

const CLOCK = "./adjustable-clock.ts";
const PRODUCT = ["@unitares/cli", "@unitares/cli/cluster", "@unitares/check-in"];

/** Has replicas load `preloads` first. It compiles the product once, for all their many starts. */
export async function replicaEnv(preloads: readonly string[]): Promise<NodeJS.ProcessEnv> {
  const importing = (...modules: string[]) =>
    modules.map((module) => `--import=${import.meta.resolve(module)}`).join(" ");
  const env = {
    NODE_COMPILE_CACHE: temporaryDirectory(),
    NODE_OPTIONS: importing(CLOCK, ...preloads),
  };
  await runCli(["--version"], { ...env, NODE_OPTIONS: importing(CLOCK, ...preloads, ...PRODUCT) });
  return env;
}

/** Keeps the services' processes, as an orchestrator would, and what they have logged. */
export class Replicas implements AsyncDisposable {
  /** Their logs are written out at the end, unless the run has gone well. */
  keepsLogs = true;
  /** Every process that was started, including those that have ended. */
  readonly started: Replica[] = [];
  /** Processes that ended without being told to. */
  readonly crashes: string[] = [];
  readonly #deployment: Deployment;
  readonly #env: NodeJS.ProcessEnv;
  readonly #offsets = temporaryDirectory();
  readonly #doors = new Map<Replica, string>();
  readonly #running = new Set<Replica>();

  constructor(deployment: Deployment, env: NodeJS.ProcessEnv) {
    this.#deployment = deployment;
    this.#env = { ...env, CLOCK_OFFSETS: this.#offsets };
  }

  get all(): Replica[] {
    return [...this.#running];
  }

  of(service: ServiceName): Replica[] {
    return this.all.filter((replica) => replica.service === service);
  }

  /** A dead door stays listed until its successor is up, as it would in a load balancer. */
  doors(): string[] {
    return [...this.#doors.values()];
  }

  async start(service: ServiceName): Promise<Replica> {
    const replica = this.#deployment.spawn(service, this.#env);
    this.started.push(replica);
    this.#running.add(replica);
    void replica.exited.then((code) => {
      if (!this.#running.delete(replica)) return;
      this.crashes.push(`${service} ended with ${code}: ${replica.output.stderr.slice(-1000)}`);
    });
    if (service === FRONT_DOOR) this.#doors.set(replica, await replica.url());
    return replica;
  }

  /** Returns how to replace it. */
  async end(replica: Replica, signal: NodeJS.Signals): Promise<() => Promise<Replica>> {
    this.#running.delete(replica);
    await replica.stop(signal);
    return async () => {
      const successor = await this.start(replica.service);
      this.#doors.delete(replica);
      return successor;
    };
  }

  /** Resolves once the process has shown that its clock is that far from the true one. */
  async setClock({ child, output }: Replica, offsetMs: number): Promise<void> {
    await writeFile(join(this.#offsets, `${child.pid}`), `${offsetMs}`);
    const [seen, askedAt] = [output.stdout.length, Date.now()];
    child.kill("SIGUSR2");
    await until("a clock to change", () => {
      const reading = /The clock reads (\d+)\n/.exec(output.stdout.slice(seen))?.[1];
      const trueTime = Number(reading) - offsetMs;
      return trueTime >= askedAt && trueTime <= Date.now() ? [] : [`it reads ${reading}`];
    });
  }

  /** The lines of every process's log that hold `text`. */
  logged(text: string): string[] {
    const lines = this.started.flatMap(({ output }) => output.stderr.split("\n"));
    return lines.filter((line) => line.includes(text));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    if (!this.keepsLogs) return;
    const directory = await mkdtemp(join(tmpdir(), "unitares-faults-"));
    for (const { service, child, output } of this.started)
      await writeFile(join(directory, `${service}-${child.pid}.log`), output.stderr);
    for (const { name, logged } of this.#deployment.nats.nodes)
      await writeFile(join(directory, `${name}.log`), logged.join("\n"));
    console.error(
      [...this.crashes, `The logs of the replicas and of NATS are in ${directory}.`].join("\n"),
    );
  }
}
