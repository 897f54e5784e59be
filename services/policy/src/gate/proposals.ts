import {
  ActionDecided,
  ActionJudged,
  ActionProposed,
  JudgementRequested,
  type Proposed,
  positionId,
  RequestRefused,
  rankOf,
  strictestOf,
  unknownAgentRefusal,
} from "@unitares/contracts";
import {
  answer,
  decide,
  defer,
  defineTable,
  emit,
  evolve,
  guardRepeat,
  type ReadonlyState,
  type Rule,
  refuse,
} from "@unitares/event-log";
import { describeInterrupt, interruptsFor, lineageOf } from "@unitares/service";
import { isPaused } from "../standing/standing.ts";
import { conductOf, type GateAgent, gateAgents, lastTakenAt, termsOf } from "./agents.ts";
import { conclude } from "./decide.ts";
import { BLOCK } from "./finding.ts";
import { type Grounds, openHearing } from "./hearing.ts";
import { gatePolicy } from "./policy/current.ts";
import { examine } from "./stages.ts";

export interface AwaitingJudge {
  readonly id: string;
  readonly agent: string;
  readonly proposed: Proposed;
  /** The request that a caller is waiting on. */
  readonly waiting: string | undefined;
  readonly since: number;
}

export const awaitingJudge = defineTable<AwaitingJudge>("gate-awaiting-judge");

const interruptsOf = (state: ReadonlyState, agent: string, { workflow, proposal }: Proposed) =>
  interruptsFor(state, { agent, workflow, action: proposal.action_id });

function hear(
  state: ReadonlyState,
  agentId: string,
  agent: GateAgent,
  proposed: Proposed,
  judged?: Grounds["judged"],
) {
  const policy = gatePolicy(state);
  const type = proposed.proposal.action_type;
  return openHearing({
    proposed,
    policy,
    agentId,
    agent,
    terms: termsOf(state, agentId, policy),
    conduct: conductOf(state, agentId),
    paused: isPaused(state, agentId),
    interrupts: interruptsOf(state, agentId, proposed),
    lastTakenAt: policy.actions.has(type) ? lastTakenAt(state, agentId, type) : undefined,
    judged,
    now: state.now,
  });
}

/** Why an earlier answer must not be given again. Reinstatement does not bring one back. */
function overtaken(
  state: ReadonlyState,
  agent: string,
  proposed: Proposed,
  firstSequence: number,
): [code: string, why: string] | undefined {
  const [stop] = interruptsOf(state, agent, proposed);
  if (stop)
    return [stop.scope === "agent" ? "GOV_SUSPENDED" : "GOV_HALTED", describeInterrupt(stop)];
  if (state.get(gateAgents, agent)?.certificate?.revoked)
    return ["GOV_CERT_INVALID", "This agent's birth certificate is revoked."];
  const wasSuspended = lineageOf(state, agent).some(
    (id) => (state.get(gateAgents, id)?.suspendedIn ?? 0) >= firstSequence,
  );
  return wasSuspended
    ? ["GOV_ANSWER_VOID", "The agent has been suspended since. Ask with a new idempotency_key."]
    : undefined;
}

export const proposalRules: readonly Rule[] = [
  decide(ActionProposed, ({ key, data, position, request }, state) => {
    const agent = state.get(gateAgents, key);
    if (!agent) return [answer(RequestRefused, unknownAgentRefusal)];
    const hearing = hear(state, key, agent, data);
    const examination = examine(hearing);
    if (
      hearing.policy.deployment.judge &&
      rankOf(strictestOf(examination.findings)) < rankOf(BLOCK)
    ) {
      return [
        defer(
          emit(JudgementRequested, { ...data, id: positionId("j", position), waiting: request }),
        ),
      ];
    }
    const { decided, events } = conclude(hearing, examination, state, position);
    return [answer(ActionDecided, decided), ...events];
  }),

  // Everything is weighed again, since a halt or a new policy may have come while the judge thought.
  decide(ActionJudged, ({ key, data, position }, state) => {
    const asked = state.get(awaitingJudge, data.id);
    const agent = state.get(gateAgents, key);
    if (!asked || !agent) return [];
    const hearing = hear(state, key, agent, asked.proposed, data);
    const { decided, events } = conclude(hearing, examine(hearing), state, position);
    return [{ ...emit(ActionDecided, decided), answers: asked.waiting }, ...events];
  }),

  guardRepeat(ActionProposed, ({ key, data }, state, firstSequence) => {
    const [code, why] = overtaken(state, key, data, firstSequence) ?? [];
    const details = { may_proceed: false, reason_codes: [code] };
    return code
      ? refuse("STATE_ERROR", `The first answer to this request no longer stands. ${why}`, details)
      : undefined;
  }),

  evolve(JudgementRequested, ({ key, data: { id, waiting, ...proposed } }, state) => {
    state.set(awaitingJudge, id, { id, agent: key, proposed, waiting, since: state.now });
  }),
  evolve(ActionJudged, ({ data }, state) => state.delete(awaitingJudge, data.id)),
];
