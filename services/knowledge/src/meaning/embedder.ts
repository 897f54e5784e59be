import { pause } from "@unitares/event-log";
import { type ModelClient, ModelError } from "@unitares/model-client";
import type { Replica } from "@unitares/service";
import { logger } from "@unitares/telemetry";
import { sql } from "kysely";
import { library } from "../discoveries/projection.ts";
import type { Database } from "../discoveries/tables.ts";
import { enableVectors, prepareFor, saveVector } from "./vectors.ts";

export const EMBEDDED_LENGTH = 2000;
const BATCH = 16;
const IDLE_MS = 500;
const LONGEST_WAIT_MS = 60_000;

interface Pending {
  readonly id: string;
  readonly revision: number;
  readonly text: string;
}

/**
 * Gives each discovery a vector, in the background. Vectors decide nothing, so they are a cache
 * beside the projection and not events: a rebuild or another model simply makes them again.
 */
export async function keepEmbedding(model: ModelClient, replica: Replica, signal: AbortSignal) {
  const rejected: string[] = [];
  for (let failures = 0; !signal.aborted; ) {
    try {
      const batch = await replica.peek(library, (db) => pending(db, model.model, rejected));
      if (batch.length === 0) {
        await pause(IDLE_MS, signal);
        continue;
      }
      // Before any text leaves: without pgvector there is nowhere to keep the answer.
      await replica.amend(library, enableVectors);
      const vectors = await embedEach(model, batch, signal);
      await replica.amend(library, (db) => save(db, model.model, batch, vectors));
      rejected.push(...batch.filter((_, place) => !vectors[place]).map(({ id }) => id));
      failures = 0;
    } catch (err) {
      if (signal.aborted) return;
      if (++failures % 10 === 3) logger.warn({ err }, "Discoveries are waiting for embeddings");
      await pause(Math.min(LONGEST_WAIT_MS, 250 * 2 ** failures), signal);
    }
  }
}

async function pending(db: Database, model: string, except: string[]): Promise<Pending[]> {
  // Two ranges instead of `<>`, which no index serves.
  const { rows } = await sql<Pending>`
    select id, due.revision,
      left(concat_ws(E'\n', summary, nullif(array_to_string(tags, ' '), ''), details), ${EMBEDDED_LENGTH}) as text
    from (
      (select * from embedded where model < ${model} and id <> all(${except}) order by model limit ${BATCH})
      union all
      (select * from embedded where model > ${model} and id <> all(${except}) order by model limit ${BATCH})
    ) due join discoveries using (id)
  `.execute(db);
  return rows;
}

/** One text that the endpoint rejects must not hold up the rest. It gets no vector. */
async function embedEach(
  model: ModelClient,
  batch: readonly Pending[],
  signal: AbortSignal,
): Promise<(number[] | undefined)[]> {
  const texts = batch.map(({ text }) => text);
  const attempt = (some: string[]) =>
    model.embed(some, { signal }).catch(async (err: unknown) => {
      if (!(err instanceof ModelError)) throw err;
      // This throws if the fault is the endpoint's rather than the text's.
      await model.embed(["test"], { signal });
      return undefined;
    });
  const together = await attempt(texts);
  if (together) return together;
  const vectors = [];
  for (const text of texts) vectors.push((await attempt([text]))?.[0]);
  if (vectors.includes(undefined)) logger.warn("The embedding endpoint rejected a discovery");
  return vectors;
}

async function save(
  db: Database,
  model: string,
  batch: readonly Pending[],
  vectors: readonly (number[] | undefined)[],
): Promise<void> {
  for (const [place, { id, revision }] of batch.entries()) {
    const vector = vectors[place];
    if (!vector) continue;
    await prepareFor(db, { model, vector });
    await saveVector(db, id, { model, vector });
    // One that was edited meanwhile stays due.
    const unchanged = db.updateTable("embedded").where("revision", "=", revision);
    await unchanged.where("id", "=", id).set({ model }).execute();
  }
}
