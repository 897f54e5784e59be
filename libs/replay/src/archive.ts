import type { Position } from "@unitares/contracts";
import { Commit } from "@unitares/event-log";
import { LEFT_OUT } from "./lane.ts";

/** One event's exact text, with where, when and by whom it was written. */
export interface StoredEvent extends Position {
  readonly timestamp: number;
  readonly writer: string;
  readonly line: string;
}

export interface Search {
  readonly partition: number;
  readonly key: string;
  readonly types?: readonly string[];
  readonly order: "newest" | "oldest";
  /** Only events past this one, in the order asked for. */
  readonly after?: Position;
  readonly limit?: number;
}

/** History that can be looked into: a running log, or a bundle. */
export interface Archive {
  partitionOf(key: string): number;
  /** Those events of one commit that the archive has. */
  commit(partition: number, sequence: number): Promise<StoredEvent[]>;
  find(search: Search): AsyncIterable<readonly StoredEvent[]>;
}

export async function findAll(archive: Archive, search: Search): Promise<StoredEvent[]> {
  return (await Array.fromAsync(archive.find(search))).flat();
}

export function comparePositions(a: Position, b: Position): number {
  return a.partition - b.partition || a.sequence - b.sequence || a.index - b.index;
}

/** No message that NATS carries has room for more events. */
const MOST_EVENTS = 2 ** 16;

/** Puts some of a partition's events back into commits, each at its own index. */
export async function* partialCommits(
  batches: AsyncIterable<readonly StoredEvent[]>,
): AsyncGenerator<Commit[]> {
  let open: StoredEvent[] = [];
  for await (const events of batches) {
    const commits: Commit[] = [];
    for (const event of events) {
      if (open[0] && open[0].sequence !== event.sequence) {
        commits.push(commitOf(open));
        open = [];
      }
      open.push(event);
    }
    yield commits;
  }
  if (open.length > 0) yield [commitOf(open)];
}

function commitOf(events: readonly StoredEvent[]): Commit {
  const lines: string[] = [];
  for (const { index, line, sequence } of events) {
    if (index >= MOST_EVENTS) throw new Error(`Commit ${sequence} cannot have an event ${index}.`);
    while (lines.length < index) lines.push(LEFT_OUT);
    lines[index] = line;
  }
  const text = `{"format":1,"events":[\n${lines.join(",\n")}\n]}`;
  return new Commit({ ...(events[0] as StoredEvent), text });
}
