import {
  type Caller,
  type EventType,
  FRONT_DOOR,
  type LoggedEvent,
  type ServiceName,
  Ticked,
} from "@unitares/contracts";
import {
  Commit,
  encodeCommit,
  type Header,
  type SealedEvent,
  seal,
  unseal,
} from "../log/commit.ts";
import { Fold } from "./fold.ts";
import type { Decider } from "./rules.ts";
import { type ReadonlyState, State } from "./state.ts";

/**
 * One partition in memory: the production deciders and commit format, with no NATS and a clock
 * that the caller moves. For specifying rules, and for scoring them on recorded runs.
 */
export class Simulation {
  now = Date.UTC(2030, 0, 1);
  /** Everything that the last call appended, in log order. */
  appended: LoggedEvent[] = [];
  readonly #folds: readonly Fold[];
  #sequence = 0;

  constructor(deciders: readonly Decider[]) {
    this.#folds = deciders.map((decider) => new Fold(decider, new State(0)));
  }

  stateOf(service: ServiceName): ReadonlyState {
    const fold = this.#folds.find(({ decider }) => decider.service === service);
    if (!fold) throw new Error(`${service} is not part of this simulation`);
    return fold.state;
  }

  /**
   * Appends an event as its writer would, lets every service react, and returns the answer if
   * there is one. The writer need not take part, so a service can be specified alone.
   */
  submit<Data>(
    type: EventType<Data>,
    key: string,
    data: NoInfer<Data>,
    options: { by?: Caller; idempotency?: Header["idempotency"] } = {},
  ): LoggedEvent | undefined {
    const writer = type.writer === "any" ? FRONT_DOOR : type.writer;
    const request = type.decidedBy && `simulation.${this.#sequence}`;
    this.appended = [];
    this.#append(writer, [seal(writer, type, { key, request, ...options }, data)]);
    return this.appended.find((event) => request && event.answers === request);
  }

  /** Lets time pass, then ticks each timer that has come due. */
  advance(ms: number): void {
    this.now += ms;
    this.appended = [];
    for (const { decider, state } of this.#folds) {
      for (const { name, isDue } of decider.timers) {
        if (!isDue(state, this.now)) continue;
        const tick = seal(decider.service, Ticked, { key: name }, { timer: name });
        this.#append(decider.service, [tick]);
      }
    }
  }

  /** The data of each event of `type` that the last call appended. */
  emitted<Data>(type: EventType<Data>): Data[] {
    return this.appended
      .filter((event) => event.type === type.name)
      .map(({ data }) => data as Data);
  }

  #append(firstWriter: ServiceName, firstEvents: SealedEvent[]): void {
    const queue = [{ writer: firstWriter, events: firstEvents }];
    for (const { writer, events } of queue) {
      const stored = { partition: 0, sequence: ++this.#sequence, timestamp: this.now, writer };
      const commit = new Commit({ ...stored, text: encodeCommit(events) });
      this.appended.push(...events.flatMap((_, index) => commit.eventAt(index) ?? []));
      for (const fold of this.#folds) {
        const decided = consume(fold, commit);
        if (decided.length > 0) queue.push({ writer: fold.decider.service, events: decided });
      }
    }
  }
}

function consume(fold: Fold, commit: Commit): SealedEvent[] {
  fold.enter(commit);
  return commit.lines.flatMap((_, index) => {
    const input = fold.inputAt(commit, index);
    if (!input) return [];
    const outputs = fold.decide(input);
    fold.apply(input.position, input, outputs.map(unseal));
    return outputs;
  });
}
