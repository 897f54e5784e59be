import {
  AgentOnboarded,
  AgentPaused,
  AgentResumed,
  AgentUpdated,
  CheckInDerived,
  CheckInReceived,
  OutcomeRecorded,
  type Pause,
  pausedRefusal,
  RequestRefused,
  StateEstimated,
  unknownAgentRefusal,
} from "@unitares/contracts";
import {
  answer,
  decide,
  defineTable,
  emit,
  evolve,
  type ReadonlyState,
  type Rule,
  shelveArchived,
} from "@unitares/event-log";
import { stopOf, stopRules } from "@unitares/service";
import {
  afterEstimate,
  afterOutcome,
  agentModels,
  INITIAL_DYNAMICS,
  NEW_AGENT,
} from "./agent-model.ts";
import { estimate } from "./estimate.ts";
import { onProbation } from "./evidence/ledger.ts";
import { classifyAgent } from "./model/index.ts";

/** Policy's word, repeated here so that a paused agent's check-ins cannot move its estimate. */
const pauses = defineTable<Pause>("pauses");
const pauseOf = (state: ReadonlyState, agent: string) =>
  stopOf(state, agent) ?? state.get(pauses, agent);

export const estimationRules: readonly Rule[] = [
  ...stopRules,

  decide(CheckInReceived, ({ key, data }, state) => {
    const agent = state.get(agentModels, key);
    if (!agent) return [answer(RequestRefused, unknownAgentRefusal)];
    const pause = pauseOf(state, key);
    if (pause) return [answer(RequestRefused, pausedRefusal(pause))];
    return [emit(StateEstimated, estimate(agent, data))];
  }),

  decide(CheckInDerived, ({ key, data }, state) => {
    const agent = state.get(agentModels, key);
    if (!agent || pauseOf(state, key)) return [];
    // Spans have been told apart by id, so results like the last ones are not being sent again.
    const reports = { ...agent.reports, attached: [] };
    return [emit(StateEstimated, estimate({ ...agent, reports }, data))];
  }),

  evolve(StateEstimated, ({ key, data }, state) => {
    state.update(agentModels, key, (agent) => afterEstimate(agent, data));
  }),

  evolve(OutcomeRecorded, ({ key, data }, state) => {
    state.update(agentModels, key, (agent) => afterOutcome(agent, data));
  }),

  evolve(AgentPaused, ({ key, data: { reason, needs, at } }, state) => {
    state.set(pauses, key, { pausedAt: at, reason, needs });
  }),

  evolve(AgentResumed, ({ key, data }, state) => {
    state.delete(pauses, key);
    if (data.probation === 0) return;
    state.update(agentModels, key, (agent) => ({
      ...agent,
      // Averages cannot move during a pause, and would pause the agent again whatever it then did.
      dynamics: INITIAL_DYNAMICS,
      ledger: onProbation(agent.ledger, data.evidence),
    }));
  }),

  evolve(AgentOnboarded, ({ key, data }, state) => {
    state.set(agentModels, key, { ...NEW_AGENT, agentClass: classifyAgent(data.tags) });
  }),

  evolve(AgentUpdated, ({ key, data }, state) => {
    state.update(agentModels, key, (agent) => ({ ...agent, agentClass: classifyAgent(data.tags) }));
  }),

  shelveArchived(agentModels),
];
