import { z } from "zod";
import { defineEvent, defineRequest } from "../kit/event-type.ts";

// Events are keyed by `leaseKeyOf`, so everything about one surface has one order.

export const holderClasses = ["process_instance", "substrate_earned"] as const;
export const holderKinds = ["remote_heartbeat", "local_beam"] as const;

/** A surface's digest, its lease ids and its hand-off ids all start with the same eight digits. */
export function leaseKeyOf(digestOrId: string): string {
  return `surface-${digestOrId.slice(0, 8)}`;
}

/** Who the front door found the caller to be. Only an attestation has `once`. */
const proof = z
  .object({
    agent: z.string(),
    once: z.object({ nonce: z.string(), expiresAt: z.number() }).optional(),
  })
  .optional();
export type LeaseProof = z.infer<typeof proof>;

const substrate = z
  .object({ state: z.record(z.string(), z.unknown()), observedAt: z.string() })
  .optional();

const claimSchema = z.object({
  id: z.string(),
  /** The digest of the canonical surface id, which may hold a secret. */
  surface: z.string(),
  /** The canonical surface id with secrets masked. */
  shownSurface: z.string(),
  /** A public id. The holder need not be an agent that has onboarded. */
  holder: z.string(),
  holderClass: z.enum(holderClasses),
  holderKind: z.enum(holderKinds),
  ttlSeconds: z.int(),
  pid: z.string().optional(),
  intent: z.string().optional(),
  auditSession: z.string().optional(),
  substrate,
});
export type LeaseClaim = z.infer<typeof claimSchema>;

const leaseSchema = claimSchema.extend({
  /** Greater than that of every earlier lease on the surface. */
  fence: z.int(),
  /** It was taken with a proof of identity, so changing it needs one too. */
  proven: z.boolean(),
  acquiredAt: z.number(),
  renewedAt: z.number(),
  expiresAt: z.number(),
});
export type Lease = z.infer<typeof leaseSchema>;

const request = <Shape extends z.ZodRawShape, const Name extends string>(
  name: Name,
  shape: Shape,
) => defineRequest(name, { decidedBy: "leases", schema: z.object({ ...shape, proof }) });

const event = <Data, const Name extends string>(name: Name, schema: z.ZodType<Data>) =>
  defineEvent(name, { writer: "leases", schema });

const offer = { lease: z.string(), handoff: z.string(), to: z.string(), ttlSeconds: z.int() };

export const LeaseRequested = request("LeaseRequested", { claim: claimSchema });

export const LeaseRenewalRequested = request("LeaseRenewalRequested", {
  lease: z.string(),
  substrate,
});

export const LeaseReleaseRequested = request("LeaseReleaseRequested", {
  lease: z.string(),
  reason: z.string(),
});

export const ForcedReleaseRequested = request("ForcedReleaseRequested", { lease: z.string() });

export const HandoffOfferRequested = request("HandoffOfferRequested", offer);

export const HandoffAcceptRequested = request("HandoffAcceptRequested", {
  handoff: z.string(),
  /** The id of the lease that the new holder gets. */
  successor: z.string(),
});

export const LeaseGranted = event("LeaseGranted", leaseSchema);

/** The holder asked again. `drift` names what it asked for differently, to no effect. */
export const LeaseAlreadyHeld = event(
  "LeaseAlreadyHeld",
  z.object({ lease: leaseSchema, drift: z.array(z.string()) }),
);

export const LeaseRenewed = event(
  "LeaseRenewed",
  z.object({ lease: z.string(), fence: z.int(), at: z.number(), expiresAt: z.number(), substrate }),
);

/** `reason` is `expired`, `handoff`, `forced`, or what the holder gave. */
export const LeaseEnded = event(
  "LeaseEnded",
  z.object({ lease: z.string(), reason: z.string(), operator: z.string().optional() }),
);

export const HandoffOffered = event(
  "HandoffOffered",
  z.object({ ...offer, expiresAt: z.number() }),
);

export const AttestationSpent = event(
  "AttestationSpent",
  z.object({ nonce: z.string(), expiresAt: z.number() }),
);

export const LeaseContended = event(
  "LeaseContended",
  z.object({ lease: z.string(), holder: z.string(), expiresAt: z.number(), waitMs: z.number() }),
);

export const LeaseDenied = event(
  "LeaseDenied",
  z.object({
    error: z.enum([
      "not_found",
      "expired",
      "not_holder",
      "permission_denied",
      "service_unavailable",
    ]),
    reason: z.string(),
  }),
);
