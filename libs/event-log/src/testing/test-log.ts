import type { LoggedEvent } from "@unitares/contracts";
import { testNats } from "@unitares/testing";
import { onTestFinished } from "vitest";
import { Requester, type RequesterLimits } from "../client/requester.ts";
import { Fold } from "../decider/fold.ts";
import type { Decider } from "../decider/rules.ts";
import { State } from "../decider/state.ts";
import { type Commit, unseal } from "../log/commit.ts";
import { EventLog } from "../log/event-log.ts";
import { type Holding, holdPartition } from "../owner/hold-partition.ts";
import type { Owner } from "../owner/owner.ts";

/** A fresh log on a real NATS server. Everything that it starts ends with the test. */
export async function testLog(partitions = 1) {
  const server = await testNats();
  const cleanup = new AsyncDisposableStack();
  cleanup.defer(() => server.stop());
  onTestFinished(() => cleanup.disposeAsync());

  /** Each connection stands for one process. */
  const connect = async () => {
    const nats = cleanup.adopt(await server.connect(), (connection) => connection.close());
    return EventLog.open(nats, { partitions, replicas: 1 });
  };
  const log = await connect();

  const requester = (limits?: RequesterLimits, over = log) =>
    cleanup.adopt(new Requester(over, limits), (each) => each.close());

  const own = async (decider: Decider, options: Partial<Holding> = {}) => {
    const { log: over = await connect(), duties = [] } = options;
    const release = new AbortController();
    const live = Promise.withResolvers<Owner>();
    const announce = async (owner: Owner) => live.resolve(owner);
    const holding = { partition: 0, ...options, log: over, decider, duties: [...duties, announce] };
    const held = holdPartition(holding, release.signal);
    const stop = () => {
      release.abort();
      return held.catch(() => {});
    };
    cleanup.defer(stop);
    return {
      held,
      live: live.promise,
      stop,
      /** As SIGKILL would: no last commit, no snapshot, no goodbye. */
      async kill() {
        await over.nats.close();
        release.abort();
      },
    };
  };

  return { server, log, connect, requester, own };
}

export async function commitsIn(log: EventLog, partition = 0): Promise<Commit[]> {
  const batches = log.read({ partition, from: 1, to: await log.head(partition) });
  return (await Array.fromAsync(batches)).flat();
}

export async function eventsIn(log: EventLog, partition = 0): Promise<LoggedEvent[]> {
  const commits = await commitsIn(log, partition);
  return commits.flatMap((commit) =>
    commit.lines.flatMap((_, index) => commit.eventAt(index) ?? []),
  );
}

/** What a service that never stopped would have decided from these commits, and its final state. */
export function undisturbedTwin(decider: Decider, commits: readonly Commit[]) {
  const fold = new Fold(decider, new State(0));
  const lines: string[] = [];
  for (const commit of commits) {
    fold.enter(commit);
    for (let index = 0; index < commit.size; index++) {
      const input = fold.inputAt(commit, index);
      if (!input) continue;
      const decided = fold.decide(input);
      fold.apply(input.position, input, decided.map(unseal));
      lines.push(...decided.map(({ line }) => line));
    }
  }
  return { lines, state: fold.state };
}

export function linesBy(writer: string, commits: readonly Commit[]): string[] {
  return commits.flatMap((commit) => (commit.writer === writer ? commit.lines : []));
}

/** A small seeded generator of numbers from 0 to 1, so that a failing run can be repeated. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}
