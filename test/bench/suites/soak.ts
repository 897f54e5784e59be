import { millis, perSecond, type Suite, times } from "../suite.ts";
import { fleetLoad } from "../support/fleet-load.ts";
import { measureLoad, quantile } from "../support/load.ts";
import { megabytes, memoryOf, WITH_PROBE } from "../support/memory.ts";
import { pacedLoad } from "../support/paced-load.ts";
import { startProduct } from "../support/product.ts";

export const soakSuite: Suite = {
  name: "soak",
  about: "ten minutes of check-ins at half the peak rate, snapshots included",
  long: true,
  async run({ seconds, quick }) {
    await using product = await startProduct(WITH_PROBE);
    const load = await fleetLoad(product, quick ? 128 : 1000);
    const rate = (await measureLoad({ ...load, seconds })).rate / 2;
    const stretch = { ...load, rate, seconds: quick ? 1 : 120, connections: 2000 };

    let timings: number[] = [];
    let missed = 0;
    const memory = [];
    for (let part = 0; part < 5; part++) {
      const { served, turnedAway, failed, unsent } = await pacedLoad(stretch);
      if (failed > 0) throw new Error(`${failed} check-ins failed`);
      missed += turnedAway.length + unsent;
      timings = timings.concat(served);
      memory.push(await memoryOf(product));
    }
    const [median, p99] = [quantile(timings, 0.5), quantile(timings, 0.99)];
    const held = memory.map((each) => each.held);

    return [
      {
        what: `p99 at ${perSecond(rate)}`,
        measured: `${millis(p99)} (${times(p99 / median)})`,
        baseline: `${millis(median)} median`,
        target: "10x",
        met: p99 < 10 * median,
      },
      {
        what: "Turned away",
        measured: `${missed}`,
        baseline: `${timings.length} served`,
        target: "none",
        met: missed === 0,
      },
      {
        what: "Memory held, every two minutes",
        measured: held.map(megabytes).join(", "),
        target: "flat",
        met: (held.at(-1) ?? 0) < 1.1 * (held[0] ?? 0),
      },
      {
        what: "  resident",
        measured: memory.map(({ resident }) => megabytes(resident)).join(", "),
      },
      { what: "  projections caught up after", measured: millis(await product.drainMs()) },
    ];
  },
};
