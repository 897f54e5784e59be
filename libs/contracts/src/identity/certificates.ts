import { z } from "zod";
import type { Policy } from "../gate/policy.ts";
import { defineEvent, defineRequest } from "../kit/event-type.ts";
import { ownerQuery, replicaQuery } from "../kit/query.ts";
import { type Zone, zoneSchema } from "./zone.ts";

export function zoneNeedsCertificate(policy: Policy, zone: Zone): boolean {
  const isAsked = policy.governance_zones?.[zone]?.require_birth_certificate ?? false;
  return isAsked || zone === "production" || zone === "sandbox";
}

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
  /** The action types that the policy confines the agent to. */
  scope: z.array(z.string()).optional(),
  /** 1 for an agent's first certificate, and one more for each renewal. */
  generation: z.int(),
  /** The digest of the policy in force at issue. */
  governanceHash: z.string().optional(),
  issuedAt: z.number(),
  expiresAt: z.number(),
  /** The certificate that this one retires. */
  renews: z.string().optional(),
});

export type CertificateTerms = z.infer<typeof terms>;

/** In force from here on, in place of any earlier one. It is signed when read, so the log needs no key. */
export const CertificateIssued = defineEvent("CertificateIssued", {
  writer: "identity",
  schema: terms,
});

/** The agent asked for a certificate, and the one that it holds is good. */
export const CertificateKept = defineEvent("CertificateKept", {
  writer: "identity",
  schema: z.object({ id: z.string() }),
});

export const CertificateRevoked = defineEvent("CertificateRevoked", {
  writer: "identity",
  schema: z.object({ id: z.string(), reason: z.string(), operator: z.string().optional() }),
});

/** What a certificate states and its token signs. */
export interface CertificateClaims {
  readonly certificate_id: string;
  readonly agent_id: string;
  readonly owner: string;
  readonly organization: string;
  readonly archetype: string;
  readonly zone_path: string;
  readonly scope: readonly string[] | null;
  readonly parent_agent_id: string | null;
  readonly governance_hash: string | null;
  readonly issued_at: string;
  readonly expires_at: string;
  readonly generation: number;
  /** The certificate that this one renews. */
  readonly lineage: string | null;
}

/** The `typ` of a certificate's token, which keeps it apart from every other JWT. */
export const CERTIFICATE_TYPE = "birth-certificate+jwt";
export const CERTIFICATE_KEYS_PATH = "/v1/certificates/keys";
export const REVOCATIONS_PATH = "/v1/certificates/revoked";

/** It ends every certificate of the agent up to and including `generation`. */
export interface Revocation {
  readonly certificate_id: string;
  readonly agent_id: string;
  readonly organization: string;
  readonly generation: number;
  readonly revoked_at: string;
  readonly reason: string;
}

export interface HeldCertificate {
  readonly status: "ACTIVE" | "EXPIRED" | "REVOKED";
  readonly certificate: CertificateClaims;
  /** The claims as a signed JWT. Null once revoked, or if the identity service has no key. */
  readonly token: string | null;
  readonly revocation?: Revocation;
}

export const agentCertificate = ownerQuery<{ agent: string }, HeldCertificate | null>(
  "identity",
  "agent-certificate",
);

/** Public keys as JWKs. The first signs. */
export const certificateKeys = replicaQuery<Record<string, never>, object[]>(
  "identity",
  "certificate-keys",
);

export const revocations = ownerQuery<
  { from: number },
  { revoked: Revocation[]; next: number | null }
>("identity", "revocations");
