import type { CertificateTerms, Policy, Revocation } from "@unitares/contracts";
import { defineTable } from "@unitares/event-log";

export const certificates = defineTable<CertificateTerms>("certificates");

/** By agent: its latest certificate that was renewed or revoked. Rows are never deleted. */
export const ended = defineTable<Revocation>("ended-certificates");

/** One row, under the empty key. */
export const policies = defineTable<{ policy: Policy; digest: string }>("certificate-policy");
