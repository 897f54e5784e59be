import type { Position } from "@unitares/contracts";
import { type Commit, UnavailableError } from "@unitares/event-log";
import type { Archive, StoredEvent } from "@unitares/replay";
import type { Replica } from "@unitares/service";
import { eventIndex, positionsOf } from "../event-index.ts";

const PAGE = 1024;
const READ_AHEAD = 16;

/** The running log, searched through the event index. Past `deadline` it gives up. */
export function logArchive(replica: Replica, deadline: AbortSignal): Archive {
  const { log } = replica;

  async function eventsAt(positions: readonly Position[], partition: number) {
    if (deadline.aborted) {
      throw new UnavailableError(
        "This history is too long to read while you wait. Export it, and use --bundle.",
      );
    }
    const sequences = [...new Set(positions.map(({ sequence }) => sequence))];
    const commits = await Promise.all(sequences.map((each) => log.commit(partition, each)));
    return positions.map(({ sequence, index }) => {
      const commit = commits[sequences.indexOf(sequence)];
      if (!commit) throw new UnavailableError(`Commit ${sequence} cannot be read.`);
      return storedAt(commit, index);
    });
  }

  return {
    partitionOf: (key) => log.partitionOf(key),

    async commit(partition, sequence) {
      const exists = partition < log.partitions && sequence > 0;
      const commit = exists ? await log.commit(partition, sequence) : undefined;
      return commit?.lines.map((_, index) => storedAt(commit, index)) ?? [];
    },

    async *find({ partition, limit = Infinity, ...search }) {
      for (let left = limit, { after } = search; left > 0; left -= PAGE) {
        const query = { ...search, after, limit: Math.min(left, PAGE) };
        const page = await replica.read(eventIndex, (db) =>
          positionsOf(db, { partitionOf: () => partition }, query),
        );
        for (let start = 0; start < page.length; start += READ_AHEAD) {
          yield await eventsAt(page.slice(start, start + READ_AHEAD), partition);
        }
        if (page.length < PAGE) return;
        after = page.at(-1);
      }
    },
  };
}

function storedAt(commit: Commit, index: number): StoredEvent {
  const { partition, sequence, timestamp, writer, lines } = commit;
  return { partition, sequence, index, timestamp, writer, line: lines[index] ?? "" };
}
