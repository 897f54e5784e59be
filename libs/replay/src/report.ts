import { type Position, positionId, type ServiceName } from "@unitares/contracts";
import { comparePositions } from "./archive.ts";
import type { Release } from "./surroundings.ts";

/** Every finding is counted, and the first of them are kept. */
export const KEPT_FINDINGS = 100;

export interface Finding {
  /** The decision is not what the rules give, is absent, or is one that they never called for. */
  readonly kind: "different" | "missing" | "extra";
  /** The recorded event; for a missing decision, the input that called for it. */
  readonly id: string;
  readonly service: string;
  readonly type: string;
  readonly key: string;
  readonly message: string;
}

export interface NotRecomputed {
  readonly reason: "other_version" | "newer_format" | "outside_bundle";
  readonly service: ServiceName;
  /** For `other_version`: the version of the rules that made them. */
  readonly version?: string;
  readonly count: number;
  readonly first: string;
  /** The releases that can replay them, as far as the log says. */
  readonly releases: readonly string[];
}

export interface ReplayReport {
  /** Only `confirmed` says that every recorded decision follows from the recorded inputs. */
  readonly outcome: "confirmed" | "incomplete" | "contradicted";
  readonly release: string;
  /** Recorded events that have a cause, or should have. */
  readonly decisions: number;
  readonly confirmed: number;
  readonly confirmedByType: Readonly<Record<string, number>>;
  /** The number of findings, which may be more than are listed. */
  readonly contradicted: number;
  readonly findings: readonly Finding[];
  readonly notRecomputed: readonly NotRecomputed[];
  /** Inputs at the end of the history whose answers had not been written yet. */
  readonly undecided: number;
}

/** Part of a replay's result. It is plain data, so that it can cross threads. */
export interface Tally {
  decisions: number;
  contradicted: number;
  undecided: number;
  readonly confirmed: Map<string, number>;
  readonly findings: (Omit<Finding, "id"> & { readonly position: Position })[];
  readonly skipped: (Pick<NotRecomputed, "reason" | "service" | "version"> & {
    count: number;
    readonly first: Position;
  })[];
  /** Each fleet event, original or copy, by its number among its service's. */
  readonly fleet: FleetSighting[];
  readonly releases: Release[];
}

export interface FleetSighting extends Pick<Finding, "service" | "type" | "key"> {
  readonly service: ServiceName;
  readonly number: number;
  readonly digest: string;
  readonly position: Position;
}

export function emptyTally(): Tally {
  const lists = { findings: [], skipped: [], fleet: [], releases: [] };
  return { decisions: 0, contradicted: 0, undecided: 0, confirmed: new Map(), ...lists };
}

export function addFinding(tally: Tally, finding: Tally["findings"][number]): void {
  tally.contradicted++;
  tally.findings.push(finding);
  // Lanes lag by different amounts, so the first found need not be the first in the log.
  if (tally.findings.length >= 2 * KEPT_FINDINGS) keepFirstFindings(tally);
}

export function addSkipped(tally: Tally, skipped: Tally["skipped"][number]): void {
  const { reason, service, version } = skipped;
  const isAlike = (each: Tally["skipped"][number]) =>
    each.reason === reason && each.service === service && each.version === version;
  const alike = tally.skipped.find(isAlike);
  if (alike) alike.count += skipped.count;
  // A forged log could name a new version in every event.
  else if (version !== MANY_VERSIONS && tally.skipped.length >= KEPT_FINDINGS) {
    addSkipped(tally, { ...skipped, version: MANY_VERSIONS });
  } else tally.skipped.push({ ...skipped });
}

const MANY_VERSIONS = "various";

export function reportOf(parts: readonly Tally[], release: string): ReplayReport {
  const all = emptyTally();
  for (const part of parts) {
    all.decisions += part.decisions;
    all.contradicted += part.contradicted;
    all.undecided += part.undecided;
    all.findings.push(...part.findings);
    for (const skipped of part.skipped) addSkipped(all, skipped);
    for (const [type, count] of part.confirmed) {
      all.confirmed.set(type, count + (all.confirmed.get(type) ?? 0));
    }
  }
  checkFleetCopies(
    parts.flatMap(({ fleet }) => fleet),
    all,
  );
  keepFirstFindings(all);
  const releases = parts.flatMap((part) => part.releases);
  const incomplete = all.skipped.length > 0 ? "incomplete" : "confirmed";
  return {
    outcome: all.contradicted > 0 ? "contradicted" : incomplete,
    release,
    decisions: all.decisions,
    confirmed: all.confirmed.values().reduce((sum, count) => sum + count, 0),
    confirmedByType: Object.fromEntries([...all.confirmed].toSorted((a, b) => b[1] - a[1])),
    contradicted: all.contradicted,
    findings: all.findings.map(({ position, ...rest }) => ({
      id: positionId("e", position),
      ...rest,
    })),
    notRecomputed: all.skipped.map((skipped) => ({
      ...skipped,
      first: positionId("e", skipped.first),
      releases: releasesFor(skipped, releases, release),
    })),
    undecided: all.undecided,
  };
}

function releasesFor(
  { reason, service, version }: Tally["skipped"][number],
  recorded: readonly Release[],
  own: string,
): string[] {
  const able = recorded.filter(({ release, versions }) =>
    reason === "newer_format"
      ? release.localeCompare(own, "en", { numeric: true }) > 0
      : reason === "other_version" && versions[service] === version,
  );
  return [...new Set(able.map(({ release }) => release))];
}

/** A partition takes a copy on trust, so each must be held against its original in partition 0. */
function checkFleetCopies(sightings: readonly FleetSighting[], tally: Tally): void {
  const nameOf = ({ service, number }: FleetSighting) => `${service} ${number}`;
  const isOriginal = ({ position }: FleetSighting) => position.partition === 0;
  const originals = new Map(sightings.filter(isOriginal).map((each) => [nameOf(each), each]));
  for (const copy of sightings.filter((each) => !isOriginal(each))) {
    const { service, type, key, position } = copy;
    const original = originals.get(nameOf(copy));
    tally.decisions++;
    if (!original) {
      addSkipped(tally, { reason: "outside_bundle", service, count: 1, first: position });
    } else if (original.digest === copy.digest) {
      tally.confirmed.set(type, 1 + (tally.confirmed.get(type) ?? 0));
    } else {
      const message = `It is not a true copy of ${positionId("e", original.position)}.`;
      addFinding(tally, { kind: "different", service, type, key, position, message });
    }
  }
}

function keepFirstFindings({ findings }: Tally): void {
  findings.sort((a, b) => comparePositions(a.position, b.position));
  findings.splice(KEPT_FINDINGS);
}
