import { millis, percent, perSecond, type Suite, times } from "../suite.ts";
import { baselineRate, threePublishesMs } from "../support/baselines.ts";
import { checkInBodies } from "../support/check-ins.ts";
import { measureLoad, medianMs, post } from "../support/load.ts";
import { startProduct, toolSucceeded } from "../support/product.ts";

export const checkInSuite: Suite = {
  name: "check-in",
  about: "durable REST check-ins from 1,000 agents, on 128 connections and on one",
  async run({ seconds, quick }) {
    const singles = quick ? 50 : 3000;
    await using product = await startProduct();
    const bodies = checkInBodies(await product.onboard(quick ? 128 : 1000));
    const url = product.callUrl;

    const echo = await baselineRate("echo-server.ts", { bodies, seconds });
    const loaded = await measureLoad({ url, bodies, seconds, succeeded: toolSucceeded });
    const drainMs = await product.drainMs();
    const bare = await threePublishesMs(singles);
    const single = await medianMs(singles, async (turn) => {
      const reply = await post(url, bodies[turn % bodies.length] ?? "");
      if (!toolSucceeded(reply)) throw new Error(reply);
    });

    return [
      {
        what: "Check-ins, 128 connections",
        measured: `${perSecond(loaded.rate)} (${percent(loaded.rate / echo)})`,
        baseline: `${perSecond(echo)} node:http echo`,
        target: "25%",
        met: loaded.rate >= 0.25 * echo,
      },
      { what: "  median and p99", measured: `${loaded.medianMs} ms, ${loaded.p99Ms} ms` },
      { what: "  projections caught up after", measured: millis(drainMs) },
      {
        what: "One client's median",
        measured: `${millis(single)} (${times(single / bare)})`,
        baseline: `${millis(bare)} three fsynced publishes`,
        target: "2x",
        met: single <= 2 * bare,
      },
    ];
  },
};
