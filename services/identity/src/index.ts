import { agentProfile, orphanAgents, ProbeAnswered, ProbeSent } from "@unitares/contracts";
import { answer, decide } from "@unitares/event-log";
import { defineService, fromMemory } from "@unitares/service";
import { activityRules } from "./activity.ts";
import { archivingRules, idleAgents } from "./archiving.ts";
import { serveCertificates } from "./certificates/answers.ts";
import { certificateRules } from "./certificates/rules.ts";
import { directory, listAgents } from "./directory.ts";
import { onboardingRules } from "./onboarding.ts";
import { answerOperatorSession, operatorSessionRules } from "./operator-sessions.ts";
import { recordSettings, settingsRules } from "./settings.ts";
import { agents } from "./tables.ts";
import { tagRules } from "./tags.ts";

export const identityService = defineService({
  name: "identity",
  stateVersion: 1,
  rules: [
    ...settingsRules,
    ...onboardingRules,
    ...certificateRules,
    ...tagRules,
    ...activityRules,
    ...archivingRules,
    ...operatorSessionRules,
    decide(ProbeSent, () => [answer(ProbeAnswered, {})]),
  ],
  projections: [directory],
  answers: [
    fromMemory(agentProfile, ({ agent }, state) => {
      const row = state.get(agents, agent);
      return row ? { id: agent, ...row } : null;
    }),
    fromMemory(orphanAgents, ({ idleMs, maxCheckIns, limit }, state) => {
      // A quiet log's time stands still, but a sweep made now would be stamped with the present.
      const idle = idleAgents(
        state,
        Math.max(state.now, Date.now()) - idleMs,
        maxCheckIns,
      ).toArray();
      return {
        count: idle.length,
        agents: idle.slice(0, limit).map(([id, row]) => ({ id, ...row })),
      };
    }),
    listAgents,
    answerOperatorSession,
  ],
  attach: [serveCertificates, recordSettings],
});
