import type { Database } from "../discoveries/tables.ts";
import { EVERY_DISCOVERY } from "./facets.ts";
import { isCorrectable, suggestionsFor } from "./spelling.ts";
import { stemmerFor } from "./stems.ts";
import { wordsIn } from "./words.ts";

const MOST_CLAUSES = 24;
const MOST_CORRECTED = 4;
const WORTH = { exact: 1, parts: 0.85, corrected: 0.7 };

/** One way to match a word of the query: a discovery must hold all of these terms. */
export interface Reading {
  readonly terms: readonly string[];
  /** The one of them that the fewest discoveries hold, and how many do. */
  readonly rarest: string;
  readonly documents: number;
  readonly worth: number;
}

export interface Clause {
  readonly readings: readonly Reading[];
  /** Inverse document frequency: a rare word says more than a common one. */
  readonly weight: number;
}

export interface QueryPlan {
  /** Rarest first. */
  readonly clauses: readonly Clause[];
  /** How many of the query's words no discovery holds. */
  readonly unmatched: number;
  readonly corrections: Record<string, string[]>;
}

export async function planQuery(
  db: Database,
  query: string,
  { correct }: { correct: boolean },
): Promise<QueryPlan> {
  const words = await stemmedWords(db, query);
  const counts = await documentCounts(db, [
    EVERY_DISCOVERY,
    ...words.flatMap(({ stem, partStems }) => [stem, ...partStems]),
  ]);
  const reading = (terms: string[], worth: number): Reading[] => {
    const [rarest = ""] = terms.toSorted((a, b) => (counts.get(a) ?? 0) - (counts.get(b) ?? 0));
    const documents = counts.get(rarest);
    return documents ? [{ terms, rarest, documents, worth }] : [];
  };

  const corrections = new Map<string, string[]>();
  const clauses: Clause[] = [];
  let attempts = correct ? MOST_CORRECTED : 0;
  for (const { whole, stem, partStems } of words) {
    let readings = [...reading([stem], WORTH.exact), ...reading(partStems, WORTH.parts)];
    if (readings.length === 0 && isCorrectable(whole) && attempts-- > 0) {
      const near = await suggestionsFor(whole, db);
      for (const { term, documents } of near) counts.set(term, documents);
      readings = near.flatMap(({ term }) => reading([term], WORTH.corrected));
      if (near.length > 0)
        corrections.set(
          whole,
          readings.map(({ rarest }) => rarest),
        );
    }
    if (readings.length === 0) continue;
    const documents = Math.max(...readings.map((each) => each.documents));
    clauses.push({ readings, weight: Math.log1p((counts.get(EVERY_DISCOVERY) ?? 1) / documents) });
  }
  return {
    clauses: clauses.sort((a, b) => b.weight - a.weight),
    unmatched: words.length - clauses.length,
    corrections: Object.fromEntries(corrections),
  };
}

/** A long query is ranked by its most telling words. */
export function rankedClauses({ clauses }: QueryPlan): readonly Clause[] {
  return clauses.slice(0, MOST_CLAUSES);
}

async function stemmedWords(db: Database, query: string) {
  const words = wordsIn(query, "query");
  const stemOf = await stemmerFor(
    db,
    words.flatMap(({ whole, parts }) => [whole, ...parts]),
  );
  const stemmed = words.flatMap(({ whole, parts }) => {
    const stem = stemOf(whole);
    const partStems = [...new Set(parts.flatMap((part) => stemOf(part) ?? []))];
    return stem ? [{ whole, stem, partStems }] : [];
  });
  return [...new Map(stemmed.map((word) => [word.stem, word])).values()];
}

async function documentCounts(db: Database, terms: string[]): Promise<Map<string, number>> {
  const rows = await db.selectFrom("terms").selectAll().where("term", "in", terms).execute();
  return new Map(rows.map(({ term, documents }) => [term, documents]));
}
