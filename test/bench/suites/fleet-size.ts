import { percent, perSecond, type Suite } from "../suite.ts";
import { fleetLoad, send } from "../support/fleet-load.ts";
import { measureLoad } from "../support/load.ts";
import { kilobytes, memoryOf, WITH_PROBE } from "../support/memory.ts";
import { type Product, startProduct } from "../support/product.ts";

/** Enough to fill an agent's windows of states, so that its memory has all but stopped growing. */
const CHECK_INS_EACH = 12;

export const fleetSizeSuite: Suite = {
  name: "fleet-size",
  about: "the check-in rate and memory of 100,000 agents, active and then archived",
  long: true,
  async run({ seconds, quick }) {
    const agents = quick ? 1000 : 100_000;
    const few = await rateOfFew(quick ? 128 : 1000, seconds);

    await using product = await startProduct(WITH_PROBE);
    const empty = await memoryOf(product);
    const load = await fleetLoad(product, agents);
    await send(load, (CHECK_INS_EACH - 3) * agents);
    const many = await send(load, 3 * agents);
    await product.drainMs();
    const active = ((await memoryOf(product)).held - empty.held) / agents;
    await archiveAll(product);
    await product.drainMs();
    const archived = ((await memoryOf(product)).held - empty.held) / agents;

    return [
      {
        what: `Check-ins from ${agents.toLocaleString("en")} agents`,
        measured: `${perSecond(many)} (${percent(many / few)})`,
        baseline: `${perSecond(few)} from 1,000`,
        target: "80%",
        met: many >= 0.8 * few,
      },
      {
        what: "Memory of an active agent",
        measured: kilobytes(active),
        target: "10 KB",
        met: active < 10_000,
      },
      { what: "  once archived", measured: kilobytes(archived) },
    ];
  },
};

async function rateOfFew(agents: number, seconds: number): Promise<number> {
  await using product = await startProduct(WITH_PROBE);
  return (await measureLoad({ ...(await fleetLoad(product, agents)), seconds })).rate;
}

async function archiveAll({ operator }: Product): Promise<void> {
  const everyone = { max_age_hours: 0, max_updates: 1000, dry_run: false };
  for (;;) {
    const reply = await operator.call("archive_orphan_agents", everyone);
    if (!reply.success) throw new Error(JSON.stringify(reply));
    if (reply.archived_count === 0) return;
  }
}
