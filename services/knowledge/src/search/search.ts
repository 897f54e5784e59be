import type { DiscoveryHit, DiscoveryMatches, DiscoverySearch } from "@unitares/contracts";
import { discoveriesWith } from "../discoveries/reading.ts";
import type { Database } from "../discoveries/tables.ts";
import { preferIndexes, type Ranked, rankByText } from "./full-text.ts";
import { planQuery } from "./query-plan.ts";

/** Below this, even the best hit shares little with the query. */
const WEAK = 0.2;
const PRIOR_WORK = { relevance: 0.3, hits: 3 };

export async function search(wanted: DiscoverySearch, db: Database): Promise<DiscoveryMatches> {
  const { offset, limit } = wanted;
  await preferIndexes(db);
  const { ranked, ...how } = await searchText(wanted, db);
  return {
    ...how,
    mode: "fts",
    hits: await hitsFor(db, ranked.slice(offset, offset + limit)),
    total: ranked.length,
    weak: ranked.length > 0 && ranked.every(({ relevance }) => relevance < WEAK),
  };
}

/** Nobody asked for these, so only strong matches of the very words are offered. */
export async function findPriorWork({ text }: { text: string }, db: Database) {
  await preferIndexes(db);
  const ranked = await rankByText(db, await planQuery(db, text, { correct: false }), "OR", {});
  const strong = ranked.filter(({ relevance }) => relevance >= PRIOR_WORK.relevance);
  return hitsFor(db, strong.slice(0, PRIOR_WORK.hits));
}

async function searchText({ query, filter, operator: given }: DiscoverySearch, db: Database) {
  const plan = await planQuery(db, query, { correct: true });
  const { corrections } = plan;
  const written = (["OR", "AND"] as const).find((word) => query.includes(` ${word} `));
  const asked = given ?? written;
  const operator = asked ?? "AND";
  const ranked = await rankByText(db, plan, operator, filter);
  const isOneWord = plan.clauses.length + plan.unmatched < 2;
  if (asked || ranked.length > 0 || isOneWord) return { ranked, operator, corrections };
  return { ranked: await rankByText(db, plan, "OR", filter), operator: "OR" as const, corrections };
}

async function hitsFor(db: Database, page: readonly Ranked[]): Promise<DiscoveryHit[]> {
  const relevances = new Map(page.map(({ id, relevance }) => [id, relevance]));
  const discoveries = await discoveriesWith(db, [...relevances.keys()]);
  return discoveries.map((each) => ({ ...each, relevance: relevances.get(each.id) ?? 0 }));
}
