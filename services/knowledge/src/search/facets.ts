import { type DiscoveryFilter, isRetired } from "@unitares/contracts";
import { type RawBuilder, sql } from "kysely";
import type { DiscoveryRow } from "../discoveries/tables.ts";

// What a search can filter by is indexed among the words, under names that no word can have. One
// index then answers a query together with its filter.
export const EVERY_DISCOVERY = "is:discovery";
const RETIRED = "is:retired";

export function facetsOf({ status, type, severity, author, tags }: DiscoveryRow): string[] {
  return [
    EVERY_DISCOVERY,
    ...(isRetired(status) ? [RETIRED] : []),
    `status:${status}`,
    `type:${type}`,
    ...(severity ? [`severity:${severity}`] : []),
    `author:${author.id}`,
    ...tags.map((tag) => `tag:${tag}`),
  ];
}

export function admitsRetired({ includeRetired, status }: DiscoveryFilter): boolean {
  return status ? isRetired(status) : includeRetired === true;
}

/** A term as a literal of `tsquery` or `tsvector`. */
export function quoted(term: string): string {
  return `'${term.replace(/['\\]/g, "$&$&")}'`;
}

export const allOf = (queries: readonly string[]) => `(${queries.join(" & ")})`;
export const anyOf = (queries: readonly string[]) => `(${queries.join(" | ")})`;

/** Conditions in `tsquery` syntax, all of which a discovery must meet. */
export function conditionsOf(filter: DiscoveryFilter): string[] {
  const { tags = [] } = filter;
  const exact = (["status", "type", "severity", "author"] as const).filter((name) => filter[name]);
  return [
    ...exact.map((name) => quoted(`${name}:${filter[name]}`)),
    ...(tags.length > 0 ? [anyOf(tags.map((tag) => quoted(`tag:${tag}`)))] : []),
    ...(admitsRetired(filter) ? [] : [`!${quoted(RETIRED)}`]),
  ];
}

/** A test on a row of `documents`. */
export function passes(filter: DiscoveryFilter): RawBuilder<boolean> {
  const conditions = conditionsOf(filter);
  return conditions.length > 0 ? sql`lexemes @@ ${allOf(conditions)}::tsquery` : sql`true`;
}
