import {
  ForcedReleaseRequested,
  type Lease,
  LeaseAlreadyHeld,
  type LeaseClaim,
  LeaseContended,
  LeaseEnded,
  LeaseGranted,
  LeaseReleaseRequested,
  LeaseRenewalRequested,
  LeaseRenewed,
  LeaseRequested,
  leaseKeyOf,
} from "@unitares/contracts";
import {
  answer,
  emit,
  isClosed,
  type NewEvent,
  type ReadonlyState,
  type Rule,
  timer,
} from "@unitares/event-log";
import { asHolder, decideOnce, deny, withLiveLease } from "./checks.ts";
import { leaseOn, leases, nextFence } from "./tables.ts";

export const MAX_LEASES_PER_PARTITION = 100_000;
const REAPED_AT_ONCE = 1000;

export function grant(claim: LeaseClaim, proven: boolean, state: ReadonlyState): NewEvent {
  const { now } = state;
  return answer(LeaseGranted, {
    ...claim,
    fence: nextFence(state),
    proven,
    acquiredAt: now,
    renewedAt: now,
    expiresAt: now + 1000 * claim.ttlSeconds,
  });
}

export const holdingRules: readonly Rule[] = [
  decideOnce(LeaseRequested, ({ data: { claim, proof } }, state) => {
    if (proof && proof.agent !== claim.holder)
      return deny("permission_denied", "The proof is not that of holder_agent_uuid.");
    const held = leaseOn(state, claim.surface);
    if (!held && state.rows(leases).size >= MAX_LEASES_PER_PARTITION)
      return deny("service_unavailable", "Too many leases are held. Release some, or wait.");
    const granted = grant(claim, proof !== undefined, state);
    if (!held) return [granted];
    const { id: lease, holder, expiresAt } = held;
    if (expiresAt <= state.now) return [expiry(held), granted];
    if (holder === claim.holder)
      return [answer(LeaseAlreadyHeld, { lease: held, drift: driftBetween(held, claim) })];
    return [answer(LeaseContended, { lease, holder, expiresAt, waitMs: expiresAt - state.now })];
  }),

  decideOnce(LeaseRenewalRequested, ({ data }, state) =>
    asHolder(state, data, ({ id: lease, fence, ttlSeconds }) => {
      const term = { at: state.now, expiresAt: state.now + 1000 * ttlSeconds };
      return [answer(LeaseRenewed, { lease, fence, ...term, substrate: data.substrate })];
    }),
  ),

  decideOnce(LeaseReleaseRequested, ({ data }, state) =>
    asHolder(state, data, ({ id }) => [answer(LeaseEnded, { lease: id, reason: data.reason })]),
  ),

  decideOnce(ForcedReleaseRequested, ({ data, by }, state) =>
    withLiveLease(state, data.lease, ({ id }) => [
      answer(LeaseEnded, { lease: id, reason: "forced", operator: by?.operator }),
    ]),
  ),

  // Only frees memory: every rule checks the time for itself.
  timer({
    name: "reap-leases",
    everyMs: 2000,
    isDue: (state, now) => !lapsed(state, now).next().done,
    decide: (state) => lapsed(state, state.now).take(REAPED_AT_ONCE).map(expiry).toArray(),
  }),
];

function lapsed(state: ReadonlyState, now: number) {
  return state
    .rows(leases)
    .values()
    .filter(({ id, expiresAt }) => expiresAt <= now && !isClosed(state, leaseKeyOf(id)));
}

function expiry({ id }: Lease): NewEvent {
  return emit(LeaseEnded, { lease: id, reason: "expired" }, leaseKeyOf(id));
}

const WIRE_NAMES = [
  ["ttlSeconds", "ttl_s"],
  ["holderClass", "holder_class"],
  ["holderKind", "holder_kind"],
  ["pid", "holder_pid"],
  ["intent", "intent"],
  ["auditSession", "audit_session"],
] as const;

function driftBetween(held: Lease, claim: LeaseClaim): string[] {
  return WIRE_NAMES.filter(([field]) => held[field] !== claim[field]).map(([, name]) => name);
}
