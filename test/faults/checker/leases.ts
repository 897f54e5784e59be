import { type Lease, LeaseEnded, LeaseGranted } from "@unitares/contracts";
import { type Entry, idOf, is } from "./entries.ts";
import type { Finding, History, Hold } from "./history.ts";

export function checkLeases({ holds }: History, log: readonly Entry[]): Finding {
  const surfaces = Map.groupBy(holds, ({ surface }) => surface);
  return {
    invariant: "No two lease holders",
    examined: holds.length,
    unit: "leases",
    violations: [...surfaces.values().flatMap(clashesAsTold), ...clashesInLog(log)],
  };
}

function clashesAsTold(holds: readonly Hold[]): string[] {
  const inTurn = holds.toSorted((one, other) => one.token - other.token);
  return inTurn.flatMap(({ surface, holder, token, from }, turn) => {
    const before = inTurn[turn - 1];
    if (before?.token === token) return `Two leases on ${surface} had the token ${token}`;
    if (!before || before.until <= from) return [];
    return `${holder} got ${surface} ${before.until - from} ms before ${before.holder} let it go`;
  });
}

function* clashesInLog(log: readonly Entry[]): Generator<string> {
  const latest = new Map<string, Lease>();
  const ended = new Set<string>();
  for (const entry of log) {
    if (is(entry, LeaseEnded)) ended.add(entry.data.lease);
    if (!is(entry, LeaseGranted)) continue;
    const { surface, shownSurface } = entry.data;
    const before = latest.get(surface);
    if (before && !ended.has(before.id))
      yield `${idOf(entry)} grants ${shownSurface} while lease ${before.id} stands`;
    latest.set(surface, entry.data);
  }
}
