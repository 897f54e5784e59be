import {
  compareMoments,
  type EventFilter,
  type EventsFound,
  type HistoryEntry,
  type Moment,
  type Position,
} from "@unitares/contracts";
import type { Replica } from "@unitares/service";
import { eventIndex, type IndexQuery, positionsOf } from "./event-index.ts";
import { entriesFor, entryFor, PAGE_BYTES } from "./history.ts";
import type { PartitionTree, Stretch } from "./tree/partition-tree.ts";
import { isWithin, type Span, typeFilter, typesIn } from "./tree/span.ts";

/** A search for something rare stops after this many blocks, and says how far it came. */
const BLOCKS_READ = 48;

export function browse(wanted: EventFilter, tree: PartitionTree, replica: Replica) {
  return wanted.agent ? ofAgent(wanted.agent, wanted, tree, replica) : ofFleet(wanted, tree);
}

/** A key's events among some leaves. The event index has no times, so the tree sets the bounds. */
export async function eventsWithin(
  [start, end]: Stretch,
  query: IndexQuery,
  tree: PartitionTree,
  replica: Replica,
): Promise<Position[]> {
  if (start >= end) return [];
  const [[sequence, index], last] = [
    (await tree.leaf(start)).offset,
    (await tree.leaf(end - 1)).offset,
  ];
  const outside =
    query.order === "oldest"
      ? { sequence, index: index - 1 }
      : { sequence: last[0], index: last[1] + 1 };
  const here = { partitionOf: () => tree.partition };
  const positions = await replica.read(eventIndex, (db) =>
    positionsOf(db, here, { ...query, after: query.after ?? outside }),
  );
  return positions.filter((each) =>
    isWithin([each.sequence, each.index], { first: [sequence, index], last }),
  );
}

async function ofAgent(
  key: string,
  wanted: EventFilter,
  tree: PartitionTree,
  replica: Replica,
): Promise<EventsFound> {
  const { types, order, past, limit } = wanted;
  const after = past && { sequence: past[2], index: past[3] };
  const query = { key, types, order, after, limit: limit + 1 };
  const positions = await eventsWithin(await tree.during(wanted), query, tree, replica);
  const entries = await entriesFor(positions.slice(0, limit), replica.log);
  const found = entries.map((entry, place): [Moment, HistoryEntry] => {
    const { partition, sequence, index } = positions[place] as Position;
    return [[Date.parse(entry.at), partition, sequence, index], entry];
  });
  return { found, reached: found.length < positions.length ? (found.at(-1)?.[0] ?? null) : null };
}

/** Searches by time and type. The tiles are the index, so it needs no database. */
async function ofFleet(wanted: EventFilter, tree: PartitionTree): Promise<EventsFound> {
  const { since = 0, until = Number.POSITIVE_INFINITY, order, limit, past } = wanted;
  const types = wanted.types?.length ? new Set(wanted.types) : undefined;
  const filter = types && typeFilter(types);
  const { partition } = tree;
  const direction = order === "oldest" ? 1 : -1;
  const isAhead = (moment: Moment) => !past || direction * compareMoments(moment, past) > 0;
  const farEnd = (span: Span): Moment =>
    order === "oldest"
      ? [span.until, partition, ...span.last]
      : [span.since, partition, ...span.first];
  const mayHold = (span: Span) =>
    span.until >= since &&
    span.since <= until &&
    isAhead(farEnd(span)) &&
    (!filter || (typesIn(span) & filter) !== 0n);

  const found: [Moment, HistoryEntry][] = [];
  let [bytes, blocks] = [0, 0];
  for await (const [, span] of tree.blocks(mayHold, order)) {
    const events = (await tree.commitsOf(span)).flatMap(({ commit, at }) =>
      commit.lines.map((line, index) => ({ commit, at, line, index })),
    );
    for (const { commit, at, line, index } of order === "oldest" ? events : events.reverse()) {
      const offset = [commit.sequence, index] as const;
      const moment: Moment = [at, partition, ...offset];
      if (!isWithin(offset, span) || at < since || at > until || !isAhead(moment)) continue;
      const event =
        (!types || types.has(commit.typeAt(index)?.name ?? "")) && commit.eventAt(index);
      if (!event) continue;
      const latest = found.at(-1);
      if (latest && (found.length === limit || bytes > PAGE_BYTES))
        return { found, reached: latest[0] };
      bytes += Buffer.byteLength(line);
      found.push([moment, entryFor(event, commit, at)]);
    }
    if (++blocks === BLOCKS_READ) return { found, reached: farEnd(span) };
  }
  return { found, reached: null };
}
