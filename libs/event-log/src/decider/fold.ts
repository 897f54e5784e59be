import {
  type Envelope,
  eventTypes,
  FLEET,
  FRONT_DOOR,
  type LoggedEvent,
  type Position,
  RequestRepeated,
} from "@unitares/contracts";
import { raiseAlarm, startStep } from "@unitares/telemetry";
import { type Commit, MAX_DECISION_BYTES, type SealedEvent, seal } from "../log/commit.ts";
import { NewerFormatError } from "../log/errors.ts";
import { answer, type Decision, type NewEvent, refuse } from "./decision.ts";
import { countFleetEvent } from "./fleet-events.ts";
import { firstRequestWith, rememberKey } from "./idempotency.ts";
import type { Decider } from "./rules.ts";
import { ShelfError } from "./shelf.ts";
import { defineTable, type ReadonlyState, type State } from "./state.ts";

const NOTHING: Decision = [];
const closedAggregates = defineTable<Position>("$closed");

/** Whether an event about `key` could not be folded, so that its rows cannot be trusted. */
export function isClosed(state: ReadonlyState, key: string): boolean {
  return state.get(closedAggregates, key) !== undefined;
}

/**
 * One service's rules over one partition's state, with no I/O. A live owner, its recovery, the
 * simulation and an auditor's replay all run this class, which is why they agree.
 */
export class Fold {
  readonly decider: Decider;
  readonly state: State;

  constructor(decider: Decider, state: State) {
    this.decider = decider;
    this.state = state;
  }

  /** Moves time on. Call it for every commit, whoever wrote it, before that commit's events. */
  enter(commit: Commit): void {
    this.state.now = Math.max(this.state.now, commit.timestamp);
  }

  /** The event at `index`, if it is an input of this service. Others are not even parsed. */
  inputAt(commit: Commit, index: number): LoggedEvent | undefined {
    const { service, handlers } = this.decider;
    const own = commit.writer === service;
    const type = commit.typeAt(index);
    if (!type) {
      const unknown = commit.unknownAt(index);
      if (unknown && (own || unknown.to === service)) throw new NewerFormatError(unknown);
      return undefined;
    }
    const read = handlers.has(type.name) && (own || type.writer !== "any");
    if (!read && type.decidedBy !== service && !(own && type.fleet)) return undefined;
    const event = commit.eventAt(index);
    // The service's own decisions have already taken effect, at their causes.
    return own && event?.cause ? undefined : event;
  }

  /** What follows from an input. It changes nothing, and no rule can make it throw. */
  decide(input: LoggedEvent): SealedEvent[] {
    const step = input.trace && startStep(`${this.decider.service} ${input.type}`, input.trace);
    const trace = step ? step.traceparent : undefined;
    try {
      return this.#seal(input, this.#decision(input), trace);
    } catch (err) {
      if (err instanceof ShelfError) throw err;
      const { service } = this.decider;
      raiseAlarm("decider_failed", `${service} could not decide`, { err, ...input.position });
      if (!this.#owesAnswer(input)) return [];
      const message = `${service} could not decide this request, and nothing was changed.`;
      return this.#seal(input, [refuse("INTERNAL_ERROR", message)], trace);
    } finally {
      if (step) step.end();
    }
  }

  /** Folds an input, then the events that were decided from it, all at the input's position. */
  apply(position: Position, input: LoggedEvent | undefined, outputs: readonly Envelope[]): void {
    if (input) this.#evolve(input);
    for (const output of outputs) this.#evolve(placed(output, position));
  }

  #decision(input: LoggedEvent): Decision {
    const { state, decider } = this;
    if (input.copy !== undefined) return [];
    if (isClosed(state, input.key) || isClosed(state, input.by?.agent ?? input.key)) {
      const message = `${decider.service} has closed this record after a fault. Tell an operator.`;
      return this.#owesAnswer(input) ? [refuse("AGGREGATE_CLOSED", message)] : [];
    }
    const early = this.#beforeDeciding(input);
    if (early) return [early];
    const rules = decider.handlers.get(input.type)?.decide ?? [];
    return rules.reduce<Decision>((events, rule) => events.concat(rule(input, state)), NOTHING);
  }

  #beforeDeciding(input: LoggedEvent): NewEvent | undefined {
    if (eventTypes.get(input.type)?.writer !== FRONT_DOOR) return undefined;
    const { state, decider } = this;
    const { idempotency } = input;
    const first = idempotency && firstRequestWith(idempotency.key, state);
    for (const guard of decider.guards) {
      const refusal = guard(input, state);
      if (refusal) return refusal;
    }
    if (!first) return undefined;
    const [digest, request, sequence] = first;
    for (const guard of decider.handlers.get(input.type)?.guardRepeat ?? []) {
      const refusal = guard(input, state, sequence);
      if (refusal) return refusal;
    }
    if (digest === idempotency.digest) return answer(RequestRepeated, { request, sequence });
    const message = "This idempotency_key was already used with other arguments. Choose a new key.";
    return refuse("IDEMPOTENCY_CONFLICT", message);
  }

  #owesAnswer(input: LoggedEvent): boolean {
    return input.to === this.decider.service && input.request !== undefined;
  }

  #seal(input: LoggedEvent, decision: Decision, trace: string | undefined): SealedEvent[] {
    const request = this.#owesAnswer(input) ? input.request : undefined;
    const cause = [input.position.sequence, input.position.index] as const;
    let replies = 0;
    let bytes = 0;
    const sealed = decision.map(({ type, key = input.key, data, answers, defers }) => {
      if (type.fleet && this.state.partition !== 0)
        throw new Error(`${type.name} outside ${FLEET}`);
      const passedOn = defers || (type.decidedBy && !answers) ? request : undefined;
      const answered = answers === true ? request : answers;
      if (request && (passedOn || answered === request)) replies++;
      const header = { key, cause, request: passedOn, answers: answered, trace };
      const event = seal(this.decider.service, type, header, data);
      bytes += event.bytes;
      return event;
    });
    if (request && replies !== 1) throw new Error(`${input.type} got ${replies} answers`);
    if (bytes > MAX_DECISION_BYTES) throw new Error(`The decision takes ${bytes} bytes`);
    return sealed;
  }

  #evolve(event: LoggedEvent): void {
    const { state, decider } = this;
    const type = eventTypes.get(event.type);
    if (!type || event.v > type.version) throw new NewerFormatError(event);
    try {
      if (event.idempotency) rememberKey(event, state);
      if (type.fleet && type.writer === decider.service) countFleetEvent(event, state);
      const rules = decider.handlers.get(event.type)?.evolve;
      if (!rules || isClosed(state, event.key)) return;
      for (const rule of rules) rule(event, state);
    } catch (err) {
      if (err instanceof ShelfError) throw err;
      // Closing the fleet's key would leave nobody able to halt it.
      if (event.key !== FLEET) state.set(closedAggregates, event.key, event.position);
      const context = { err, key: event.key, ...event.position };
      raiseAlarm("aggregate_closed", `${decider.service} could not fold ${event.type}`, context);
    }
  }
}

/** Spelt out, since spreading is several times slower and every decided event comes through here. */
function placed(event: Envelope, position: Position): LoggedEvent {
  const { type, v, key, cause, to, request, answers, by, idempotency, copy, trace, data } = event;
  return {
    type,
    v,
    key,
    cause,
    to,
    request,
    answers,
    by,
    idempotency,
    copy,
    trace,
    data,
    position,
  };
}
