import { AgentUpdated, AgentUpdateRequested, residentTags } from "@unitares/contracts";
import { answer, decide, evolve, type Rule, refuse } from "@unitares/event-log";
import { agents, unknownAgent } from "./tables.ts";

/** These change how an agent is governed, so it can neither take nor drop one. */
const governingTags: ReadonlySet<string> = new Set([
  ...residentTags,
  "ephemeral",
  "engaged_ephemeral",
  "embodied",
]);

export const tagRules: readonly Rule[] = [
  decide(AgentUpdateRequested, ({ key, data, by }, state) => {
    const agent = state.get(agents, key);
    if (!agent) return [unknownAgent()];
    const wanted = data.tags?.map((tag) => tag.toLowerCase()) ?? agent.tags;
    const taken = wanted.filter((tag) => governingTags.has(tag) && !agent.tags.includes(tag));
    if (!by?.operator && taken.length > 0) {
      const message = `Only the roster (UNITARES_RESIDENTS) or an operator grants ${taken.join(" and ")}.`;
      return [refuse("PERMISSION_DENIED", message)];
    }
    const kept = by?.operator ? [] : agent.tags.filter((tag) => governingTags.has(tag));
    const tags = [...new Set([...kept, ...wanted])];
    return [answer(AgentUpdated, { tags, notes: data.notes ?? agent.notes })];
  }),

  evolve(AgentUpdated, ({ key, data }, state) =>
    state.update(agents, key, (agent) => ({ ...agent, ...data })),
  ),
];
