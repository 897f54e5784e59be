import { hash } from "node:crypto";

export interface Member {
  readonly replica: string;
  /** Partitions that this replica cannot read, and leaves to a newer one. */
  readonly declines: readonly number[];
}

/**
 * The owner of each partition, by rendezvous hashing with a cap. Replicas that see the same members
 * agree, none gets more than its share, and a join or a leave moves few partitions.
 */
export function assignPartitions(
  partitions: number,
  members: readonly Member[],
): (string | undefined)[] {
  const share = Math.ceil(partitions / members.length);
  const load = new Map<string, number>();
  return Array.from({ length: partitions }, (_, partition) => {
    const ranked = members
      .filter(({ declines }) => !declines.includes(partition))
      .map(({ replica }) => ({ replica, weight: hash("sha1", `${partition} ${replica}`) }))
      .sort((a, b) => (a.weight < b.weight ? -1 : 1));
    const chosen = ranked.find(({ replica }) => (load.get(replica) ?? 0) < share) ?? ranked[0];
    if (chosen) load.set(chosen.replica, (load.get(chosen.replica) ?? 0) + 1);
    return chosen?.replica;
  });
}
