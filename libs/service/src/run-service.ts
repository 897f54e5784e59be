import type { Environment } from "@unitares/config";
import { projectionProgress, rebuildProjections } from "@unitares/contracts";
import {
  type EventLog,
  holdPartition,
  type OwnerAnswer,
  serve,
  sharePartitions,
} from "@unitares/event-log";
import {
  type AnyProjection,
  type DatabasePool,
  ProjectionStore,
  Projector,
  progressOf,
  readFresh,
  rebuild,
} from "@unitares/projections";
import { type Answer, fromReplica, type Replica, type Service } from "./service.ts";

export interface Surroundings {
  readonly log: EventLog;
  readonly database: DatabasePool;
  readonly env: Environment;
}

export interface RunningService {
  /** Finishes what is in flight, saves snapshots and hands the partitions to other replicas. */
  stop(): Promise<void>;
}

/** Starts one replica. It takes its share of the partitions, and decides and projects those. */
export async function runService(
  service: Service,
  { log, database, env }: Surroundings,
): Promise<RunningService> {
  const { name, decider } = service;
  const stopping = new AbortController();
  const { signal } = stopping;
  const stores = service.projections.map((each) => new ProjectionStore(log, database, name, each));
  const storeOf = (projection: AnyProjection) => {
    const store = stores.find((each) => each.projection === projection);
    if (!store) throw new Error(`${projection.name} is not a projection of ${name}`);
    return store;
  };
  const replica: Replica = {
    log,
    env,
    signal,
    read: (projection, read) => readFresh(storeOf(projection), read),
  };

  const attached = await Promise.all(service.attach.map(async (attach) => attach(replica)));
  const answers = [
    ...service.answers,
    ...attached.flatMap((each) => each.answers ?? []),
    ...upkeepAnswers(service, stores),
  ];
  for (const each of answers) {
    if (!isOwners(each)) serve(log, each.query, (input) => each.answer(input, replica), { signal });
  }
  const holding = {
    log,
    decider,
    answers: answers.filter(isOwners),
    preparations: attached.flatMap((each) => each.preparations ?? []),
    duties: attached.flatMap((each) => each.duties ?? []),
  };

  const hold = async (partition: number, release: AbortSignal) => {
    const over = new AbortController();
    // Nothing waits for a projector: it may be stuck on a database that is down, and it is fenced.
    for (const store of stores) void new Projector(store, partition).run(over.signal);
    await holdPartition({ ...holding, partition }, release).finally(() => over.abort());
  };
  const sharing = sharePartitions(log, name, hold, signal);
  return {
    stop() {
      stopping.abort();
      return sharing;
    },
  };
}

function isOwners(answer: Answer): answer is OwnerAnswer {
  return answer.query.scope === "owner";
}

function upkeepAnswers({ name }: Service, stores: readonly ProjectionStore[]): Answer[] {
  return [
    fromReplica(projectionProgress(name), () =>
      Promise.all(
        stores.map(async (store) => ({
          name: store.projection.name,
          sequences: await progressOf(store),
        })),
      ),
    ),
    fromReplica(rebuildProjections(name), async () => {
      for (const store of stores) await rebuild(store);
      return null;
    }),
  ];
}
