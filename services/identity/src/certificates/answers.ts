import {
  agentCertificate,
  type CertificateClaims,
  type CertificateTerms,
  certificateKeys,
  type HeldCertificate,
  revocations,
} from "@unitares/contracts";
import {
  type Attachments,
  fromMemory,
  fromOwner,
  fromReplica,
  type Replica,
} from "@unitares/service";
import { isRevoked } from "./issue.ts";
import { readIssuerKeys } from "./keys.ts";
import { certificates, ended } from "./tables.ts";

const PAGE = 200;

export async function serveCertificates({ env, log }: Replica): Promise<Attachments> {
  const keys = await readIssuerKeys(env);
  const answers = [
    fromOwner(agentCertificate, async ({ agent }, owner): Promise<HeldCertificate | null> => {
      const { terms, revocation } = await owner.read((state) => ({
        terms: state.get(certificates, agent),
        revocation: isRevoked(state, agent) ? state.get(ended, agent) : undefined,
      }));
      if (!terms) return null;
      const certificate = claimsOf(agent, terms);
      if (revocation) return { status: "REVOKED", certificate, token: null, revocation };
      const token = (await keys[0]?.sign(certificate, `unitares:${log.id}`)) ?? null;
      return { status: terms.expiresAt > Date.now() ? "ACTIVE" : "EXPIRED", certificate, token };
    }),

    fromReplica(certificateKeys, async () => keys.map(({ publicKey }) => publicKey)),

    fromMemory(revocations, ({ from }, state) => {
      const all = state.rows(ended);
      const revoked = all.values().drop(from).take(PAGE).toArray();
      return { revoked, next: from + PAGE < all.size ? from + PAGE : null };
    }),
  ];
  return { answers };
}

function claimsOf(agent: string, terms: CertificateTerms): CertificateClaims {
  return {
    certificate_id: terms.id,
    agent_id: agent,
    owner: terms.owner,
    organization: terms.organization,
    archetype: terms.archetype,
    zone_path: terms.zone,
    scope: terms.scope ?? null,
    parent_agent_id: terms.parent ?? null,
    governance_hash: terms.governanceHash ?? null,
    issued_at: new Date(terms.issuedAt).toISOString(),
    expires_at: new Date(terms.expiresAt).toISOString(),
    generation: terms.generation,
    lineage: terms.renews ?? null,
  };
}
