import { sql } from "kysely";
import type { Database } from "../discoveries/tables.ts";

/** A word's stem, or undefined for a stop word. */
export type Stemmer = (word: string) => string | undefined;

const STEMMED = /^(?:[a-z]+|[а-яё]+)$/;

/** The stem of the column `word`, by PostgreSQL's Snowball dictionaries. Null for a stop word. */
export const stemOfWord = sql`(ts_lexize(
  case when ascii(word) < 128 then 'english_stem'::regdictionary else 'russian_stem' end, word
))[1]`;

export async function stemmerFor(db: Database, words: Iterable<string>): Promise<Stemmer> {
  const stemmed = [...new Set(words)].filter((word) => STEMMED.test(word));
  const { rows } = await sql<{ word: string; stem: string | null }>`
    select word, ${stemOfWord} as stem from unnest(${stemmed}::text[]) as word
  `.execute(db);
  const stems = new Map(rows.map(({ word, stem }) => [word, stem ?? undefined]));
  return (word) => (stems.has(word) ? stems.get(word) : word);
}
