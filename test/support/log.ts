import type { LoggedEvent } from "@unitares/contracts";
import type { Commit, EventLog } from "@unitares/event-log";

export async function allCommits(log: EventLog): Promise<Commit[]> {
  const partitions = log.allPartitions.map(async (partition) =>
    Array.fromAsync(log.read({ partition, from: 1, to: await log.head(partition) })),
  );
  return (await Promise.all(partitions)).flat(2);
}

export async function allEvents(log: EventLog): Promise<LoggedEvent[]> {
  const commits = await allCommits(log);
  return commits.flatMap((commit) =>
    commit.lines.flatMap((_, index) => commit.eventAt(index) ?? []),
  );
}
