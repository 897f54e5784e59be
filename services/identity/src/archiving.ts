import {
  AgentArchived,
  AgentRestored,
  ArchiveRequested,
  OrphanSweepRequested,
  OrphansSwept,
} from "@unitares/contracts";
import {
  answer,
  decide,
  emit,
  evolve,
  isClosed,
  type ReadonlyState,
  type Rule,
  shelveArchived,
  timer,
} from "@unitares/event-log";
import { agents, settingsOf, unknownAgent } from "./tables.ts";

/** Keeps one decision small. The rest go in the next. */
const ARCHIVED_AT_ONCE = 1000;

/** Residents are meant to be quiet at times, and a paused agent is waiting for someone. */
export function idleAgents(state: ReadonlyState, idleSince: number, maxCheckIns = Infinity) {
  return state
    .rows(agents)
    .entries()
    .filter(
      ([id, agent]) =>
        agent.lastSeenAt <= idleSince &&
        agent.checkIns <= maxCheckIns &&
        !agent.archived &&
        !agent.paused &&
        !agent.tags.includes("persistent") &&
        !isClosed(state, id),
    );
}

export const archivingRules: readonly Rule[] = [
  timer({
    name: "archive-idle",
    everyMs: 5000,
    isDue(state, now) {
      const { archiveAfterMs } = settingsOf(state);
      return archiveAfterMs > 0 && !idleAgents(state, now - archiveAfterMs).next().done;
    },
    decide(state) {
      const { archiveAfterMs } = settingsOf(state);
      if (archiveAfterMs === 0) return [];
      const idle = idleAgents(state, state.now - archiveAfterMs).take(ARCHIVED_AT_ONCE);
      return idle.map(([id]) => emit(AgentArchived, { reason: "idle" }, id)).toArray();
    },
  }),

  decide(OrphanSweepRequested, ({ data, by }, state) => {
    const archived = idleAgents(state, state.now - data.idleMs, data.maxCheckIns)
      .take(ARCHIVED_AT_ONCE)
      .map(([id]) => emit(AgentArchived, { reason: "orphan", operator: by?.operator }, id))
      .toArray();
    const more = archived.length === ARCHIVED_AT_ONCE;
    return [...archived, answer(OrphansSwept, { archived: archived.length, more })];
  }),

  decide(ArchiveRequested, ({ key, data, by }, state) => [
    state.get(agents, key)
      ? answer(AgentArchived, { ...data, operator: by?.operator })
      : unknownAgent(),
  ]),

  evolve(AgentArchived, ({ key }, state) =>
    state.update(agents, key, (agent) => ({ ...agent, archived: true })),
  ),
  shelveArchived(agents),
  evolve(AgentRestored, ({ key }, state) =>
    state.update(agents, key, (agent) => ({ ...agent, archived: false })),
  ),
];
