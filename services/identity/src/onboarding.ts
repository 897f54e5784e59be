import {
  AgentOnboarded,
  AgentRestored,
  type DataOf,
  needsTokenToResume,
  OnboardingRequested,
  ResumeRequested,
  RevocationRequested,
  residentTags,
  SESSION_REVOKED,
  SessionResumed,
  SessionsRevoked,
  stricterZone,
} from "@unitares/contracts";
import {
  answer,
  type Decision,
  decide,
  emit,
  evolve,
  type Rule,
  refuse,
} from "@unitares/event-log";
import { certificateAtBirth } from "./certificates/issue.ts";
import { type AgentRow, agents, settingsOf, unknownAgent } from "./tables.ts";

export const onboardingRules: readonly Rule[] = [
  decide(OnboardingRequested, ({ key, data }, state) => {
    const { parent: claim, anchored, ...profile } = data;
    const existing = state.get(agents, key);
    if (existing) {
      if (anchored && !needsTokenToResume(existing.zone)) return resume(existing);
      return [refuse("CONFLICT", "This anchor or idempotency_key already belongs to an agent.")];
    }
    const parent = claim && state.get(agents, claim.id);
    if (parent && !provesCurrentEpoch(parent, claim.epoch)) {
      return [refuse("SESSION_ERROR", `The parent's proof is no longer good. ${SESSION_REVOKED}`)];
    }
    const registration = registrationOf(profile.name, settingsOf(state).residents);
    const onboarded = {
      ...profile,
      // A child cannot be a way out of its parent's zone.
      zone: stricterZone(profile.zone, parent?.zone ?? profile.zone),
      tags: registration === "registered" ? [...residentTags] : ["ephemeral"],
      registration,
      parent: parent && claim.id,
      root: parent?.root ?? key,
    };
    return [answer(AgentOnboarded, onboarded), ...certificateAtBirth(state, key, onboarded)];
  }),

  decide(ResumeRequested, ({ key, data }, state) => {
    const agent = state.get(agents, key);
    if (!agent) return [unknownAgent()];
    const { tokenEpoch } = data;
    if (tokenEpoch !== undefined && tokenEpoch < agent.epoch) {
      return [refuse("SESSION_ERROR", SESSION_REVOKED)];
    }
    if (tokenEpoch === undefined && needsTokenToResume(agent.zone)) {
      const message = `In the ${agent.zone} zone, resuming needs the continuity_token too.`;
      return [refuse("SESSION_ERROR", message)];
    }
    return resume(agent);
  }),

  decide(RevocationRequested, ({ key, data, by }, state) => {
    const agent = state.get(agents, key);
    if (!agent) return [unknownAgent()];
    return [answer(SessionsRevoked, { ...data, epoch: agent.epoch + 1, operator: by?.operator })];
  }),

  evolve(AgentOnboarded, ({ key, data }, state) => {
    const { name, modelType, zone, tags, parent, root, spawnReason, enrolledBy } = data;
    state.set(agents, key, {
      name,
      modelType,
      zone,
      tags,
      parent,
      root,
      spawnReason,
      enrolledBy,
      epoch: 0,
      archived: false,
      checkIns: 0,
      onboardedAt: state.now,
      lastSeenAt: state.now,
    });
  }),

  evolve(SessionsRevoked, ({ key, data }, state) =>
    state.update(agents, key, (agent) => ({ ...agent, epoch: data.epoch })),
  ),
];

function resume({ name, zone, tags, epoch, archived }: AgentRow): Decision {
  const resumed = answer(SessionResumed, { name, zone, tags: [...tags], epoch });
  return archived ? [emit(AgentRestored, {}), resumed] : [resumed];
}

/** A bare secret has no epoch. It outlives a revocation only where it could resume the agent anyway. */
function provesCurrentEpoch(agent: AgentRow, epoch: number | undefined): boolean {
  return (epoch ?? (needsTokenToResume(agent.zone) ? 0 : agent.epoch)) >= agent.epoch;
}

function registrationOf(
  name: string | undefined,
  roster: readonly string[],
): DataOf<typeof AgentOnboarded>["registration"] {
  if (roster.length === 0) return "no_roster_configured";
  const isListed = roster.some((resident) => resident.toLowerCase() === name?.toLowerCase());
  return isListed ? "registered" : "not_on_roster";
}
