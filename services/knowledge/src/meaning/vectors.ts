import { type DiscoveryFilter, SEARCH_DEPTH } from "@unitares/contracts";
import { sql } from "kysely";
import type { Database } from "../discoveries/tables.ts";
import { passes } from "../search/facets.ts";
import type { Ranked } from "../search/full-text.ts";

/** The most that pgvector's HNSW index takes. Longer vectors are cut to it. */
const MOST_DIMENSIONS = 2000;

export interface Embedding {
  readonly model: string;
  readonly vector: readonly number[];
}

/** Vectors can be compared only when they have the same signature. */
export function signatureOf({ model, vector }: Embedding): string {
  return `${model}/${Math.min(vector.length, MOST_DIMENSIONS)}`;
}

/** Null until the first vectors are stored. */
export async function storedSignature(db: Database): Promise<string | null> {
  const { rows } = await sql<{ signature: string | null }>`
    select obj_description(to_regclass('embeddings'), 'pg_class') as signature
  `.execute(db);
  return rows[0]?.signature ?? null;
}

/** Throws where pgvector is not installed, or is not this role's to enable. */
export async function enableVectors(db: Database): Promise<void> {
  await sql`create extension if not exists vector`.execute(db);
}

/** The table waits for the first vector, which gives its width. Another model starts it afresh. */
export async function prepareFor(db: Database, sample: Embedding): Promise<void> {
  if ((await storedSignature(db)) === signatureOf(sample)) return;
  const width = sql.lit(Math.min(sample.vector.length, MOST_DIMENSIONS));
  await sql`drop table if exists embeddings`.execute(db);
  await sql`
    create table embeddings (id text collate "C" primary key, embedding vector(${width}) not null)
  `.execute(db);
  await sql`create index on embeddings using hnsw (embedding vector_cosine_ops)`.execute(db);
  await sql`comment on table embeddings is ${sql.lit(signatureOf(sample))}`.execute(db);
  await db.updateTable("embedded").set({ model: "" }).where("model", ">", "").execute();
}

export async function saveVector(db: Database, id: string, embedding: Embedding): Promise<void> {
  await sql`
    insert into embeddings values (${id}, ${literal(embedding)})
    on conflict (id) do update set embedding = excluded.embedding
  `.execute(db);
}

export async function rankByMeaning(
  db: Database,
  query: Embedding,
  filter: DiscoveryFilter,
): Promise<Ranked[]> {
  // The cast loads pgvector, and so its settings. From 0.8, a scan can go on past filtered rows.
  await sql`select set_config('hnsw.ef_search', '200', true), '[1]'::vector`.execute(db);
  await sql`
    select set_config(name, 'strict_order', true) from pg_settings where name = 'hnsw.iterative_scan'
  `.execute(db);
  const { rows } = await sql<Ranked>`
    select id, 1 - (embedding <=> ${literal(query)}) as relevance from embeddings
    where (select ${passes(filter)} from documents where id = embeddings.id)
    order by embedding <=> ${literal(query)} limit ${SEARCH_DEPTH}
  `.execute(db);
  return rows;
}

function literal({ vector }: Embedding) {
  return sql`${JSON.stringify(vector.slice(0, MOST_DIMENSIONS))}::vector`;
}
