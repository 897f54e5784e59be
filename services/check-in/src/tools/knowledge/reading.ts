import {
  discoveryDetails,
  isoTime,
  listDiscoveries,
  maskSecrets,
  SEARCH_DEPTH,
  searchDiscoveries,
} from "@unitares/contracts";
import type { Call } from "../../calls/call.ts";
import { badArgument } from "../../calls/refused.ts";
import {
  type Arguments,
  discoveryIdIn,
  filterIn,
  isDiscoveryId,
  noSuchDiscovery,
} from "./arguments.ts";
import { byline, CONTENT_NOTICE, headline, present, rounded } from "./presentation.ts";

export const PAGE = { usual: 10, most: 50 };

const badCursor = () => badArgument("cursor", "must be the next_cursor of the page before");

export async function search(args: Arguments, call: Call, calledAs: string) {
  const query = args.query?.trim();
  if (!query || query === "*") return list(args, call, calledAs);
  if (args.cursor && !/^\d{1,3}$/.test(args.cursor)) throw badCursor();
  const offset = Number(args.cursor ?? 0);
  const found = await call.ask(searchDiscoveries, {
    // It may go to an embedding endpoint.
    query: maskSecrets(query).replaceAll("[masked]", " "),
    operator: args.operator,
    mode: args.search_mode ?? "auto",
    filter: filterIn(args, call),
    offset,
    limit: limitIn(args),
  });
  const hits = found.hits.map((hit) => ({
    ...present(hit, shownIn(args)),
    relevance: rounded(hit.relevance),
  }));
  const end = offset + hits.length;
  return {
    ...page(hits, end < found.total ? String(end) : null, calledAs),
    search_mode_used: found.mode,
    search_mode_note: found.fallback,
    operator_used: found.operator,
    corrections: Object.keys(found.corrections).length > 0 ? found.corrections : undefined,
    low_confidence: found.weak,
    capped_at: found.total === SEARCH_DEPTH ? SEARCH_DEPTH : undefined,
  };
}

export async function list(args: Arguments, call: Call, calledAs: string) {
  if (args.cursor && !isDiscoveryId(args.cursor)) throw badCursor();
  const wanted = { filter: filterIn(args, call), after: args.cursor, limit: limitIn(args) };
  const { discoveries, next } = await call.ask(listDiscoveries, wanted);
  const shown = discoveries.map((discovery) => present(discovery, shownIn(args)));
  return { ...page(shown, next, calledAs), search_mode_used: "list" };
}

export async function details(args: Arguments, call: Call) {
  const id = discoveryIdIn("discovery_id", args.discovery_id);
  const walk = { id, depth: args.depth ?? 1, relation: args.relation };
  const found = await call.ask(discoveryDetails, walk);
  if (!found) throw noSuchDiscovery(id);
  return {
    notice: CONTENT_NOTICE,
    discovery: present(found.discovery, { details: true, provenance: true }),
    history: found.revisions.map(({ author, at, ...revision }) => ({
      ...revision,
      ...byline(author),
      at: isoTime(at),
    })),
    links: found.links.map(({ by, ...link }) => ({ ...link, agent_id: by })),
    linked: found.linked.map((each) => ({ ...headline(each), distance: each.distance })),
    links_truncated: found.linksTruncated,
  };
}

function limitIn({ limit = PAGE.usual }: Arguments): number {
  return Math.min(limit, PAGE.most);
}

function shownIn(args: Arguments) {
  return { details: args.include_details, provenance: args.include_provenance };
}

/** Clients disagree about the list's name: the SDK reads `results`, and others `discoveries`. */
function page(shown: ReturnType<typeof present>[], next: string | null, calledAs: string) {
  const suggestions = shown.map(({ id, summary, by }) => ({ id, summary, by }));
  return {
    notice: CONTENT_NOTICE,
    count: shown.length,
    discoveries: shown,
    results: shown,
    memory_suggestions: calledAs === "search_shared_memory" ? suggestions : undefined,
    next_cursor: next,
  };
}
