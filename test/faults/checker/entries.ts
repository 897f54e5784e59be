import { type EventType, type LoggedEvent, positionId } from "@unitares/contracts";
import type { Commit } from "@unitares/event-log";

export interface Entry<Data = unknown> extends LoggedEvent<Data> {
  readonly writer: string;
}

export function entriesOf(commits: readonly Commit[]): Entry[] {
  return commits.flatMap((commit) =>
    commit.lines.flatMap((_, index) => {
      const event = commit.eventAt(index);
      return event ? { ...event, writer: commit.writer } : [];
    }),
  );
}

export function is<Data>(entry: Entry, type: EventType<Data>): entry is Entry<Data> {
  return entry.type === type.name;
}

export const idOf = ({ position }: Entry) => positionId("e", position);

/** The groups with more than one member. */
export function repeats<Item>(items: readonly Item[], by: (item: Item) => string) {
  return [...Map.groupBy(items, by)].filter(([, group]) => group.length > 1);
}
