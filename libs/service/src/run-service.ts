import type { Environment } from "@unitares/config";
import { projectionProgress, rebuildProjections } from "@unitares/contracts";
import {
  type EventLog,
  holdPartition,
  type Owner,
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
  readAsIs,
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
  /** Why this replica is not deciding its whole share of the partitions. Empty when it is. */
  obstacles(): string[];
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
    peek: (projection, read) => readAsIs(storeOf(projection), read),
    amend: (projection, write) => storeOf(projection).amend((db) => write(db as never)),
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
  /** Each partition held, with its owner once that has caught up, which is when duties start. */
  const owners = new Map<number, Owner | undefined>();
  const noteOwner = async (owner: Owner) => {
    if (!owner.signal.aborted) owners.set(owner.partition, owner);
  };
  const holding = {
    log,
    decider,
    answers: answers.filter(isOwners),
    preparations: attached.flatMap((each) => each.preparations ?? []),
    duties: [noteOwner, ...attached.flatMap((each) => each.duties ?? [])],
  };

  const hold = async (partition: number, release: AbortSignal) => {
    const over = new AbortController();
    // Nothing waits for a projector: it may be stuck on a database that is down, and it is fenced.
    for (const store of stores) void new Projector(store, partition).run(over.signal);
    owners.set(partition, undefined);
    await holdPartition({ ...holding, partition }, release).finally(() => {
      over.abort();
      owners.delete(partition);
    });
  };
  let hasShare = false;
  const sharing = sharePartitions(log, name, hold, signal, () => {
    hasShare = true;
  });
  return {
    obstacles() {
      if (!hasShare) return ["looking for other replicas"];
      const behind = [...owners].filter(([, owner]) => owner?.signal.aborted ?? true);
      return behind.map(([partition]) => `catching up with partition ${partition}`);
    },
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
