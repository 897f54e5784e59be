import { ownerQuery } from "../kit/query.ts";
import type { Lease } from "./events.ts";

/** Null when the surface, given by its digest, is free. */
export const leaseOnSurface = ownerQuery<{ surface: string }, Lease | null>("leases", "on-surface");

/** The holder of a lease, or the recipient of a hand-off. */
export const leaseBeneficiary = ownerQuery<{ id: string }, string | null>("leases", "beneficiary");

/** The partition's live leases, oldest first. */
export const liveLeases = ownerQuery<
  { prefix?: string; limit: number },
  { total: number; leases: Lease[] }
>("leases", "live");
