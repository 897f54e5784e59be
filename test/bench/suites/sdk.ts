import { randomUUID } from "node:crypto";
import { type Agent, Client } from "@unitares/sdk";
import { type Suite, times } from "../suite.ts";
import { inParallel } from "../support/load.ts";
import { startProduct, toolSucceeded } from "../support/product.ts";

const WIDTH = 32;
const CHECK_IN = { response_text: "Tidied the loader", complexity: 0.4 };

/** This process's CPU time for each call, after as many to warm up. */
async function cpuMicros(calls: number, call: (turn: number) => Promise<unknown>): Promise<number> {
  await inParallel(calls, WIDTH, call);
  const before = process.cpuUsage();
  await inParallel(calls, WIDTH, call);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / calls;
}

export const sdkSuite: Suite = {
  name: "sdk",
  about: "the client's CPU time for a check-in, through the SDK and through plain fetch",
  async run({ quick }) {
    const calls = quick ? 100 : 10_000;
    await using product = await startProduct();
    const client = new Client({ url: product.callUrl });
    const agents = await inParallel(100, WIDTH, () => client.onboard());
    const agentFor = (turn: number) => agents[turn % agents.length] as Agent;

    const sdk = await cpuMicros(calls, (turn) => agentFor(turn).checkIn(CHECK_IN));
    const plain = await cpuMicros(calls, async (turn) => {
      const { client_session_id } = agentFor(turn).identity;
      const response = await fetch(product.callUrl, {
        method: "POST",
        headers: { "content-type": "application/json", "idempotency-key": randomUUID() },
        body: JSON.stringify({
          name: "process_agent_update",
          arguments: { ...CHECK_IN, client_session_id },
        }),
      });
      const reply = await response.text();
      if (!toolSucceeded(reply)) throw new Error(reply);
    });
    return [
      {
        what: "Client CPU for a check-in",
        measured: `${sdk.toFixed(0)} µs (${times(sdk / plain)})`,
        baseline: `${plain.toFixed(0)} µs fetch`,
      },
    ];
  },
};
