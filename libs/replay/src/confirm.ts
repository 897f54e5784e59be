import { hash } from "node:crypto";
import {
  eventTypes,
  FRONT_DOOR,
  type LoggedEvent,
  type Position,
  type Selection,
  type ServiceName,
} from "@unitares/contracts";
import { type Commit, Fold, type SealedEvent, State } from "@unitares/event-log";
import { difference } from "./difference.ts";
import { Lane, LEFT_OUT, type RecordedDecision, type Witness } from "./lane.ts";
import { addFinding, addSkipped, emptyTally, type Finding, type Tally } from "./report.ts";
import type { History, Rulebook } from "./rulebook.ts";
import { Surroundings } from "./surroundings.ts";

/** A share of a replay. Shares are independent, so they can run on different threads. */
export interface Share {
  readonly partition: number;
  /** The writers whose events it examines. The front door's share includes unknown writers. */
  readonly services: readonly ServiceName[];
  /** What the history is limited to. */
  readonly selection: Selection;
}

/** Decides every input again, and holds the result against what was recorded. */
export async function confirm(
  history: History,
  { partition, services, selection }: Share,
  rulebook: Rulebook,
  patienceBytes?: number,
): Promise<Tally> {
  const tally = emptyTally();
  const surroundings = new Surroundings(rulebook, selection);
  using states = new DisposableStack();
  const lanes = rulebook.deciders
    .filter(({ service }) => services.includes(service))
    .map((decider) => {
      const examiner = new Examiner(decider.service, rulebook, surroundings, tally);
      return new Lane(new Fold(decider, states.use(new State(partition))), examiner, patienceBytes);
    });
  const deciding = new Set<string>(rulebook.deciders.map(({ service }) => service));
  const checksWriters = services.includes(FRONT_DOOR);
  for await (const commits of history) {
    for (const commit of commits) {
      surroundings.observe(commit);
      if (checksWriters) findImpostors(commit, deciding.has(commit.writer), tally);
      for (const lane of lanes) lane.push(commit);
    }
  }
  for (const lane of lanes) lane.finish();
  tally.releases.push(...surroundings.releases);
  return tally;
}

/** Services ignore these events, but a person who reads the bundle would not know to. */
function findImpostors(commit: Commit, isDecider: boolean, tally: Tally): void {
  const { partition, sequence, writer, lines } = commit;
  for (const [index, line] of lines.entries()) {
    const owned = commit.typeAt(index);
    if (line === LEFT_OUT || (owned && (isDecider || owned.writer !== "any"))) continue;
    const [, type = "", key = ""] = /"type":"(\w+)"(?:.*?"key":"([^"]*)")?/.exec(line) ?? [];
    if (!eventTypes.has(type)) continue;
    tally.decisions++;
    const message = `${writer} may not write this event, so the services ignored it.`;
    const position = { partition, sequence, index };
    addFinding(tally, { kind: "extra", service: writer, type, key, position, message });
  }
}

class Examiner implements Witness {
  readonly #service: ServiceName;
  readonly #rulebook: Rulebook;
  readonly #surroundings: Surroundings;
  readonly #tally: Tally;
  #fleetEvents = 0;

  constructor(service: ServiceName, rulebook: Rulebook, surroundings: Surroundings, tally: Tally) {
    this.#service = service;
    this.#rulebook = rulebook;
    this.#surroundings = surroundings;
    this.#tally = tally;
  }

  decided(input: LoggedEvent, expected: readonly SealedEvent[], recorded?: RecordedDecision): void {
    const events = recorded?.events ?? [];
    const isCovered = this.#surroundings.covers(this.#service, input, expected);
    if (!this.#admit(input.position.sequence, recorded, isCovered)) return;
    const message = difference(expected, recorded?.lines ?? []);
    if (message === undefined) {
      const { confirmed } = this.#tally;
      for (const { type } of events) confirmed.set(type, 1 + (confirmed.get(type) ?? 0));
    } else if (events[0]) {
      this.#find(expected.length > 0 ? "different" : "extra", events[0], message);
    } else {
      this.#find("missing", input, message);
    }
  }

  uncalledFor(recorded: RecordedDecision): void {
    const { events, cause } = recorded;
    if (!this.#admit(cause[0], recorded, !this.#surroundings.isPartial)) return;
    const [first] = events as [LoggedEvent];
    const id = `e-${first.position.partition}-${cause[0]}-${cause[1]}`;
    this.#find("extra", first, `It names ${id} as its cause, which called for no such decision.`);
  }

  recordedFact(event: LoggedEvent): void {
    if (this.#rulebook.facts.has(event.type) && event.cause === undefined) {
      this.#sightFleetEvent(event);
    } else if (!this.#isNextCopy(event)) {
      this.#tally.decisions++;
      this.#find("extra", event, "It has no cause, and is not a fact that a service records.");
    } else this.#sightFleetEvent(event);
  }

  undecided(input: LoggedEvent): void {
    if (this.#surroundings.covers(this.#service, input, [])) this.#tally.undecided++;
  }

  unreadable(_type: string, first: Position): void {
    this.#tally.decisions++;
    addSkipped(this.#tally, { reason: "newer_format", service: this.#service, count: 1, first });
  }

  #isNextCopy({ type, copy, position }: LoggedEvent): boolean {
    const isCopy = position.partition !== 0 && eventTypes.get(type)?.fleet === true;
    return isCopy && copy === this.#fleetEvents + 1;
  }

  /** Counts a decision, and says whether these rules and this history can judge it. */
  #admit(sequence: number, recorded: RecordedDecision | undefined, isCovered: boolean): boolean {
    const service = this.#service;
    const events = recorded?.events ?? [];
    this.#tally.decisions += events.length;
    for (const event of events) this.#sightFleetEvent(event);
    const version = this.#surroundings.otherVersion(service, sequence, recorded);
    if (version === undefined && isCovered) return true;
    const reason = version === undefined ? "outside_bundle" : "other_version";
    const first = events[0]?.position;
    if (first) addSkipped(this.#tally, { reason, service, version, count: events.length, first });
    return false;
  }

  #sightFleetEvent({ type, v, key, data, position }: LoggedEvent): void {
    if (!eventTypes.get(type)?.fleet) return;
    const digest = hash("sha256", JSON.stringify([type, v, key, data]));
    const number = ++this.#fleetEvents;
    this.#tally.fleet.push({ service: this.#service, type, key, number, digest, position });
  }

  #find(kind: Finding["kind"], { type, key, position }: LoggedEvent, message: string): void {
    addFinding(this.#tally, { kind, service: this.#service, type, key, position, message });
  }
}
