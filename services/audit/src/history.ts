import {
  agentHistory,
  type HistoryEntry,
  type LoggedEvent,
  parsePositionId,
  positionId,
} from "@unitares/contracts";
import { type Commit, type EventLog, UnavailableError } from "@unitares/event-log";
import { fromReplica } from "@unitares/service";
import { sql } from "kysely";
import { type EventColumns, eventIndex } from "./event-index.ts";

/** A page ends early at this size, well inside what NATS carries in one reply. */
const PAGE_BYTES = 256 * 1024;
const READ_AHEAD = 16;

export const answerHistory = fromReplica(agentHistory, async (wanted, replica) => {
  const { log } = replica;
  const direction = wanted.order === "newest" ? "desc" : "asc";
  const cursor = wanted.cursor && parsePositionId("e", wanted.cursor);
  const rows = await replica.read(eventIndex, (db) => {
    let query = db
      .selectFrom("events")
      .selectAll()
      .where("key", "=", wanted.agent)
      .where("partition", "=", log.partitionOf(wanted.agent))
      .orderBy("sequence", direction)
      .orderBy("index", direction)
      .limit(wanted.limit + 1);
    if (wanted.types?.length) query = query.where("type", "in", wanted.types);
    if (cursor) {
      const past = sql.raw(direction === "desc" ? "<" : ">");
      query = query.where(
        sql<boolean>`(sequence, index) ${past} (${cursor.sequence}, ${cursor.index})`,
      );
    }
    return query.execute();
  });
  const events = await entriesFor(rows.slice(0, wanted.limit), log);
  return { events, next: events.length < rows.length ? (events.at(-1)?.id ?? null) : null };
});

/** The events that some rows of the index point to, as many of them as fit in a page. */
export async function entriesFor(
  rows: readonly EventColumns[],
  log: EventLog,
): Promise<HistoryEntry[]> {
  const entries: HistoryEntry[] = [];
  let bytes = 0;
  for (let start = 0; start < rows.length; start += READ_AHEAD) {
    const batch = rows.slice(start, start + READ_AHEAD);
    const commits = await Promise.all(
      batch.map((row) => log.commit(row.partition, Number(row.sequence))),
    );
    for (const [place, row] of batch.entries()) {
      const commit = commits[place];
      const event = commit?.eventAt(row.index);
      if (!commit || !event) throw new UnavailableError(`Commit ${row.sequence} cannot be read.`);
      if (bytes > PAGE_BYTES) return entries;
      bytes += Buffer.byteLength(commit.lines[row.index] ?? "");
      entries.push(entryFor(event, commit, Number(row.at)));
    }
  }
  return entries;
}

export function entryFor(
  { position, type, key, cause, by, data }: LoggedEvent,
  { writer }: Commit,
  at: number,
) {
  const { partition } = position;
  return {
    id: positionId("e", position),
    at: new Date(at).toISOString(),
    writer,
    type,
    key,
    cause: cause && positionId("e", { partition, sequence: cause[0], index: cause[1] }),
    by,
    data,
  };
}
