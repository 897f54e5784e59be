import { hash, randomUUID } from "node:crypto";
import { LeaseGranted, leaseKeyOf } from "@unitares/contracts";
import type { History } from "../checker/history.ts";
import type { Client } from "./client.ts";
import type { Routine, Workload } from "./load.ts";

/** About as long as a change of owner, so that some leases outlast a fault and some run out in it. */
const TTL_SECONDS = 3;

export function acquire(client: Client, surface: string, holder: string, ...expected: string[]) {
  const claim = { surface_id: surface, holder_agent_uuid: holder, ttl_s: TTL_SECONDS };
  return client.lease("acquire", claim, ...expected);
}

/** A repeat finds the lease gone. */
export function release(client: Client, lease_id: string) {
  return client.lease("release", { lease_id }, "not_found", "expired");
}

/** Two rivals want one surface. Each renews what it gets, then releases it or lets it run out. */
export const contending: Workload = async ({ isHere }) => {
  let number = 0;
  const surfaceOf = () => `file:///repo/${number}.ts`;
  while (!isHere(leaseKeyOf(hash("sha256", surfaceOf())))) number++;
  return ["first", "second"].map((name) => rival(`the ${name} rival`, surfaceOf()));
};

function rival(holder: string, surface: string): Routine {
  async function turn(client: Client, history: History) {
    // A new id for each turn, so that an abandoned lease is not handed back to it.
    const { reply } = await acquire(client, surface, randomUUID(), "held_by_other");
    if (!reply.ok) return;
    const { lease_id, fencing_token: token, acquired_at, expires_at } = reply.lease;
    history.wrote(LeaseGranted, leaseKeyOf(lease_id), { id: lease_id, fence: token });

    const renewal = await client.lease("renew", { lease_id }, "not_found", "expired");
    let until = Date.parse(renewal.reply.ok ? renewal.reply.expires_at : expires_at);
    if (client.dice.below(5) > 0) until = Math.min(until, (await release(client, lease_id)).sentAt);
    history.holds.push({ surface, holder, token, from: Date.parse(acquired_at), until });
  }
  return { name: holder, need: "owners", restMs: 500, turn };
}
