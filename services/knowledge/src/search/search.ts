import type { DiscoveryHit, DiscoveryMatches, DiscoverySearch } from "@unitares/contracts";
import { discoveriesWith } from "../discoveries/reading.ts";
import type { Database } from "../discoveries/tables.ts";
import { type Embedding, rankByMeaning, signatureOf, storedSignature } from "../meaning/vectors.ts";
import { preferIndexes, type Ranked, rankByText } from "./full-text.ts";
import { fuse } from "./fusion.ts";
import { planQuery } from "./query-plan.ts";

/** Below this, even the best hit shares little with the query. */
const WEAK = 0.25;
const PRIOR_WORK = { relevance: 0.3, hits: 3 };

/** The query as a vector, with the least similarity that counts as a match, or why there is none. */
export interface Meaning {
  readonly query?: Embedding & { readonly floor: number };
  readonly fallback?: string;
}

type Ranking = Omit<DiscoveryMatches, "hits" | "total" | "weak"> & { readonly ranked: Ranked[] };

export async function search(
  wanted: DiscoverySearch,
  meaning: Meaning,
  db: Database,
): Promise<DiscoveryMatches> {
  const { offset, limit } = wanted;
  await preferIndexes(db);
  const { ranked, ...how } = await rank(wanted, meaning, db);
  return {
    ...how,
    hits: await hitsFor(db, ranked.slice(offset, offset + limit)),
    total: ranked.length,
    weak: ranked.length > 0 && ranked.every(({ relevance }) => relevance < WEAK),
  };
}

/** Nobody asked for these, so only strong matches of the very words are offered. */
export async function findPriorWork(text: string, db: Database): Promise<DiscoveryHit[]> {
  await preferIndexes(db);
  const ranked = await rankByText(db, await planQuery(db, text, { correct: false }), "OR", {});
  const strong = ranked.filter(({ relevance }) => relevance >= PRIOR_WORK.relevance);
  return hitsFor(db, strong.slice(0, PRIOR_WORK.hits));
}

async function rank(wanted: DiscoverySearch, meaning: Meaning, db: Database): Promise<Ranking> {
  const { query, fallback } = meaning;
  if (!query) return { ...(await searchText(wanted, db)), fallback };
  if (signatureOf(query) !== (await storedSignature(db))) {
    return { ...(await searchText(wanted, db)), fallback: "The vectors are of another model." };
  }
  const nearest = await rankByMeaning(db, query, wanted.filter);
  const near = nearest.filter(({ relevance }) => relevance >= query.floor);
  if (wanted.mode === "semantic") return { ranked: near, mode: "semantic", corrections: {} };
  const text = await searchText(wanted, db);
  // Whoever asks for AND wants every word, so meaning may reorder those matches but not add any.
  const matched = new Set(text.ranked.map(({ id }) => id));
  const admitted = operatorOf(wanted) === "AND" ? near.filter(({ id }) => matched.has(id)) : near;
  return { ...text, mode: "hybrid", ranked: fuse(text.ranked, admitted) };
}

function operatorOf({ operator, query }: DiscoverySearch) {
  return operator ?? (["OR", "AND"] as const).find((word) => query.includes(` ${word} `));
}

async function searchText(wanted: DiscoverySearch, db: Database): Promise<Ranking> {
  const plan = await planQuery(db, wanted.query, { correct: true });
  const using = async (operator: "AND" | "OR"): Promise<Ranking> => {
    const ranked = await rankByText(db, plan, operator, wanted.filter);
    return { ranked, operator, mode: "fts", corrections: plan.corrections };
  };
  const asked = operatorOf(wanted);
  const first = await using(asked ?? "AND");
  const isOneWord = plan.clauses.length + plan.unmatched < 2;
  return asked || first.ranked.length > 0 || isOneWord ? first : using("OR");
}

async function hitsFor(db: Database, page: readonly Ranked[]): Promise<DiscoveryHit[]> {
  const relevances = new Map(page.map(({ id, relevance }) => [id, relevance]));
  const discoveries = await discoveriesWith(db, [...relevances.keys()]);
  return discoveries.map((each) => ({ ...each, relevance: relevances.get(each.id) ?? 0 }));
}
