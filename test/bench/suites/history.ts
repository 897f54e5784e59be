import { glob, stat } from "node:fs/promises";
import { runCli, spawnServer } from "../../support/cli.ts";
import { millis, perSecond, type Suite, times } from "../suite.ts";
import { fleetLoad, send } from "../support/fleet-load.ts";
import { type Load, post, quantile } from "../support/load.ts";
import { kilobytes } from "../support/memory.ts";
import { type Product, startProduct, toolSucceeded } from "../support/product.ts";

type Fleet = Omit<Load, "seconds">;

export const historySuite: Suite = {
  name: "history",
  about: "restarts as the log grows tenfold, its size on disk, and a rebuild of the projections",
  long: true,
  async run({ quick }) {
    const tenth = quick ? 500 : 50_000;
    await using product = await startProduct();
    const fleet = await fleetLoad(product, quick ? 128 : 1000);
    const grow = (amount: number) => send({ ...fleet, url: product.callUrl }, amount);

    await grow(tenth);
    const short = await restarts(product, fleet);
    const live = await grow(9 * tenth);
    const long = await restarts(product, fleet);
    const bytes = (await logBytes(product.dataDir)) / (10 * tenth);

    await product.drainMs();
    const rebuild = await runCli(["rebuild", "--json", "--data-dir", product.dataDir]);
    if (rebuild.code !== 0) throw new Error(rebuild.stderr);
    const rebuilt = (10 * tenth) / (JSON.parse(rebuild.stdout) as { seconds: number }).seconds;

    return [
      ...(["killed", "stopped"] as const).map((how) => ({
        what: `Restart, ${how} after ${(10 * tenth).toLocaleString("en")} check-ins`,
        measured: `${millis(long[how])} (${times(long[how] / short[how])})`,
        baseline: `${millis(short[how])} after a tenth as many`,
        target: "1.5x",
        met: long[how] < 1.5 * short[how],
      })),
      {
        what: "Log on disk per check-in",
        measured: kilobytes(bytes),
        target: "1 KB",
        met: bytes < 1000,
      },
      {
        what: "Rebuild, in check-ins",
        measured: `${perSecond(rebuilt)} (${times(rebuilt / live)})`,
        baseline: `${perSecond(live)} live`,
        target: "5x",
        met: rebuilt >= 5 * live,
      },
    ];
  },
};

/** From starting the process to its first verdict. The kill comes first, so no snapshot is fresh. */
async function restarts(product: Product, { bodies }: Fleet) {
  const restart = async (signal: NodeJS.Signals) => {
    product.server.child.kill(signal);
    await product.server.exited;
    const started = performance.now();
    product.server = await spawnServer(product.dataDir);
    const reply = await post(product.callUrl, bodies[0] ?? "");
    if (!toolSucceeded(reply)) throw new Error(reply);
    const ms = performance.now() - started;
    await product.drainMs();
    return ms;
  };
  const killed = await restart("SIGKILL");
  const stopped = [await restart("SIGINT"), await restart("SIGINT"), await restart("SIGINT")];
  return { killed, stopped: quantile(stopped, 0.5) };
}

/** The partitions and the audit tree, with the newest block, which is not compressed yet. */
async function logBytes(dataDir: string): Promise<number> {
  let bytes = 0;
  for await (const file of glob(`${dataDir}/**/streams/UNITARES_*/msgs/*`)) {
    bytes += (await stat(file)).size;
  }
  if (bytes === 0) throw new Error(`No stream was found under ${dataDir}`);
  return bytes;
}
