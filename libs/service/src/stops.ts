import {
  AgentOnboarded,
  AgentReinstated,
  AgentSuspended,
  type Halt,
  HaltImposed,
  HaltLifted,
  type HaltTarget,
  type Interrupt,
  type Pause,
  pausedRefusal,
  type Refusal,
} from "@unitares/contracts";
import {
  defineTable,
  evolve,
  type ReadonlyState,
  type Rule,
  shelveArchived,
} from "@unitares/event-log";

const parents = defineTable<string>("$parents");
const suspensions = defineTable<Interrupt & { agent: string }>("$suspensions");
const halts = defineTable<Halt>("$halts");

const haltKey = ({ scope, target = "" }: HaltTarget) => `${scope} ${target}`;
const NONE: readonly Interrupt[] = [];

/** Policy's suspensions and halts, for every service that must turn a stopped agent away. */
export const stopRules: readonly Rule[] = [
  evolve(AgentOnboarded, ({ key, data }, state) => {
    if (data.parent) state.set(parents, key, data.parent);
  }),
  shelveArchived(parents),
  evolve(AgentSuspended, ({ key, data: { id, reason, severity, at } }, state) => {
    state.set(suspensions, key, { id, scope: "agent", reason, severity, at, agent: key });
  }),
  evolve(AgentReinstated, ({ key }, state) => state.delete(suspensions, key)),
  evolve(HaltImposed, ({ data }, state) => state.set(halts, haltKey(data), data)),
  evolve(HaltLifted, ({ data }, state) => state.delete(halts, haltKey(data))),
];

/** The agent, then its ancestors. */
export function* lineageOf(state: ReadonlyState, agent: string): Generator<string> {
  for (let id: string | undefined = agent; id; id = state.get(parents, id)) yield id;
}

/** The agent's own suspension, or else its nearest ancestor's: a subagent is no way out. */
export function suspensionOf(state: ReadonlyState, agent: string) {
  if (state.rows(suspensions).size === 0) return undefined;
  return lineageOf(state, agent)
    .map((id) => state.get(suspensions, id))
    .find((suspension) => suspension !== undefined);
}

export const haltOf = (state: ReadonlyState, target: HaltTarget) =>
  state.get(halts, haltKey(target));
export const haltsIn = (state: ReadonlyState) => [...state.rows(halts).values()];

export function interruptsFor(
  state: ReadonlyState,
  { agent, workflow, action }: { agent: string; workflow?: string; action?: string },
): readonly Interrupt[] {
  const suspension = suspensionOf(state, agent);
  if (!suspension && state.rows(halts).size === 0) return NONE;
  const standing = [
    suspension,
    haltOf(state, { scope: "fleet" }),
    haltOf(state, { scope: "workflow", target: workflow }),
    haltOf(state, { scope: "action", target: action }),
  ];
  return standing
    .filter((stop) => stop !== undefined)
    .map(({ id, scope, reason, severity, at }) => ({ id, scope, reason, severity, at }));
}

export function describeInterrupt({ scope, reason }: Interrupt): string {
  const what = scope === "agent" ? "The agent is suspended" : `An operator has halted the ${scope}`;
  return `${what}: ${reason.replace(/[.!?]?$/, (end) => end || ".")}`;
}

/** A suspension or a halt of the fleet, as the pause that existing clients understand. */
export function stopOf(
  state: ReadonlyState,
  agent: string,
): (Pause & { stopped: "suspended" | "halted" }) | undefined {
  const [stop] = interruptsFor(state, { agent });
  if (!stop) return undefined;
  const stopped = stop.scope === "agent" ? "suspended" : "halted";
  return { pausedAt: stop.at, reason: describeInterrupt(stop), needs: "operator", stopped };
}

export function stopRefusal(state: ReadonlyState, agent: string): Refusal | undefined {
  const stop = stopOf(state, agent);
  return stop && pausedRefusal(stop);
}
