import { sql } from "kysely";
import type { Database } from "../discoveries/tables.ts";
import { stemOfWord } from "./stems.ts";

const ALPHABETS = ["abcdefghijklmnopqrstuvwxyz", "абвгдежзийклмнопрстуфхцчшщъыьэюя"];
const CORRECTABLE = /^(?:[a-z]{4,24}|[а-я]{4,24})$/;
const MOST_SUGGESTIONS = 3;

export function isCorrectable(word: string): boolean {
  return CORRECTABLE.test(word);
}

/**
 * Indexed terms that the word is one slip away from, or is the start of. Looking each spelling up
 * costs the same however large the vocabulary grows, and needs no extension.
 */
export async function suggestionsFor(word: string, db: Database) {
  const { rows } = await sql<{ term: string; documents: number }>`
    select term, documents from (
      select known.*, 0 as distance
      from (select distinct ${stemOfWord} as stem from unnest(${oneSlipFrom(word)}::text[]) as word) stems,
        lateral (select * from terms where term = stem limit 1) known
      union all (
        select *, 1 from terms where term > ${word} and term < ${`${word}\uffff`}
        order by term limit 20
      )
    ) near
    group by term, documents order by min(distance), documents desc, term limit ${MOST_SUGGESTIONS}
  `.execute(db);
  return rows;
}

/** One letter dropped, added, changed, or swapped with the next. */
function oneSlipFrom(word: string): string[] {
  const letters = ALPHABETS.find((each) => each.includes(word.charAt(0)))?.split("") ?? [];
  return Array.from({ length: word.length + 1 }, (_, at) => {
    const [head, tail] = [word.slice(0, at), word.slice(at)];
    return [
      head + tail.slice(1),
      head + tail.charAt(1) + tail.charAt(0) + tail.slice(2),
      ...letters.flatMap((letter) => [head + letter + tail, head + letter + tail.slice(1)]),
    ];
  }).flat();
}
