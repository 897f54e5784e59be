import { hash } from "node:crypto";
import {
  CertificateIssued,
  type CertificateTerms,
  rulesForAgent,
  stricterZone,
  zoneNeedsCertificate,
} from "@unitares/contracts";
import { type Decision, emit, type ReadonlyState } from "@unitares/event-log";
import { type AgentRow, agents } from "../tables.ts";
import { certificates, ended, policies } from "./tables.ts";

const DEFAULT_DAYS = 90;

type Holder = Pick<AgentRow, "name" | "zone" | "parent" | "enrolledBy">;

/** Nothing in them is the agent's own word: they come from its credential and from the policy. */
export function termsFor(state: ReadonlyState, agent: string, holder: Holder): CertificateTerms {
  const { policy, digest, rules, zone } = placeOf(state, agent, holder);
  const held = state.get(certificates, agent);
  const generation = (held?.generation ?? 0) + 1;
  const days = policy.certificate_days ?? DEFAULT_DAYS;
  return {
    id: certificateId(agent, generation),
    owner: rules.owner ?? holder.enrolledBy ?? "unassigned",
    organization: rules.organization ?? "unassigned",
    archetype: rules.archetype ?? "general",
    zone,
    parent: holder.parent,
    scope: rules.scope && [...rules.scope],
    generation,
    governanceHash: digest,
    issuedAt: state.now,
    expiresAt: state.now + Math.round(days * 86_400_000),
    renews: held?.id,
  };
}

/** Only a zone that needs one issues it unasked, so other onboardings cost nothing more. */
export function certificateAtBirth(state: ReadonlyState, agent: string, holder: Holder): Decision {
  const { policy, zone } = placeOf(state, agent, holder);
  if (!zoneNeedsCertificate(policy, zone) || hasRevokedAncestor(state, holder)) return [];
  return [emit(CertificateIssued, termsFor(state, agent, holder))];
}

export function isRevoked(state: ReadonlyState, agent: string): boolean {
  const held = state.get(certificates, agent);
  return held !== undefined && state.get(ended, agent)?.generation === held.generation;
}

/** Starting a subagent is no way out of a revocation. */
export function hasRevokedAncestor(state: ReadonlyState, holder: Holder): boolean {
  return (
    state.rows(ended).size > 0 && ancestorsOf(state, holder).some((id) => isRevoked(state, id))
  );
}

/** From the first down. */
function ancestorsOf(state: ReadonlyState, { parent }: Holder): string[] {
  const ancestors: string[] = [];
  for (let id = parent; id !== undefined; id = state.get(agents, id)?.parent) ancestors.push(id);
  return ancestors.reverse();
}

/** What the policy says of an agent, and the zone that this puts it in. */
function placeOf(state: ReadonlyState, agent: string, holder: Holder) {
  const { policy = {}, digest } = state.get(policies, "") ?? {};
  const ancestors = policy.agents ? ancestorsOf(state, holder) : [];
  const named = ancestors.map((id) => ({ id, name: state.get(agents, id)?.name }));
  const rules = rulesForAgent(policy, ...named, { id: agent, name: holder.name });
  const zone = stricterZone(holder.zone, rules.governance_zone ?? holder.zone);
  return { policy, digest, rules, zone };
}

/** `nmc-` and a version 8 UUID, which a replay derives again. */
function certificateId(agent: string, generation: number): string {
  const hex = hash("sha256", `certificate ${agent} ${generation}`);
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "nmc-$1-$2-8$3-8$4-$5");
}
