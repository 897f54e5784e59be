import { setTimeout as sleep } from "node:timers/promises";
import { UnavailableError } from "@unitares/event-log";
import type { Kysely } from "kysely";
import { isMissingTable, isOutage } from "./database.ts";
import { nudge } from "./nudges.ts";
import type { ProjectionStore } from "./store.ts";

const CATCH_UP_MS = 5000;

/** Reads rows that reflect every write answered before this call, or fails as unavailable. */
export async function readFresh<Tables, Result>(
  store: ProjectionStore,
  read: (db: Kysely<Tables>) => Promise<Result>,
): Promise<Result> {
  const { log, projection } = store;
  const heads = await Promise.all(log.allPartitions.map((partition) => log.head(partition)));
  const deadline = performance.now() + CATCH_UP_MS;
  for (let wait = 1; performance.now() < deadline; wait = Math.min(100, 2 * wait)) {
    const found = await store
      .view(async (db, sequences) => {
        const isFresh = heads.every((head, partition) => (sequences[partition] ?? -1) >= head);
        return isFresh ? { result: await read(db as never) } : { sequences };
      })
      .catch(notThereYet);
    if ("result" in found) return found.result as Result;
    nudge(store, found.sequences);
    await sleep(wait);
  }
  throw new UnavailableError(
    `The ${projection.name} projection is still catching up with the log.`,
  );
}

/** Reads the rows as they stand, which may be a moment behind the log. It hurries no projector. */
export async function readAsIs<Tables, Result>(
  store: ProjectionStore,
  read: (db: Kysely<Tables>) => Promise<Result>,
): Promise<Result> {
  const found = await store
    .view(async (db, sequences) =>
      sequences.length > 0 ? { result: await read(db as never) } : { sequences },
    )
    .catch(notThereYet);
  if ("result" in found) return found.result as Result;
  throw new UnavailableError(`The ${store.projection.name} projection is not there yet.`);
}

/** How far the rows reach in each partition, without waiting for them. */
export async function progressOf(store: ProjectionStore): Promise<number[]> {
  const { sequences } = await store
    .view(async (_, sequences) => ({ sequences }))
    .catch(notThereYet);
  nudge(store, sequences);
  return store.log.allPartitions.map((partition) => sequences[partition] ?? 0);
}

function notThereYet(cause: unknown): { sequences: number[] } {
  if (isMissingTable(cause)) return { sequences: [] };
  if (isOutage(cause)) throw new UnavailableError("The database is not reachable.", { cause });
  throw cause;
}
