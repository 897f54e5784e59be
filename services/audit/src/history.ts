import {
  agentHistory,
  type HistoryEntry,
  type LoggedEvent,
  type Position,
  parsePositionId,
  positionId,
} from "@unitares/contracts";
import { type Commit, type EventLog, UnavailableError } from "@unitares/event-log";
import { fromReplica } from "@unitares/service";
import { eventIndex, positionsOf } from "./event-index.ts";

/** A page ends early at this size, well inside what NATS carries in one reply. */
export const PAGE_BYTES = 256 * 1024;
const READ_AHEAD = 16;

export const answerHistory = fromReplica(agentHistory, async (wanted, replica) => {
  const { log } = replica;
  const { agent: key, types, order } = wanted;
  const after = wanted.cursor ? parsePositionId("e", wanted.cursor) : undefined;
  const rows = await replica.read(eventIndex, (db) =>
    positionsOf(db, log, { key, types, order, after, limit: wanted.limit + 1 }),
  );
  const events = await entriesFor(rows.slice(0, wanted.limit), log);
  return { events, next: events.length < rows.length ? (events.at(-1)?.id ?? null) : null };
});

/** The events at some positions, as many of them as fit in a page. */
export async function entriesFor(
  rows: readonly Position[],
  log: EventLog,
): Promise<HistoryEntry[]> {
  const entries: HistoryEntry[] = [];
  let bytes = 0;
  for (let start = 0; start < rows.length; start += READ_AHEAD) {
    const batch = rows.slice(start, start + READ_AHEAD);
    const commits = await Promise.all(batch.map((row) => log.commit(row.partition, row.sequence)));
    for (const [place, row] of batch.entries()) {
      const commit = commits[place];
      const event = commit?.eventAt(row.index);
      if (!commit || !event) throw new UnavailableError(`Commit ${row.sequence} cannot be read.`);
      if (bytes > PAGE_BYTES) return entries;
      bytes += Buffer.byteLength(commit.lines[row.index] ?? "");
      entries.push(entryFor(event, commit, commit.timestamp));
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
