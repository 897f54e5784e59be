import { checkInBodies } from "./check-ins.ts";
import { applyLoad, type Load } from "./load.ts";
import { type Product, toolSucceeded } from "./product.ts";

/** Onboards a fleet and returns the load of its check-ins, to be given a length. */
export async function fleetLoad(product: Product, agents: number): Promise<Omit<Load, "seconds">> {
  const bodies = checkInBodies(await product.onboard(agents), agents > 10_000 ? 1 : 20);
  return { url: product.callUrl, bodies, succeeded: toolSucceeded };
}

/** Sends exactly this many requests, as fast as they are answered, and returns their rate. */
export async function send(load: Omit<Load, "seconds">, amount: number): Promise<number> {
  const { rate, failures } = await applyLoad({ ...load, seconds: 0, amount });
  if (failures > 0) throw new Error(`${failures} requests to ${load.url} failed`);
  return rate;
}
