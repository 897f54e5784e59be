import { readSettings } from "@unitares/config";
import { type DiscoverySearch, searchDiscoveries } from "@unitares/contracts";
import { type ModelClient, ModelError, modelFromEnv } from "@unitares/model-client";
import { type Attachments, fromReplica, type Replica } from "@unitares/service";
import { z } from "zod";
import { library } from "../discoveries/projection.ts";
import { type Meaning, search } from "../search/search.ts";
import { EMBEDDED_LENGTH, keepEmbedding } from "./embedder.ts";
import { storedSignature } from "./vectors.ts";

/** The governance plugin gives a whole search two seconds. */
const QUERY_WAIT_MS = 1200;
/** After a failure the endpoint is left alone this long, so that searches do not each wait for it. */
const REST_MS = 5000;

const settings = {
  UNITARES_EMBEDDING_MIN_SIMILARITY: z.coerce.number().min(0).max(1).default(0.4),
};

export function attachSearch(replica: Replica): Attachments {
  const model = modelFromEnv(replica.env, "UNITARES_EMBEDDING");
  const floor = readSettings(settings, replica.env).UNITARES_EMBEDDING_MIN_SIMILARITY;
  const embed = model && queryEmbedder(model, replica, floor);

  const meaningOf = async ({ mode, query }: DiscoverySearch): Promise<Meaning> => {
    if (mode === "fts" || (mode === "auto" && !embed)) return {};
    return embed ? embed(query) : { fallback: "No embedding endpoint is configured." };
  };
  return {
    answers: [
      fromReplica(searchDiscoveries, async (wanted) => {
        // Never inside the read: the embedded database has one connection.
        const meaning = await meaningOf(wanted);
        return replica.read(library, (db) => search(wanted, meaning, db));
      }),
    ],
    duties: [
      async ({ partition, signal }) => {
        if (model && partition === 0) await keepEmbedding(model, replica, signal);
      },
    ],
  };
}

function queryEmbedder(model: ModelClient, replica: Replica, floor: number) {
  let restUntil = 0;
  const failed = { fallback: "The embedding endpoint did not answer." };
  return async (query: string): Promise<Meaning> => {
    if (!(await replica.read(library, storedSignature))) {
      return { fallback: "No discovery has a vector yet. Vectors need the pgvector extension." };
    }
    if (performance.now() < restUntil) return failed;
    const signal = AbortSignal.timeout(QUERY_WAIT_MS);
    try {
      const text = query.slice(0, EMBEDDED_LENGTH).toWellFormed();
      const [vector = []] = await model.embed([text], { signal });
      return { query: { model: model.model, vector, floor } };
    } catch (err) {
      if (!(err instanceof ModelError) && !signal.aborted) throw err;
      restUntil = performance.now() + REST_MS;
      return failed;
    }
  };
}
