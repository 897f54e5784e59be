import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import type { Agent, Reply, Rest } from "../../support/rest.ts";

export type Call = () => Promise<Reply>;

/** Repeats each call, with no retries, for as long as `change` takes. None may fail. */
export async function underLoad(
  calls: readonly Call[],
  change: () => Promise<unknown>,
): Promise<void> {
  const failures: unknown[] = [];
  let isOver = false;
  const load = calls.map(async (call) => {
    do {
      const reply = await call().catch((error: unknown) => ({ success: false, error }));
      if (!reply.success) failures.push(reply);
      await sleep(200);
    } while (!isOver);
  });
  await change().finally(() => {
    isOver = true;
  });
  await Promise.all(load);
  expect(failures).toEqual([]);
}

/** A new agent's check-ins. One fails if the server's count shows that any was lost or doubled. */
export function countedCheckIns(agent: Agent, door: () => Rest): Call {
  let count = 0;
  return async () => {
    const args = { response_text: `Finished step ${++count}`, response_mode: "full" };
    const reply = await agent.via(door()).checkIn(args);
    return { ...reply, success: reply.total_updates === count };
  };
}
