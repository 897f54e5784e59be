import {
  AgentOnboarded,
  AgentReinstated,
  AgentSuspended,
  FLEET,
  type LoggedEvent,
  type ServiceName,
} from "@unitares/contracts";
import { type Decider, Fold, type ReadonlyState, State } from "@unitares/event-log";
import {
  type Archive,
  comparePositions,
  findAll,
  partialCommits,
  type StoredEvent,
} from "./archive.ts";
import { Lane } from "./lane.ts";
import type { Onboarding } from "./rulebook.ts";

/** What happens to an ancestor that bears on its subagents. */
const LINEAGE_TYPES = [AgentOnboarded.name, AgentSuspended.name, AgentReinstated.name];

class RecordOnly extends Fold {
  override decide() {
    return [];
  }
}

/**
 * Each service's rows about one agent at a log time. It folds what was recorded and decides
 * nothing, so it holds for decisions of any version. Rows about others are absent or partial.
 * `held` gets the states, which must be disposed of.
 */
export async function foldAgent(
  archive: Archive,
  deciders: readonly Decider[],
  { agent, at }: { agent: string; at: number },
  held: DisposableStack,
): Promise<Map<ServiceName, ReadonlyState>> {
  const partition = archive.partitionOf(agent);
  // Requests change no state, but a decision takes effect at the time of its cause.
  const search = { partition, order: "oldest" } as const;
  const others = [
    ...(await findAll(archive, { ...search, key: FLEET })),
    ...(await lineageOf(archive, agent)),
  ].toSorted(comparePositions);

  const lanes = deciders.map(
    (decider) =>
      new Lane(new RecordOnly(decider, held.use(new State(partition))), { decided() {} }),
  );
  const events = mergedUntil(archive.find({ ...search, key: agent }), others, at);
  for await (const commits of partialCommits(events)) {
    for (const commit of commits) for (const lane of lanes) lane.push(commit);
  }
  return new Map(
    lanes.map((lane) => {
      lane.finish();
      const { decider, state } = lane.fold;
      state.now = Math.max(state.now, at);
      return [decider.service, state];
    }),
  );
}

async function lineageOf(archive: Archive, agent: string): Promise<StoredEvent[]> {
  const search = { partition: archive.partitionOf(agent), order: "oldest" } as const;
  const parentOf = async (key: string) => {
    const types = [AgentOnboarded.name];
    const [onboarded] = await findAll(archive, { ...search, key, types, limit: 1 });
    return onboarded && (JSON.parse(onboarded.line) as LoggedEvent<Onboarding>).data.parent;
  };
  const seen = new Set([agent]);
  const events: StoredEvent[] = [];
  for (let key = await parentOf(agent); key && !seen.has(key); key = await parentOf(key)) {
    seen.add(key);
    events.push(...(await findAll(archive, { ...search, key, types: LINEAGE_TYPES })));
  }
  return events;
}

async function* mergedUntil(
  batches: AsyncIterable<readonly StoredEvent[]>,
  others: StoredEvent[],
  until: number,
): AsyncGenerator<StoredEvent[]> {
  const isInTime = ({ timestamp }: StoredEvent) => timestamp <= until;
  let rest = others.filter(isInTime);
  for await (const batch of batches) {
    const late = batch.findIndex((event) => !isInTime(event));
    const own = late < 0 ? batch : batch.slice(0, late);
    const last = own.at(-1);
    const due = rest.filter((event) => last && comparePositions(event, last) < 0);
    rest = rest.slice(due.length);
    yield [...own, ...due].sort(comparePositions);
    if (late >= 0) break;
  }
  yield rest;
}
