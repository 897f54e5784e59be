import { isRetired } from "@unitares/contracts";
import { insertRows, recordset } from "@unitares/projections";
import { sql } from "kysely";
import type { Database, DiscoveryRow, Tables } from "../discoveries/tables.ts";
import { facetsOf, quoted } from "./facets.ts";
import { type Stemmer, stemmerFor } from "./stems.ts";
import { wordsIn } from "./words.ts";

/** What a word counts for in the summary (A), in tags and file names (B), and in the details (C). */
export const FIELD_WEIGHTS = { A: 1, B: 0.8, C: 0.45 } as const;
type Field = keyof typeof FIELD_WEIGHTS;

/** Repeats past this many add nothing, so stuffing a word does not buy rank. */
const COUNTED_REPEATS = 3;

interface Entry {
  readonly document: Tables["documents"];
  readonly postings: Tables["postings"][];
  readonly terms: string[];
}

/** Moves the index from one state of some discoveries to another. New ones are only in `after`. */
export async function reindex(
  db: Database,
  before: readonly DiscoveryRow[],
  after: readonly DiscoveryRow[],
): Promise<void> {
  const read = [...before, ...after].map((row) => ({ row, words: wordsOf(row) }));
  const stem = await stemmerFor(
    db,
    read.flatMap(({ words }) => words.map(({ word }) => word)),
  );
  const entries = read.map(({ row, words }) => entryFor(row, words, stem));
  const gone = entries.slice(0, before.length);
  const added = entries.slice(before.length);
  const postingsOf = (some: Entry[]) => some.flatMap(({ postings }) => postings);

  if (gone.length > 0) {
    await sql`
      delete from postings p using ${recordset("postings", postingsOf(gone))} as gone
      where (p.term, p.retired, p.impact, p.at, p.id)
        = (gone.term, gone.retired, gone.impact, gone.at, gone.id)
    `.execute(db);
  }
  await insertRows(db, "postings", postingsOf(added));
  const documents = added.map(({ document }) => document);
  await insertRows(db, "documents", documents, ["id"]);
  const changes = countChanges(gone, added);
  await sql`
    insert into terms select * from ${recordset("terms", changes)}
    on conflict (term) do update set documents = terms.documents + excluded.documents
  `.execute(db);
  // A term that nothing uses any more must go, or the rows would depend on how events were batched.
  const rarer = changes.filter(({ documents }) => documents < 0).map(({ term }) => term);
  if (rarer.length > 0)
    await sql`delete from terms where term = any(${rarer}) and documents = 0`.execute(db);
}

function wordsOf({ summary, tags, files, details }: DiscoveryRow) {
  const fields = { A: summary, B: [...tags, ...files].join(" "), C: details ?? "" };
  return Object.entries(fields).flatMap(([field, text]) =>
    wordsIn(text, "discovery")
      .flatMap(({ whole, parts }) => [whole, ...parts])
      .map((word) => ({ word, field: field as Field })),
  );
}

function entryFor(row: DiscoveryRow, words: ReturnType<typeof wordsOf>, stem: Stemmer): Entry {
  const seenIn = new Map<string, Field[]>();
  for (const { word, field } of words) {
    const term = stem(word);
    if (term) seenIn.set(term, [...(seenIn.get(term) ?? []), field].slice(0, COUNTED_REPEATS));
  }
  const { id, created_at: at } = row;
  const brevity = 1 / (1 + 0.1 * Math.log1p(seenIn.size / 10));
  const facets = facetsOf(row);
  const lexemes = [...seenIn].map(
    ([term, fields]) => `${quoted(term)}:${fields.map((field, n) => `${n + 1}${field}`).join()}`,
  );
  return {
    document: { id, at, brevity, lexemes: [...lexemes, ...facets.map(quoted)].join(" ") },
    postings: [...seenIn].map(([term, fields]) => {
      const impact = Math.round(1000 * brevity * strengthOf(fields));
      return { term, retired: isRetired(row.status), impact, at, id };
    }),
    terms: [...seenIn.keys(), ...facets],
  };
}

/** The sum that `ts_rank` takes, so that postings are in the order in which they will score. */
function strengthOf(fields: readonly Field[]): number {
  return fields.reduce((sum, field, n) => sum + FIELD_WEIGHTS[field] / (n + 1) ** 2, 0);
}

function countChanges(gone: readonly Entry[], added: readonly Entry[]): Tables["terms"][] {
  const changes = new Map<string, number>();
  const count = (entries: readonly Entry[], by: number) => {
    for (const term of entries.flatMap(({ terms }) => terms)) {
      changes.set(term, (changes.get(term) ?? 0) + by);
    }
  };
  count(gone, -1);
  count(added, 1);
  return [...changes]
    .filter(([, by]) => by !== 0)
    .map(([term, documents]) => ({ term, documents }));
}
