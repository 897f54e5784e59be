import { z } from "zod";
import { defineEvent, defineRequest } from "../kit/event-type.ts";
import { ownerQuery } from "../kit/query.ts";
import { zoneSchema } from "./zone.ts";

export const CertificateRequested = defineRequest("CertificateRequested", {
  decidedBy: "identity",
  schema: z.object({ renew: z.boolean() }),
});

export const CertificateRevocationRequested = defineRequest("CertificateRevocationRequested", {
  decidedBy: "identity",
  schema: z.object({ reason: z.string() }),
});

const terms = z.object({
  id: z.string(),
  owner: z.string(),
  organization: z.string(),
  archetype: z.string(),
  zone: zoneSchema,
  parent: z.string().optional(),
  /** The digest of the policy in force at issue. */
  governanceHash: z.string().optional(),
  issuedAt: z.number(),
  expiresAt: z.number(),
  /** The certificate that this one retires. */
  renews: z.string().optional(),
});

export type CertificateTerms = z.infer<typeof terms>;

/** In force from here on, in place of any earlier one. The signature, for outsiders, follows. */
export const CertificateIssued = defineEvent("CertificateIssued", {
  writer: "identity",
  schema: terms,
});

/** The agent asked for a certificate, and the one that it holds is good. */
export const CertificateKept = defineEvent("CertificateKept", {
  writer: "identity",
  schema: z.object({ id: z.string() }),
});

/** Recorded by the owner, which alone holds the key, so that a replay needs none. */
export const CertificatesSigned = defineEvent("CertificatesSigned", {
  writer: "identity",
  schema: z.object({
    publicKey: z.string(),
    signatures: z.array(z.object({ agent: z.string(), id: z.string(), signature: z.string() })),
  }),
});

export const CertificateRevoked = defineEvent("CertificateRevoked", {
  writer: "identity",
  schema: z.object({ id: z.string(), reason: z.string(), operator: z.string().optional() }),
});

export interface HeldCertificate {
  readonly status: "ACTIVE" | "EXPIRED" | "REVOKED";
  readonly claims: Readonly<Record<string, unknown>>;
  /** The claims as a signed JWT. Null when the identity service has no key. */
  readonly token: string | null;
  readonly revocation?: { readonly revoked_at: string; readonly reason: string };
}

export const agentCertificate = ownerQuery<{ agent: string }, HeldCertificate | null>(
  "identity",
  "agent-certificate",
);

/** Raw Ed25519 public keys in base64url: every key that has signed, and the present one. */
export const certificateKeys = ownerQuery<Record<string, never>, string[]>(
  "identity",
  "certificate-keys",
);
