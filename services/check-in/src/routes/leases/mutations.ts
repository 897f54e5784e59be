import {
  agentStanding,
  type EventType,
  HandoffAcceptRequested,
  HandoffOffered,
  HandoffOfferRequested,
  isoTime,
  LeaseAlreadyHeld,
  LeaseContended,
  LeaseDenied,
  LeaseEnded,
  LeaseGranted,
  type LeaseProof,
  LeaseReleaseRequested,
  LeaseRenewalRequested,
  LeaseRenewed,
  LeaseRequested,
  leaseBeneficiary,
  type leaseInputs,
  leaseKeyOf,
  pausedRefusal,
} from "@unitares/contracts";
import type { z } from "zod";
import { parseAgentName } from "../../access/agent-id.ts";
import type { Answered, Call } from "../../calls/call.ts";
import { badArgument } from "../../calls/refused.ts";
import type { LeaseAccess } from "./access.ts";
import { LeaseFailure, leaseRecord } from "./replies.ts";
import { newIdBeside, surfaceNamed } from "./surface.ts";

const MAX_SUBSTRATE_BYTES = 4096;
/** Clients wait at least as long as the hint, and most leases are released long before they end. */
const LONGEST_HINT_MS = 1000;
const SERVERS_REASONS = ["forced", "handoff", "expired"];

export type LeaseInput<Name extends keyof typeof leaseInputs> = z.output<
  (typeof leaseInputs)[Name]
>;

export interface Mutation {
  readonly call: Call;
  readonly proof: LeaseProof;
  readonly access: LeaseAccess;
}

export async function acquire(input: LeaseInput<"acquire">, { call, proof, access }: Mutation) {
  const surface = surfaceNamed(input.surface_id);
  const holder = holderNamed(input.holder_agent_uuid, proof);
  const claim = {
    id: newIdBeside(surface.digest),
    surface: surface.digest,
    holder,
    holderClass: input.holder_class,
    holderKind: input.holder_kind,
    ttlSeconds: input.ttl_s,
    ...access.mask({
      shownSurface: surface.id,
      pid: input.holder_pid,
      intent: input.intent,
      auditSession: input.audit_session,
      substrate: substrateOf(input),
    }),
  };
  await requireUnpaused(call, holder);
  const expected = [LeaseGranted, LeaseAlreadyHeld, LeaseContended] as const;
  const { type, data } = await submit(
    call,
    LeaseRequested,
    claim.id,
    { claim, proof },
    ...expected,
  );
  const known = { surface: surface.id, holder: input.holder_agent_uuid };
  if (type === "LeaseGranted")
    return { lease: leaseRecord(data, known), idempotent: false, drift_warning: [] };
  if (type === "LeaseAlreadyHeld")
    return { lease: leaseRecord(data.lease, known), idempotent: true, drift_warning: data.drift };
  throw new LeaseFailure("held_by_other", "Another holder has this surface.", {
    surface_id: surface.id,
    blocking_lease_id: data.lease,
    held_by_uuid: data.holder,
    expires_at: isoTime(data.expiresAt),
    retry_after_hint_ms: Math.ceil(Math.min(data.waitMs, LONGEST_HINT_MS)),
  });
}

export async function renew(input: LeaseInput<"renew">, { call, proof, access }: Mutation) {
  const { lease_id: lease } = input;
  const request = { lease, proof, substrate: access.mask(substrateOf(input)) };
  await requireUnpausedBeneficiary(call, lease);
  const { data } = await submit(call, LeaseRenewalRequested, lease, request, LeaseRenewed);
  return { expires_at: isoTime(data.expiresAt), fencing_token: data.fence };
}

export async function release(input: LeaseInput<"release">, { call, proof, access }: Mutation) {
  const { lease_id: lease, release_reason: reason } = input;
  if (SERVERS_REASONS.includes(reason))
    throw new LeaseFailure("permission_denied", `Only the server ends a lease as ${reason}.`);
  const request = { lease, proof, reason: access.mask(reason) || "normal" };
  await submit(call, LeaseReleaseRequested, lease, request, LeaseEnded);
  return {};
}

export async function offer(input: LeaseInput<"offer">, { call, proof }: Mutation) {
  const { lease_id: lease, ttl_s: ttlSeconds } = input;
  const to = call.agentNamed("to_holder_agent_uuid", input.to_holder_agent_uuid);
  const request = { lease, handoff: newIdBeside(lease), to, ttlSeconds, proof };
  const { data } = await submit(call, HandoffOfferRequested, lease, request, HandoffOffered);
  return { handoff_id: data.handoff, expires_at: isoTime(data.expiresAt) };
}

export async function accept({ handoff_id }: LeaseInput<"accept">, { call, proof }: Mutation) {
  await requireUnpausedBeneficiary(call, handoff_id);
  const request = { handoff: handoff_id, successor: newIdBeside(handoff_id), proof };
  const { data } = await submit(call, HandoffAcceptRequested, handoff_id, request, LeaseGranted);
  return { lease: leaseRecord(data) };
}

/** Appends a request about the surface that `id` belongs to. A denial ends the call. */
export async function submit<Data, const Answers extends readonly EventType[]>(
  call: Call,
  request: EventType<Data>,
  id: string,
  data: NoInfer<Data>,
  ...expected: Answers
): Promise<Answered<Answers[number]>> {
  const answer = await call.submit(request, leaseKeyOf(id), data, LeaseDenied, ...expected);
  if (answer.type !== LeaseDenied.name) return answer as Answered<Answers[number]>;
  const { error, reason } = (answer as Answered<typeof LeaseDenied>).data;
  throw new LeaseFailure(error, reason);
}

/** Every conflict shows a public id, so whoever repeats one must not be taken for its holder. */
function holderNamed(uuid: string, proof: LeaseProof): string {
  const named = parseAgentName(uuid);
  if (named && (named.secret || proof)) return named.id;
  const reason = "holder_agent_uuid is a public agent_id. Send the uuid, or a proof of identity.";
  throw new LeaseFailure("permission_denied", reason);
}

function substrateOf(input: Omit<LeaseInput<"renew">, "lease_id">) {
  const { substrate_state: state, substrate_state_observed_at: observedAt } = input;
  if (!state && !observedAt) return undefined;
  if (!state || !observedAt)
    throw badArgument("substrate_state", "goes with substrate_state_observed_at: both or neither");
  if (Buffer.byteLength(JSON.stringify(state)) > MAX_SUBSTRATE_BYTES)
    throw badArgument("substrate_state", `is over the limit of ${MAX_SUBSTRATE_BYTES} bytes`);
  return { state, observedAt };
}

/** A holder that never onboarded has no standing to lose. */
async function requireUnpaused(call: Call, agent: string): Promise<void> {
  const standing = await call.askOwner(agentStanding, agent, { agent });
  if (standing?.paused)
    throw new LeaseFailure("permission_denied", pausedRefusal(standing).message);
}

async function requireUnpausedBeneficiary(call: Call, id: string): Promise<void> {
  const agent = await call.askOwner(leaseBeneficiary, leaseKeyOf(id), { id });
  if (agent) await requireUnpaused(call, agent);
}
