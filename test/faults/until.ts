import { setTimeout as sleep } from "node:timers/promises";

/** Far beyond any target, so that only a system that is stuck fails on it. */
export const PATIENCE_MS = 120_000;

/** Asks until nothing is outstanding. A question that throws counts as something outstanding. */
export async function until(
  what: string,
  outstanding: () => readonly string[] | Promise<readonly string[]>,
  everyMs = 200,
): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  for (; ; await sleep(everyMs)) {
    const left = await Promise.try(outstanding).catch((error: unknown) => [String(error)]);
    if (left.length === 0) return;
    if (performance.now() > deadline)
      throw new Error(`Waited ${PATIENCE_MS / 1000} s for ${what}: ${left.slice(0, 8).join("; ")}`);
  }
}
