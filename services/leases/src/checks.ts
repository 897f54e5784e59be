import {
  AttestationSpent,
  type DataOf,
  type EventType,
  type Lease,
  LeaseDenied,
  type LeaseProof,
  type LoggedEvent,
} from "@unitares/contracts";
import {
  answer,
  type Decision,
  decide,
  emit,
  type ReadonlyState,
  type Rule,
} from "@unitares/event-log";
import { endings, leases, spentNonces } from "./tables.ts";

export function deny(error: DataOf<typeof LeaseDenied>["error"], reason: string): Decision {
  return [answer(LeaseDenied, { error, reason })];
}

/** Decides a request after spending its attestation, which is gone whatever the answer. */
export function decideOnce<Data extends { proof?: LeaseProof }>(
  type: EventType<Data>,
  run: (request: LoggedEvent<Data>, state: ReadonlyState) => Decision,
): Rule {
  return decide(type, (request, state) => {
    const once = request.data.proof?.once;
    if (!once) return run(request, state);
    if (once.expiresAt <= state.now)
      return deny("permission_denied", "This attestation has expired. Get a new one.");
    if (state.get(spentNonces, once.nonce) !== undefined)
      return deny(
        "permission_denied",
        "This attestation has been used. Each request needs its own.",
      );
    return [emit(AttestationSpent, once), ...run(request, state)];
  });
}

export function withLiveLease(
  state: ReadonlyState,
  id: string,
  run: (lease: Lease) => Decision,
): Decision {
  const lease = state.get(leases, id);
  if (lease && lease.expiresAt > state.now) return run(lease);
  const ending = lease ? "expired" : state.get(endings, id);
  if (ending === "expired")
    return deny("expired", "This lease ran out. Acquire the surface again.");
  // Clients acquire afresh after `not_found`, and give up after `already_released`.
  return deny("not_found", ending ? `This lease has ended: ${ending}.` : "No lease has this id.");
}

export function asHolder(
  state: ReadonlyState,
  { lease: id, proof }: { lease: string; proof?: LeaseProof },
  run: (lease: Lease) => Decision,
): Decision {
  return withLiveLease(state, id, (lease) => {
    if (proof && proof.agent !== lease.holder)
      return deny("not_holder", "Another agent holds this lease.");
    if (!proof && lease.proven)
      return deny("permission_denied", "This lease needs its holder's proof of identity.");
    return run(lease);
  });
}
