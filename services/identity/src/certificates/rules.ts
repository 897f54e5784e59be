import {
  CertificateIssued,
  CertificateKept,
  CertificateRequested,
  CertificateRevocationRequested,
  CertificateRevoked,
  PolicyApplied,
} from "@unitares/contracts";
import {
  answer,
  decide,
  emit,
  evolve,
  type Rule,
  refuse,
  type State,
  shelveArchived,
} from "@unitares/event-log";
import { agents, unknownAgent } from "../tables.ts";
import { hasRevokedAncestor, isRevoked, termsFor } from "./issue.ts";
import { certificates, ended, policies } from "./tables.ts";

export const certificateRules: readonly Rule[] = [
  decide(CertificateRequested, ({ key, data }, state) => {
    const agent = state.get(agents, key);
    if (!agent) return [unknownAgent()];
    if (isRevoked(state, key)) {
      return [refuse("STATE_ERROR", "This agent's certificate was revoked, which is final.")];
    }
    const held = state.get(certificates, key);
    const terms = termsFor(state, key, agent);
    if (held && !data.renew && held.expiresAt > state.now && held.zone === terms.zone) {
      return [answer(CertificateKept, { id: held.id })];
    }
    if (hasRevokedAncestor(state, agent)) {
      return [refuse("STATE_ERROR", "The certificate of one of its ancestors was revoked.")];
    }
    return [answer(CertificateIssued, terms)];
  }),

  decide(CertificateRevocationRequested, ({ key, data, by }, state) => {
    const agent = state.get(agents, key);
    if (!agent) return [unknownAgent()];
    const held = state.get(certificates, key);
    if (held && isRevoked(state, key)) return [answer(CertificateKept, { id: held.id })];
    // One that holds none is given one to lose. It could otherwise ask for its first afterwards.
    const terms = held ?? termsFor(state, key, agent);
    const revoked = answer(CertificateRevoked, { id: terms.id, ...data, operator: by?.operator });
    return held ? [revoked] : [emit(CertificateIssued, terms), revoked];
  }),

  evolve(CertificateIssued, ({ key, data }, state) => {
    end(state, key, "Renewed");
    state.set(certificates, key, data);
  }),

  evolve(CertificateRevoked, ({ key, data }, state) => end(state, key, data.reason)),

  shelveArchived(certificates),

  evolve(PolicyApplied, ({ data: { policy, digest } }, state) =>
    state.set(policies, "", { policy, digest }),
  ),
];

function end(state: State, agent: string, reason: string): void {
  const held = state.get(certificates, agent);
  if (!held) return;
  state.set(ended, agent, {
    certificate_id: held.id,
    agent_id: agent,
    organization: held.organization,
    generation: held.generation,
    revoked_at: new Date(state.now).toISOString(),
    reason,
  });
}
