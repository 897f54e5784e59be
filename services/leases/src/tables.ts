import {
  AttestationSpent,
  type DataOf,
  HandoffOffered,
  type Lease,
  LeaseEnded,
  LeaseGranted,
  LeaseRenewed,
} from "@unitares/contracts";
import { defineTable, evolve, type ReadonlyState, type Rule } from "@unitares/event-log";

/** How many ended leases can still say how they ended. */
export const REMEMBERED_ENDINGS = 4096;

/** Until they are ended. One may have run out already. */
export const leases = defineTable<Lease>("leases");
/** The id of each surface's lease. One row to a surface is what makes one holder. */
export const surfaces = defineTable<string>("surfaces");
/** By the id of the hand-off. A lease has at most one, found through `offered`. */
export const offers = defineTable<DataOf<typeof HandoffOffered>>("offers");
const offered = defineTable<string>("offered");
export const endings = defineTable<string>("endings");
/** When each used attestation runs out. After that it is refused anyway. */
export const spentNonces = defineTable<number>("spent");
/** One counter serves the whole partition, so a free surface costs no memory. */
const fences = defineTable<number>("fences");

export function nextFence(state: ReadonlyState): number {
  return (state.get(fences, "last") ?? 0) + 1;
}

export function leaseOn(state: ReadonlyState, surface: string): Lease | undefined {
  const id = state.get(surfaces, surface);
  return id === undefined ? undefined : state.get(leases, id);
}

export const tableRules: readonly Rule[] = [
  evolve(LeaseGranted, ({ data: lease }, state) => {
    state.set(leases, lease.id, lease);
    state.set(surfaces, lease.surface, lease.id);
    state.set(fences, "last", lease.fence);
  }),

  evolve(LeaseRenewed, ({ data: { lease: id, at, expiresAt, substrate } }, state) =>
    state.update(leases, id, (lease) => ({
      ...lease,
      renewedAt: at,
      expiresAt,
      substrate: substrate ?? lease.substrate,
    })),
  ),

  evolve(LeaseEnded, ({ data: { lease: id, reason } }, state) => {
    state.delete(surfaces, state.get(leases, id)?.surface ?? "");
    state.delete(leases, id);
    state.delete(offers, state.get(offered, id) ?? "");
    state.delete(offered, id);
    state.set(endings, id, reason);
    const remembered = state.rows(endings);
    if (remembered.size > REMEMBERED_ENDINGS)
      state.delete(endings, remembered.keys().next().value ?? "");
  }),

  evolve(HandoffOffered, ({ data: offer }, state) => {
    state.delete(offers, state.get(offered, offer.lease) ?? "");
    state.set(offered, offer.lease, offer.handoff);
    state.set(offers, offer.handoff, offer);
  }),

  evolve(AttestationSpent, ({ data: { nonce, expiresAt } }, state) => {
    for (const [earlier, until] of state.rows(spentNonces)) {
      if (until > state.now) break;
      state.delete(spentNonces, earlier);
    }
    state.set(spentNonces, nonce, expiresAt);
  }),
];
