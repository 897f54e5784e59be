import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { ReplayReport } from "@unitares/replay";
import { runCli } from "../../support/cli.ts";
import { millis, perSecond, type Suite, times } from "../suite.ts";
import { checkInBodies } from "../support/check-ins.ts";
import { applyLoad, post, quantile } from "../support/load.ts";
import { type Product, startProduct, toolSucceeded } from "../support/product.ts";

/** Makes the command report its peak memory, threads included, as it exits. */
const REPORT_MEMORY = `--import=data:text/javascript,${encodeURIComponent(
  'process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))',
)}`;

export const replaySuite: Suite = {
  name: "replay",
  about: "replaying the export of a million events, against the live server that wrote them",
  long: true,
  async run({ quick }) {
    const total = quick ? 4000 : 336_000;
    await using directory = await mkdtempDisposable(join(tmpdir(), "unitares-bench-"));
    const [quarter, whole] = [join(directory.path, "quarter"), join(directory.path, "whole")];
    const { live, trial } = await record(quick ? 128 : 1000, [
      [total / 4, quarter],
      [(3 * total) / 4, whole],
    ]);

    const small = await replay(quarter);
    const large = await replay(whole);
    const single = await replay(whole, "--threads", "1");
    return [
      {
        what: `Check-ins replayed (${large.checkIns.toLocaleString("en")}), start-up included`,
        measured: `${perSecond(large.rate)} (${times(large.rate / live)})`,
        baseline: `${perSecond(live)} live`,
        target: "10x",
        met: large.rate >= 10 * live,
      },
      { what: "  on one thread", measured: perSecond(single.rate) },
      {
        what: "One client's p99 during a policy trial",
        measured: millis(trial.duringMs),
        baseline: `${millis(trial.beforeMs)} without one`,
      },
      {
        what: "Peak memory",
        measured: `${large.megabytes} MB`,
        baseline: `${small.megabytes} MB for a quarter of the events`,
        target: "1.5x",
        met: large.megabytes <= 1.5 * small.megabytes,
      },
    ];
  },
};

/** Sends each stage's check-ins and then exports the log. `live` is the last stage's rate. */
async function record(agents: number, stages: [amount: number, out: string][]) {
  await using product = await startProduct();
  const bodies = checkInBodies(await product.onboard(agents));
  let rate = 0;
  for (const [amount, out] of stages) {
    const load = { url: product.callUrl, bodies, amount, seconds: 0, succeeded: toolSucceeded };
    const applied = await applyLoad(load);
    if (applied.failures > 0) throw new Error(`${applied.failures} check-ins failed`);
    rate = applied.rate;
    const exported = await runCli(["audit", "export", "--out", out, "--data-dir", product.dataDir]);
    if (exported.code !== 0) throw new Error(exported.stderr);
  }
  return { live: rate, trial: await latencyAroundTrial(product, bodies) };
}

async function latencyAroundTrial(product: Product, bodies: readonly string[]) {
  const p99While = async (work: Promise<unknown>) => {
    const over = new AbortController();
    const finished = work.finally(() => over.abort());
    const latencies: number[] = [];
    while (!over.signal.aborted) {
      const started = performance.now();
      await post(product.callUrl, bodies[latencies.length % bodies.length] ?? "");
      latencies.push(performance.now() - started);
    }
    await finished;
    return quantile(latencies, 0.99);
  };
  const trial = async () => {
    const asked = { action: "try_policy", policy: "coherence: grounded" };
    const reply = await product.operator.call("audit", asked);
    if (!reply.success) throw new Error(reply.error);
  };
  await product.drainMs();
  return { beforeMs: await p99While(sleep(2000)), duringMs: await p99While(trial()) };
}

async function replay(bundle: string, ...flags: string[]) {
  const started = performance.now();
  const { code, stdout, stderr } = await runCli(["audit", "replay", bundle, "--json", ...flags], {
    NODE_OPTIONS: REPORT_MEMORY,
  });
  const seconds = (performance.now() - started) / 1000;
  if (code !== 0) throw new Error(`The replay did not confirm the log: ${stdout}${stderr}`);
  const checkIns = (JSON.parse(stdout) as ReplayReport).confirmedByType.VerdictIssued ?? 0;
  const kilobytes = Number(/peak (\d+)\s*$/.exec(stderr)?.[1]);
  return { checkIns, rate: checkIns / seconds, megabytes: Math.round(kilobytes / 1024) };
}
