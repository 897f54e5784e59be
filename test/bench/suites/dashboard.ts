import { API, Session } from "../../dashboard/session.ts";
import { type Finding, millis, type Suite } from "../suite.ts";
import { checkInBodies } from "../support/check-ins.ts";
import { inParallel, medianMs, post } from "../support/load.ts";
import { type Product, startProduct, toolSucceeded } from "../support/product.ts";

const GROWTH = 10;
/** About the longest wait that still feels immediate. */
const TARGET_MS = 100;

function readsAt(size: number, agent: string): Record<string, [name: string, input: object]> {
  const page = { limit: 100 };
  return {
    "Counts by state and zone": ["fleetCounts", {}],
    "Stopped agents": ["fleetRows", { states: ["suspended", "paused"], limit: 4 }],
    "First page, most urgent first": ["fleetRows", page],
    "Last page, by name": ["fleetRows", { ...page, sort: "name", offset: Math.max(0, size - 100) }],
    "Search by name": ["fleetRows", { ...page, search: "agent-7" }],
    "One agent's row": ["fleetRows", { id: agent }],
    "One agent's verdicts": ["history", { agent, types: ["VerdictIssued"], limit: 150 }],
  };
}

async function grow(product: Product, agents: number): Promise<void> {
  const bodies = checkInBodies(await product.onboard(agents), 3);
  await inParallel(bodies.length, 64, async (index) => {
    const reply = await post(product.callUrl, bodies[index] ?? "");
    if (!toolSucceeded(reply)) throw new Error(reply);
  });
  await product.drainMs();
}

async function timeReads(session: Session, size: number, count: number) {
  const { rows } = await session.read("fleetRows", { limit: 1 });
  const medians = new Map<string, number>();
  for (const [what, [name, input]] of Object.entries(readsAt(size, rows[0].id))) {
    const body = JSON.stringify({ name, arguments: input });
    const ask = async () => {
      const reply = await post(`${session.url}${API}/read`, body, session.headers);
      if (!reply.startsWith('{"value"')) throw new Error(reply);
    };
    medians.set(what, await medianMs(count, ask));
  }
  return medians;
}

export const dashboardSuite: Suite = {
  name: "dashboard",
  about: "The dashboard's reads as the fleet grows tenfold",
  long: true,
  async run({ quick }): Promise<Finding[]> {
    const [size, count] = quick ? [20, 4] : [1000, 30];
    await using product = await startProduct();
    const session = await Session.of(product.operator);
    await grow(product, size);
    const small = await timeReads(session, size, count);
    await grow(product, (GROWTH - 1) * size);
    const large = await timeReads(session, GROWTH * size, count);
    return [...large].map(([what, ms]) => ({
      what: `${what}, ${(GROWTH * size).toLocaleString("en")} agents`,
      measured: millis(ms),
      baseline: `${millis(small.get(what) ?? Number.NaN)} with ${size.toLocaleString("en")}`,
      target: `under ${TARGET_MS} ms`,
      met: ms < TARGET_MS,
    }));
  },
};
