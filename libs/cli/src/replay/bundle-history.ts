import type { Bundle, Entry } from "@unitares/audit-bundle";
import { partitionOf } from "@unitares/contracts";
import type { Commit } from "@unitares/event-log";
import {
  type Archive,
  comparePositions,
  partialCommits,
  type Search,
  type StoredEvent,
} from "@unitares/replay";

export function partitionsOf({ manifest }: Bundle): number[] {
  return manifest.trees.map(({ partition }) => partition);
}

/** A partition's commits. It throws at a gap, since decisions after one would only seem forged. */
export async function* historyOf(
  bundle: Bundle,
  partition: number,
  onEvents: (count: number) => void,
): AsyncGenerator<Commit[]> {
  const path = bundle.pathOf(partition);
  const damaged = (fault: string) =>
    new Error(`${path} ${fault}. Run "unitares audit verify" to see where it is damaged.`);
  const { isWhole, manifest } = bundle;
  let [last, events] = [0, 0];
  const batches = isWhole ? bundle.commits(partition) : partialCommits(storedIn(bundle, partition));
  for await (const commits of batches) {
    const before = events;
    for (const { sequence, lines, partition: found } of commits) {
      if (found !== partition || (isWhole ? sequence !== last + 1 : sequence <= last)) {
        throw damaged(`has commit ${found}-${sequence} after commit ${partition}-${last}`);
      }
      last = sequence;
      events += Math.max(1, isWhole ? lines.length : lines.filter(Boolean).length);
    }
    onEvents(events - before);
    yield commits;
  }
  const promised = manifest.trees.find((tree) => tree.partition === partition)?.events ?? 0;
  if (events < promised) throw damaged(`ends after ${events} of its ${promised} events`);
}

async function* storedIn(
  bundle: Bundle,
  partition: number,
  wanted: (entry: Entry) => boolean = () => true,
): AsyncGenerator<StoredEvent[]> {
  if (!partitionsOf(bundle).includes(partition)) return;
  for await (const entries of bundle.entries(partition)) {
    yield entries.filter(wanted).map(({ sequence, index, time, writer, form, bytes }) => {
      const line = form === "message" ? "{}" : bytes;
      return { partition, sequence, index, timestamp: Date.parse(time), writer, line };
    });
  }
}

/** A bundle has no index, so each question reads its partition's file from the start. */
export function bundleArchive(bundle: Bundle, onEvents: (count: number) => void): Archive {
  async function* scan(partition: number, wanted: (entry: Entry) => boolean, last = Infinity) {
    let isPast = false;
    const counted = (entry: Entry) => {
      onEvents(1);
      isPast = entry.sequence > last;
      return wanted(entry);
    };
    for await (const events of storedIn(bundle, partition, counted)) {
      yield events;
      if (isPast) return;
    }
  }

  return {
    partitionOf: (key) => partitionOf(key, bundle.manifest.partitions),

    async commit(partition, sequence) {
      const batches = scan(partition, (entry) => entry.sequence === sequence, sequence);
      return (await Array.fromAsync(batches)).flat();
    },

    async *find(search) {
      const { partition, order, after, limit = Infinity } = search;
      let kept: StoredEvent[] = [];
      if (order === "newest") {
        for await (const events of scan(partition, matcher(search), after?.sequence)) {
          kept = [...kept, ...events].slice(-limit);
        }
        yield kept.reverse();
        return;
      }
      let left = limit;
      for await (const events of scan(partition, matcher(search))) {
        yield events.slice(0, left);
        left -= events.length;
        if (left <= 0) return;
      }
    },
  };
}

function matcher({ key, types, order, after }: Search): (entry: Entry) => boolean {
  const keyField = `"key":${JSON.stringify(key)}`;
  const direction = order === "oldest" ? 1 : -1;
  return (entry) => {
    if (entry.form !== "event" || !entry.bytes.includes(keyField)) return false;
    if (after && direction * comparePositions(entry, after) <= 0) return false;
    const event = JSON.parse(entry.bytes) as { type: string; key: string };
    return event.key === key && (types?.includes(event.type) ?? true);
  };
}
