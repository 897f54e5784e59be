import {
  agentCertificate,
  CertificateIssued,
  CertificateKept,
  CertificateRequested,
  CertificateRevocationRequested,
  CertificateRevoked,
} from "@unitares/contracts";
import type { Call } from "../calls/call.ts";
import { refused } from "../calls/refused.ts";

/** Anyone may read a certificate. An agent that asks for its own is issued one if it needs one. */
export async function certificate(agent: string, call: Call) {
  const isOwn = agent === call.session?.agent;
  const held = await call.askOwner(agentCertificate, agent, { agent });
  if (isOwn && held?.status !== "REVOKED") return issue(agent, call, false);
  return held ?? noCertificate(agent);
}

export function renewCertificate(agent: string, call: Call) {
  if (agent !== call.session?.agent) call.requireOperator("admin");
  return issue(agent, call, true);
}

export async function revokeCertificate(agent: string, because: { reason: string }, call: Call) {
  const answers = [CertificateRevoked, CertificateKept];
  await call.submit(CertificateRevocationRequested, agent, because, ...answers);
  return read(agent, call);
}

async function issue(agent: string, call: Call, renew: boolean) {
  await call.submit(CertificateRequested, agent, { renew }, CertificateIssued, CertificateKept);
  return read(agent, call);
}

async function read(agent: string, call: Call) {
  return (await call.askOwner(agentCertificate, agent, { agent })) ?? noCertificate(agent);
}

function noCertificate(agent: string): never {
  const remedy = "The agent can ask for one, and an admin can issue one with renew_certificate.";
  throw refused("NOT_FOUND", `${agent} holds no certificate. ${remedy}`);
}
