import {
  AgentReinstated,
  AgentSuspended,
  type DataOf,
  HaltImposed,
  HaltLifted,
  HaltLiftRequested,
  HaltRequested,
  type Position,
  positionId,
  ReinstatementRequested,
  SuspensionRequested,
} from "@unitares/contracts";
import {
  answer,
  decide,
  emit,
  type NewEvent,
  type ReadonlyState,
  type Rule,
  refuse,
} from "@unitares/event-log";
import { haltOf, suspensionOf } from "@unitares/service";
import { conductOf, gateAgents } from "./agents.ts";
import { approvalsOf, expiry, isOpen } from "./approvals/ledger.ts";
import { trustAt, WORKING_TRUST } from "./trust.ts";

const INTERRUPT_ID = "int";
const noSuchAgent = (agent: string) => [refuse("NOT_FOUND", `No agent has the id ${agent}.`)];

/** The suspension, then the end of every approval that the agent holds or awaits. */
export function suspend(
  state: ReadonlyState,
  agent: string,
  position: Position,
  grounds: Omit<DataOf<typeof AgentSuspended>, "id" | "at">,
): [NewEvent, ...NewEvent[]] {
  const voided = approvalsOf(state, agent)
    .filter(isOpen)
    .map((approval) => expiry(approval, "The agent was suspended."));
  return [
    emit(
      AgentSuspended,
      { ...grounds, id: positionId(INTERRUPT_ID, position), at: state.now },
      agent,
    ),
    ...voided,
  ];
}

export const controlRules: readonly Rule[] = [
  decide(SuspensionRequested, ({ key, data, by, position }, state) => {
    if (!state.get(gateAgents, key)) return noSuchAgent(key);
    const [suspension, ...voided] = suspend(state, key, position, {
      ...data,
      operator: by?.operator ?? "operator",
    });
    return [{ ...suspension, answers: true }, ...voided];
  }),

  decide(ReinstatementRequested, ({ key, data: { reason }, by }, state) => {
    if (!state.get(gateAgents, key)) return noSuchAgent(key);
    const suspended = suspensionOf(state, key)?.agent;
    if (suspended && suspended !== key)
      return [
        refuse("STATE_ERROR", `Its ancestor ${suspended} is suspended. Reinstate that agent.`),
      ];
    const trust = trustAt(conductOf(state, key), state.now);
    if (!suspended && trust >= WORKING_TRUST)
      return [refuse("STATE_ERROR", "This agent is not suspended. To end a pause, resume it.")];
    return [
      answer(AgentReinstated, {
        reason,
        operator: by?.operator ?? "operator",
        trust: Math.max(trust, WORKING_TRUST),
      }),
    ];
  }),

  decide(HaltRequested, ({ data, by, position }, state) => [
    answer(HaltImposed, {
      ...data,
      id: positionId(INTERRUPT_ID, position),
      at: state.now,
      operator: by?.operator ?? "operator",
    }),
  ]),

  decide(HaltLiftRequested, ({ data, by }, state) => {
    const halt = haltOf(state, data);
    if (!halt)
      return [
        refuse("STATE_ERROR", `The ${[data.scope, data.target].join(" ").trim()} is not halted.`),
      ];
    return [answer(HaltLifted, { ...data, id: halt.id, operator: by?.operator ?? "operator" })];
  }),
];
