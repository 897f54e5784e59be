import { once } from "node:events";
import { services } from "@unitares/cli";
import { EventLog } from "@unitares/event-log";
import { connectToPostgres, ProjectionStore, Projector } from "@unitares/projections";
import { testDatabase } from "@unitares/testing";
import { sql } from "kysely";
import type { ProjectionCopy, ProjectionPair } from "../checker/projections.ts";
import { until } from "../until.ts";
import type { Rig } from "./rig.ts";

const projections = services.flatMap(({ name: service, projections }) =>
  projections.map((projection) => ({ service, projection })),
);

/** Copies every live projection, under load. Each has caught up with the log as it was before. */
export async function copyProjections({ log, postgres }: Rig): Promise<ProjectionCopy[]> {
  await using held = new AsyncDisposableStack();
  const pool = held.adopt(connectToPostgres(postgres.url), (open) => open.end());
  const heads = await Promise.all(log.allPartitions.map((partition) => log.head(partition)));
  const copies = projections.map(async ({ service, projection }) => {
    const store = new ProjectionStore(log, pool, service, projection);
    await reaching(store, heads);
    return copyOf(store);
  });
  return await Promise.all(copies);
}

/** Builds each projection afresh in an empty database, stopping wherever a live copy was taken. */
export async function rebuildBeside(rig: Rig, copies: readonly ProjectionCopy[]) {
  await using held = new AsyncDisposableStack();
  const database = held.adopt(await testDatabase(rig.postgres.url), (made) => made.drop());
  const pairs = projections.map(async ({ service, projection }) => {
    const log = await EventLog.open(rig.log.nats);
    const store = new ProjectionStore(log, database.pool(), service, projection);
    const rebuilt: ProjectionPair[] = [];
    for (const live of copies.filter(({ name }) => name === nameOf(store))) {
      await projectUpTo(store, live.sequences);
      rebuilt.push({ live, rebuilt: await copyOf(store) });
    }
    return rebuilt;
  });
  return (await Promise.all(pairs)).flat();
}

/** The product's own projectors, on a log that seems to end at `ends`. */
async function projectUpTo(store: ProjectionStore, ends: readonly number[]): Promise<void> {
  const { log } = store;
  const done = new AbortController();
  log.follow = async function* (partition, from) {
    yield* log.read({ partition, from, to: ends[partition] ?? 0 });
    if (!done.signal.aborted) await once(done.signal, "abort");
  };
  const running = log.allPartitions.map((each) => new Projector(store, each).run(done.signal));
  await reaching(store, ends).finally(() => done.abort());
  await Promise.all(running);
}

function reaching(store: ProjectionStore, heads: readonly number[]): Promise<void> {
  return until(`the projection ${nameOf(store)}`, async () => {
    const sequences = await store.view(async (_, reached) => reached);
    const hasReached = heads.every((head, partition) => (sequences[partition] ?? -1) >= head);
    return hasReached ? [] : [`it is at ${sequences.join(", ")} of ${heads.join(", ")}`];
  });
}

function copyOf(store: ProjectionStore): Promise<ProjectionCopy> {
  return store.view(async (db, sequences) => {
    // Some tables exist only where the database has an extension.
    const present = await sql<{ table: string }>`
      select "table" from unnest(${store.projection.tables}::text[]) "table"
      where to_regclass("table") is not null
    `.execute(db);
    const tables = present.rows.map(async ({ table }) => {
      const found = await sql<{
        text: string;
      }>`select t::text as text from ${sql.id(table)} t`.execute(db);
      return found.rows.map(({ text }) => `${table} ${text}`);
    });
    return { name: nameOf(store), sequences, rows: (await Promise.all(tables)).flat() };
  });
}

const nameOf = ({ service, projection }: ProjectionStore) => `${service}/${projection.name}`;
