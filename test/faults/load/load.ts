import { setMaxListeners } from "node:events";
import { History } from "../checker/history.ts";
import type { Dice } from "../dice.ts";
import { until } from "../until.ts";
import { Client, type Entrance, type Need } from "./client.ts";

export interface Routine {
  readonly name: string;
  readonly need: Need;
  readonly restMs: number;
  /** Repeated until the load stops. It notes in the history what it was told. */
  readonly turn: (client: Client, history: History) => Promise<unknown>;
}

/** Makes, through `client`, the agents and records that its routines need in one partition. */
export type Workload = (setting: Setting) => Promise<Routine[]>;

export interface Setting {
  readonly client: Client;
  readonly history: History;
  readonly partition: number;
  readonly isHere: (key: string) => boolean;
}

interface LoadOptions {
  readonly entrance: Entrance;
  readonly dice: Dice;
  /** 2 halves every rest. */
  readonly pace: number;
}

/** Clients that between them call every service in every partition, without end. */
export class Load implements Disposable {
  readonly history = new History();
  /** Answers that no fault excuses. */
  readonly surprises: string[] = [];
  readonly #options: LoadOptions;
  readonly #abandon = new AbortController();
  readonly #running = new Set<Client>();
  #retries = 0;
  #isEnding = false;

  constructor(options: LoadOptions) {
    this.#options = options;
    setMaxListeners(0, this.#abandon.signal);
  }

  /** Attempts that got no answer, counted once their clients have finished. */
  get retries(): number {
    return this.#retries;
  }

  async start(workloads: readonly Workload[], places: readonly Setting["isHere"][]): Promise<void> {
    const { history } = this;
    const preparing = new Set<Client>();
    const prepared = places.flatMap((isHere, partition) =>
      workloads.map(async (workload) => {
        const client = this.#client(`${workload.name} in ${partition}`, "owners");
        preparing.add(client);
        const routines = await workload({ client, history, partition, isHere });
        preparing.delete(client);
        return routines.map((routine) => ({ ...routine, name: `${routine.name} in ${partition}` }));
      }),
    );
    const inTime = until("the workloads to be set up", () => [...preparing].map(stateOf));
    const [routines] = await Promise.all([Promise.all(prepared), inTime]);
    for (const routine of routines.flat()) void this.#repeat(routine);
  }

  /** Has every client call now, so that what comes next falls among requests in flight. */
  prod(): void {
    for (const client of this.#running) client.prod();
  }

  /** Resolves, with the time, when each such client has had an answer to a call made after this. */
  async served(...needs: Need[]): Promise<number> {
    this.prod();
    const clients = [...this.#running].filter(({ need }) => needs.includes(need));
    const waiting = () => clients.filter((client) => !client.proof);
    await until("every client to be served", () => waiting().map(stateOf), 25);
    return Math.max(...clients.map(({ proof }) => proof?.answeredAt ?? 0));
  }

  /** Resolves once some client's attempt has failed for this reason. */
  turnedAway(reason: RegExp): Promise<void> {
    const hasFailed = () => [...this.#running].some(({ trouble = "" }) => reason.test(trouble));
    return until(`a client to be told ${reason}`, () => (hasFailed() ? [] : ["none was"]), 25);
  }

  /** Lets each routine finish its turn, so that no write's outcome is left unknown. */
  async finish(): Promise<void> {
    this.#isEnding = true;
    for (const client of this.#running) client.restMs = 0;
    this.prod();
    await until("the last answers", () => [...this.#running].map(stateOf));
  }

  [Symbol.dispose](): void {
    this.#abandon.abort();
  }

  #client(name: string, need: Need): Client {
    const { dice, entrance } = this.#options;
    return new Client(name, need, dice.fork(), entrance, this.#abandon.signal);
  }

  async #repeat({ name, need, restMs, turn }: Routine): Promise<void> {
    const client = this.#client(name, need);
    const { signal } = this.#abandon;
    client.restMs = restMs / this.#options.pace;
    this.#running.add(client);
    while (!this.#isEnding && !signal.aborted) {
      await turn(client, this.history).catch((error: unknown) => {
        if (!signal.aborted) this.surprises.push(`${name}: ${String(error)}`);
      });
    }
    this.#running.delete(client);
    this.#retries += client.retries;
  }
}

const stateOf = ({ name, trouble = "no answer yet" }: Client) => `${name} (${trouble})`;
