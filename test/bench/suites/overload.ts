import { type Finding, millis, percent, perSecond, type Suite } from "../suite.ts";
import { fleetLoad } from "../support/fleet-load.ts";
import { measureLoad, quantile } from "../support/load.ts";
import { pacedLoad } from "../support/paced-load.ts";
import { type Product, startProduct } from "../support/product.ts";

const CONNECTIONS = 3000;
const senders = [
  { who: "heed Retry-After", backOffMs: 1000 },
  { who: "never back off", backOffMs: 0 },
];

export const overloadSuite: Suite = {
  name: "overload",
  about: "check-ins that fall due at three times the peak rate, on 3,000 connections",
  async run({ seconds, quick }) {
    await using product = await startProduct();
    const load = await fleetLoad(product, quick ? 128 : 1000);
    const peak = (await measureLoad({ ...load, seconds })).rate;
    const pace = {
      ...load,
      rate: 3 * peak,
      seconds,
      connections: CONNECTIONS,
      alreadyOpen: CONNECTIONS,
    };
    const findings: Finding[] = [];
    for (const { who, backOffMs } of senders) {
      const before = await recordedCheckIns(product);
      const { served, turnedAway, failed, seconds: took } = await pacedLoad({ ...pace, backOffMs });
      const recorded = (await recordedCheckIns(product)) - before;
      const rate = served.length / took;
      findings.push(
        {
          what: `Served, if senders ${who}`,
          measured: `${perSecond(rate)} (${percent(rate / peak)})`,
          baseline: `${perSecond(peak)} peak`,
          target: "80%",
          met: rate >= 0.8 * peak,
        },
        { what: "  in", measured: spread(served) },
        {
          what: `  503 at ${perSecond(turnedAway.length / took)}, in`,
          measured: spread(turnedAway),
        },
        {
          what: "  verdicts in the log",
          measured: `${recorded}, and ${failed} requests failed`,
          baseline: `${served.length} served`,
          target: "equal",
          met: recorded === served.length && failed === 0,
        },
      );
    }
    return findings;
  },
};

function spread(timings: readonly number[]): string {
  return `${millis(quantile(timings, 0.5))} median, ${millis(quantile(timings, 0.99))} p99`;
}

async function recordedCheckIns(product: Product): Promise<number> {
  await product.drainMs();
  let total = 0;
  for (let cursor: string | null | undefined; cursor !== null; ) {
    const page = await product.operator.call("agent", { action: "list", limit: 100, cursor });
    for (const agent of page.agents) total += agent.updates;
    cursor = page.next_cursor;
  }
  return total;
}
