import { type Lease, leaseBeneficiary, leaseOnSurface, liveLeases } from "@unitares/contracts";
import type { ReadonlyState } from "@unitares/event-log";
import { defineService, fitAnswer, fromMemory } from "@unitares/service";
import { handoffRules } from "./handoff.ts";
import { holdingRules } from "./holding.ts";
import { leaseOn, leases, offers, tableRules } from "./tables.ts";

/** A quiet log's time stands still, but a request made now would be stamped with the present. */
function isLive({ expiresAt }: Lease, state: ReadonlyState): boolean {
  return expiresAt > Math.max(state.now, Date.now());
}

export const leasesService = defineService({
  name: "leases",
  stateVersion: 1,
  rules: [...holdingRules, ...handoffRules, ...tableRules],
  answers: [
    fromMemory(leaseOnSurface, ({ surface }, state) => {
      const lease = leaseOn(state, surface);
      return lease && isLive(lease, state) ? lease : null;
    }),
    fromMemory(
      leaseBeneficiary,
      ({ id }, state) => state.get(leases, id)?.holder ?? state.get(offers, id)?.to ?? null,
    ),
    fromMemory(liveLeases, ({ prefix = "", limit }, state) => {
      const live = state
        .rows(leases)
        .values()
        .filter((lease) => isLive(lease, state) && lease.shownSurface.startsWith(prefix))
        .toArray();
      const oldest = live.slice(0, limit).map((lease) => ({ ...lease, substrate: undefined }));
      return { total: live.length, leases: fitAnswer(oldest) };
    }),
  ],
});
