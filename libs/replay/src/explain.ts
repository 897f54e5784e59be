import {
  type ExplainedEvent,
  type Explanation,
  FLEET,
  type LoggedEvent,
  type Position,
  positionId,
} from "@unitares/contracts";
import { UnavailableError } from "@unitares/event-log";
import { type Archive, comparePositions, findAll, type StoredEvent } from "./archive.ts";
import { summaryOf } from "./summary.ts";

const LONGEST_CHAIN = 16;
/** How many of the key's later events are searched for what followed. */
const FOLLOWING = 64;
/** The data of a larger event is left out, so that a whole explanation fits in one reply. */
const SHOWN_BYTES = 12 * 1024;

interface Background {
  readonly key?: string;
  readonly types?: readonly string[];
  readonly limit: number;
}

const standing: readonly Background[] = [
  { key: FLEET, types: ["PolicyApplied"], limit: 1 },
  { types: ["AgentOnboarded"], limit: 1 },
  { types: ["AgentPaused", "AgentResumed", "AgentSuspended", "AgentReinstated"], limit: 2 },
];

/** For each kind of chain, the latest earlier events that its decision most depends on. */
const backgrounds: Readonly<Record<string, readonly Background[]>> = {
  StateEstimated: [
    ...standing,
    { types: ["OutcomeRecorded"], limit: 10 },
    { types: ["VerdictIssued"], limit: 1 },
  ],
  ActionDecided: [
    ...standing,
    { key: FLEET, types: ["HaltImposed", "HaltLifted"], limit: 2 },
    { types: ["ApprovalGranted", "ApprovalDenied", "JudgementRequested"], limit: 2 },
    { types: ["ActionDecided"], limit: 3 },
  ],
};

interface Read extends StoredEvent {
  readonly event: Omit<LoggedEvent, "position">;
}

/** Nothing if no event is at that position. For a request, the chain runs on to its answer. */
export async function explain(archive: Archive, position: Position): Promise<Explanation | null> {
  const { partition } = position;
  const commit = readAll(await archive.commit(partition, position.sequence));
  const asked = commit.find(({ index }) => index === position.index);
  if (!asked) return null;

  const cause = causeOf(asked);
  const together = cause ? commit.filter((each) => causeOf(each) === cause) : [asked];
  const chain = [...(await causesOf(archive, asked)), ...together.slice(0, LONGEST_CHAIN)];
  if (!chain.includes(asked)) chain.push(asked);
  try {
    chain.push(...(await consequencesOf(archive, asked, chain)));
    const context = await backgroundOf(archive, asked, chain);
    return { chain: chain.map(shown), context: context.map(shown) };
  } catch (error) {
    if (!(error instanceof UnavailableError)) throw error;
    return { chain: chain.map(shown), context: null };
  }
}

async function causesOf(archive: Archive, effect: Read): Promise<Read[]> {
  const causes: Read[] = [];
  for (let found: Read | undefined = effect; found && causes.length < LONGEST_CHAIN; ) {
    const { cause }: Read["event"] = found.event;
    if (!cause || !(cause[0] < found.sequence)) break;
    const commit = await archive.commit(effect.partition, cause[0]);
    [found] = readAll(commit.filter(({ index }) => index === cause[1]));
    if (found) causes.unshift(found);
  }
  return causes;
}

/** A waiting request is handed on from event to event, until one answers it. */
async function consequencesOf(archive: Archive, asked: Read, chain: readonly Read[]) {
  if (asked.event.request === undefined && asked.event.cause) return [];
  const { partition, event } = asked;
  const search = { partition, key: event.key, order: "oldest", limit: FOLLOWING } as const;
  const open = new Set([idOf(asked)]);
  const following: Read[] = [];
  for (const later of readAll(await findAll(archive, { ...search, after: chain.at(-1) }))) {
    if (!open.has(causeOf(later) ?? "")) continue;
    following.push(later);
    if (later.event.request !== undefined) open.add(idOf(later));
  }
  return following.slice(0, LONGEST_CHAIN);
}

async function backgroundOf(archive: Archive, asked: Read, chain: readonly Read[]) {
  const known = chain.map(({ event }) => backgrounds[event.type]).find(Array.isArray);
  const { partition } = asked;
  // The last decision of the chain saw everything before its own cause.
  const before = chain.findLast((each) => chain.some((later) => causeOf(later) === idOf(each)));
  const search = { partition, order: "newest", after: before ?? asked } as const;
  const found = await Promise.all(
    ((known as Background[] | undefined) ?? [{ limit: 5 }]).map(({ key, ...wanted }) =>
      findAll(archive, { ...search, key: key ?? asked.event.key, ...wanted }),
    ),
  );
  const inChain = new Set(chain.map(idOf));
  return readAll(found.flat().filter((each) => !inChain.has(idOf(each)))).sort(comparePositions);
}

function readAll(events: readonly StoredEvent[]): Read[] {
  return events.flatMap((stored) => {
    try {
      const event = JSON.parse(stored.line) as Read["event"];
      return typeof event.type === "string" ? { ...stored, event } : [];
    } catch {
      return [];
    }
  });
}

const idOf = (position: Position) => positionId("e", position);

function causeOf({ partition, event: { cause } }: Read): string | undefined {
  return cause && idOf({ partition, sequence: cause[0], index: cause[1] });
}

function shown(read: Read): ExplainedEvent {
  const { writer, timestamp, event, line } = read;
  const { type, key, by, data } = event;
  return {
    id: idOf(read),
    at: new Date(timestamp).toISOString(),
    writer,
    type,
    key,
    cause: causeOf(read),
    by,
    summary: summaryOf(event).slice(0, 2000),
    data: Buffer.byteLength(line) > SHOWN_BYTES ? null : data,
  };
}
