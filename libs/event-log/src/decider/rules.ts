import {
  AgentArchived,
  type EventType,
  FRONT_DOOR,
  type LoggedEvent,
  type ServiceName,
  Ticked,
} from "@unitares/contracts";
import type { Decision, NewEvent } from "./decision.ts";
import type { ReadonlyState, State, Table } from "./state.ts";

type Decide<Data = unknown> = (input: LoggedEvent<Data>, state: ReadonlyState) => Decision;
type Evolve<Data = unknown> = (event: LoggedEvent<Data>, state: State) => void;
type Guard<Data = unknown> = (
  request: LoggedEvent<Data>,
  state: ReadonlyState,
) => NewEvent | undefined;
type RepeatGuard<Data = unknown> = (
  request: LoggedEvent<Data>,
  state: ReadonlyState,
  /** The commit that holds the first request. */
  firstSequence: number,
) => NewEvent | undefined;

export interface Timer {
  readonly name: string;
  /** How often the owner looks at the clock. Looking appends nothing. */
  readonly everyMs: number;
  readonly isDue: (state: ReadonlyState, now: number) => boolean;
  /** Runs on the recorded tick, with `state.now` as the time. */
  readonly decide: (state: ReadonlyState) => Decision;
}

export type Rule =
  | { readonly kind: "decide"; readonly type: EventType; readonly run: Decide }
  | { readonly kind: "evolve"; readonly type: EventType; readonly run: Evolve }
  | { readonly kind: "guard"; readonly run: Guard }
  | { readonly kind: "guard-repeat"; readonly type: EventType; readonly run: RepeatGuard }
  | { readonly kind: "timer"; readonly timer: Timer };

/** What follows from an input. It sees the state as it was before that input. */
export function decide<Data>(type: EventType<Data>, run: Decide<Data>): Rule {
  return { kind: "decide", type, run: run as Decide };
}

/** How an event changes the state. The service's own events arrive with their cause's position. */
export function evolve<Data>(type: EventType<Data>, run: Evolve<Data>): Rule {
  return { kind: "evolve", type, run: run as Evolve };
}

/** An archived agent's rows in these tables leave memory. It goes after the rules that change them. */
export function shelveArchived(...tables: Table<unknown>[]): Rule {
  return evolve(AgentArchived, ({ key }, state) => {
    for (const table of tables) state.shelve(table, key);
  });
}

/** May refuse any request before it is decided. */
export function guard(run: Guard): Rule {
  return { kind: "guard", run };
}

/** May refuse a repeated request whose first answer must not be given again. */
export function guardRepeat<Data>(type: EventType<Data>, run: RepeatGuard<Data>): Rule {
  return { kind: "guard-repeat", type, run: run as RepeatGuard };
}

export function timer(definition: Timer): Rule {
  return { kind: "timer", timer: definition };
}

interface Handlers {
  readonly decide: Decide[];
  readonly evolve: Evolve[];
  readonly guardRepeat: RepeatGuard[];
}

export interface Decider {
  readonly service: ServiceName;
  /** Raise it when rows change shape or meaning: snapshots of another version are not loaded. */
  readonly stateVersion: number;
  readonly handlers: ReadonlyMap<string, Readonly<Handlers>>;
  readonly guards: readonly Guard[];
  readonly timers: readonly Timer[];
}

export function defineDecider(
  service: ServiceName,
  stateVersion: number,
  rules: readonly Rule[],
): Decider {
  const handlers = new Map<string, Handlers>();
  const guards: Guard[] = [];
  const timers: Timer[] = [];
  const handlersOf = ({ name }: EventType): Handlers => {
    const found = handlers.get(name) ?? { decide: [], evolve: [], guardRepeat: [] };
    handlers.set(name, found);
    return found;
  };

  for (const rule of rules) {
    checkUseOfRequests(service, rule);
    if (rule.kind === "decide") handlersOf(rule.type).decide.push(rule.run);
    if (rule.kind === "evolve") handlersOf(rule.type).evolve.push(rule.run);
    if (rule.kind === "guard-repeat") handlersOf(rule.type).guardRepeat.push(rule.run);
    if (rule.kind === "guard") guards.push(rule.run);
    if (rule.kind === "timer") timers.push(rule.timer);
  }
  handlersOf(Ticked).decide.push(({ data }, state) => {
    const ticked = timers.find(({ name }) => name === (data as { timer: string }).timer);
    return ticked?.decide(state) ?? [];
  });
  return { service, stateVersion, handlers, guards, timers };
}

/** A request may be refused or a repeat, and only its decider knows. So nothing else may count it. */
function checkUseOfRequests(service: ServiceName, rule: Rule): void {
  if (!("type" in rule) || rule.type.writer !== FRONT_DOOR) return;
  if (rule.kind === "evolve" || rule.type.decidedBy !== service) {
    throw new Error(
      `${service} must use the events that follow ${rule.type.name}, not the request`,
    );
  }
}
