import {
  AgentPaused,
  AgentRestored,
  AgentResumed,
  type EventType,
  OutcomeRecorded,
  SessionResumed,
  VerdictIssued,
} from "@unitares/contracts";
import { decide, emit, evolve, type Rule } from "@unitares/event-log";
import { agents } from "./tables.ts";

/** Other services' events that show an agent at work. */
export const signsOfLife: readonly EventType[] = [
  // Each is keyed by the agent's id.
  VerdictIssued,
  OutcomeRecorded,
];

export const activityRules: readonly Rule[] = [
  ...signsOfLife.map((type) =>
    decide(type, ({ key }, state) =>
      state.get(agents, key)?.archived ? [emit(AgentRestored, {})] : [],
    ),
  ),

  ...[...signsOfLife, SessionResumed, AgentResumed].map((type: EventType) =>
    evolve(type, ({ key }, state) =>
      state.update(agents, key, (agent) => ({
        ...agent,
        lastSeenAt: state.now,
        checkIns: agent.checkIns + (type === VerdictIssued ? 1 : 0),
      })),
    ),
  ),

  evolve(AgentPaused, ({ key }, state) =>
    state.update(agents, key, (agent) => ({ ...agent, paused: true })),
  ),
  evolve(AgentResumed, ({ key }, state) =>
    state.update(agents, key, (agent) => ({ ...agent, paused: false })),
  ),
];
