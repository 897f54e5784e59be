import { type DiscoveryFilter, SEARCH_DEPTH } from "@unitares/contracts";
import { type RawBuilder, sql } from "kysely";
import type { Database } from "../discoveries/tables.ts";
import { admitsRetired, allOf, anyOf, conditionsOf, quoted } from "./facets.ts";
import { FIELD_WEIGHTS } from "./indexing.ts";
import { type Clause, type QueryPlan, rankedClauses } from "./query-plan.ts";

export interface Ranked {
  readonly id: string;
  /** From 0 to 1: how much of the query the discovery holds, and how prominently. */
  readonly relevance: number;
}

/** How many of a word's best postings are read, and from how many of the query's words. */
const POSTINGS_READ = 200;
const LEADING_CLAUSES = { AND: 3, OR: 10 };
const MOST_SCORED = 400;
/** No discovery repeats a whole paragraph, so sharing this many of its words is a full match. */
const FULL_MATCH_WORDS = 10;

/** `ts_rank` divides by this, the limit of its series. */
const TS_RANK_SCALE = Math.PI ** 2 / 6;
const WEIGHTS = sql.lit(`{0,${FIELD_WEIGHTS.C},${FIELD_WEIGHTS.B},${FIELD_WEIGHTS.A}}`);

/**
 * The best matches, at a cost that does not follow the number of matches. GIN cannot return rows in
 * rank order, so ranking through it reads every discovery that holds a common word. `postings` keeps
 * each word's discoveries best first, and only the head of each list is scored. GIN steps in when
 * those heads hold too few matches, so that none is missed.
 */
export async function rankByText(
  db: Database,
  plan: QueryPlan,
  operator: "AND" | "OR",
  filter: DiscoveryFilter,
): Promise<Ranked[]> {
  if (plan.clauses.length === 0 || (operator === "AND" && plan.unmatched > 0)) return [];
  const join = operator === "AND" ? allOf : anyOf;
  const matching = (clauses: readonly Clause[]) =>
    allOf([join(clauses.map(tsqueryOf)), ...conditionsOf(filter)]);
  const query = matching(plan.clauses);
  const leaders = plan.clauses.slice(0, LEADING_CLAUSES[operator]);
  const heads = headsOfPostings(leaders, filter);
  const best = await score(db, plan, query, heads);

  const mostRead = (clauses: readonly Clause[]) =>
    clauses.flatMap(({ readings }) => readings).reduce((sum, each) => sum + each.documents, 0);
  const deciding = operator === "AND" ? leaders.slice(0, 1) : plan.clauses;
  const sawEveryMatch =
    mostRead(deciding) <= POSTINGS_READ &&
    mostRead(leaders) <= MOST_SCORED &&
    deciding.length <= leaders.length;
  if (best.length === SEARCH_DEPTH || sawEveryMatch) return best;
  const others = sql`select id from documents where lexemes @@ ${query}::tsquery limit ${POSTINGS_READ}`;
  return score(
    db,
    plan,
    query,
    sql`select unnest(${best.map(({ id }) => id)}::text[]) as id union (${others})`,
  );
}

/** Keeps the planner on the indexes, with or without statistics. It lasts for the transaction. */
export async function preferIndexes(db: Database): Promise<void> {
  await sql`select set_config('enable_seqscan', 'off', true), set_config('jit', 'off', true)`.execute(
    db,
  );
}

function tsqueryOf({ readings }: Clause): string {
  return anyOf(readings.map(({ terms }) => allOf(terms.map(quoted))));
}

function headsOfPostings(clauses: readonly Clause[], filter: DiscoveryFilter) {
  const shelves = admitsRetired(filter) ? [false, true] : [false];
  const lists = clauses.flatMap(({ readings, weight }) =>
    readings.flatMap(({ rarest, worth }) =>
      shelves.map((shelf) => ({ word: rarest, shelf, weight: weight * worth })),
    ),
  );
  return sql`
    select id
    from json_to_recordset(${JSON.stringify(lists)}::json) as list(word text, shelf boolean, weight float8),
      lateral (
        select id, impact, at from postings where term = word and retired = shelf
        order by impact desc, at desc, id desc limit ${POSTINGS_READ}
      ) head
    group by id order by sum(weight * impact) desc, max(at) desc, id limit ${MOST_SCORED}
  `;
}

async function score(
  db: Database,
  plan: QueryPlan,
  query: string,
  candidates: RawBuilder<unknown>,
): Promise<Ranked[]> {
  const clauses = rankedClauses(plan);
  const known = clauses.reduce((sum, { weight }) => sum + weight, 0);
  // A word that nobody wrote counts as half an average one that was missed.
  const words = Math.min(FULL_MATCH_WORDS, clauses.length + plan.unmatched / 2);
  const attainable = (words * known) / clauses.length;
  const earned = clauses.map(({ readings, weight }) => {
    const each = readings.map(({ terms, worth }) => {
      // For several terms, `ts_rank` of their disjunction is the mean of their ranks.
      const rank = sql`ts_rank(${WEIGHTS}, lexemes, ${anyOf(terms.map(quoted))}::tsquery)`;
      return sql`${rank} * ${(weight * worth * TS_RANK_SCALE) / attainable}::float8`;
    });
    return sql`greatest(${sql.join(each)})`;
  });
  // `ts_match_vq` is `@@` by its function's name, which keeps the planner from going through GIN.
  const { rows } = await sql<Ranked>`
    select id, brevity * (${sql.join(earned, sql` + `)}) as relevance
    from (${candidates}) candidate,
      lateral (select at, brevity, lexemes from documents where id = candidate.id limit 1) document
    where ts_match_vq(lexemes, ${query}::tsquery)
    order by relevance desc, at desc, id limit ${SEARCH_DEPTH}
  `.execute(db);
  return rows.map(({ id, relevance }) => ({ id, relevance: Math.min(1, relevance) }));
}
