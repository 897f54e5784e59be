import {
  AgentOnboarded,
  type DataOf,
  type LoggedEvent,
  ReleaseRecorded,
  RequestRepeated,
  type Selection,
  type ServiceName,
} from "@unitares/contracts";
import type { Commit, SealedEvent } from "@unitares/event-log";
import type { RecordedDecision } from "./lane.ts";
import type { Onboarding, Rulebook } from "./rulebook.ts";

export type Release = DataOf<typeof ReleaseRecorded>;

/** What says whether a decision can be worked out again: which rules made it, and what is left out. */
export class Surroundings {
  readonly releases: (Release & { readonly sequence: number })[] = [];
  /** Events may be missing before some that are there. A history that merely ends early is whole. */
  readonly isPartial: boolean;
  readonly #rulebook: Rulebook;
  readonly #hasFleet: boolean;
  readonly #agents = new Map<string, Onboarding>();

  constructor(rulebook: Rulebook, { agent, since, fleet }: Selection) {
    this.#rulebook = rulebook;
    this.isPartial = agent !== undefined || since !== undefined;
    this.#hasFleet = fleet === true && since === undefined;
  }

  /** Call it with each commit before any lane gets it. */
  observe(commit: Commit): void {
    const wanted = commit.writer === "audit" || (this.isPartial && commit.writer === "identity");
    if (!wanted) return;
    for (let index = 0; index < commit.lines.length; index++) {
      const type = commit.typeAt(index);
      if (type !== ReleaseRecorded && type !== AgentOnboarded) continue;
      const { key, data } = JSON.parse(commit.lines[index] as string) as LoggedEvent;
      if (type === AgentOnboarded) this.#agents.set(key, data as Onboarding);
      else {
        const release = ReleaseRecorded.schema.safeParse(data).data;
        if (release) this.releases.push({ ...release, sequence: commit.sequence });
      }
    }
  }

  /** The version of the rules behind a decision, if it is not the version that this release has. */
  otherVersion(service: ServiceName, sequence: number, recorded?: RecordedDecision) {
    const first = recorded?.events[0];
    const at = first?.position.sequence ?? sequence;
    const version =
      (first && this.#rulebook.versionIn(first)) ??
      this.releases.findLast((release) => release.sequence <= at)?.versions[service];
    return version === this.#rulebook.versions[service] ? undefined : version;
  }

  /** Whether everything that the decision on `input` rests on is in this history. */
  covers(service: ServiceName, input: LoggedEvent, expected: readonly SealedEvent[]): boolean {
    if (!this.isPartial) return true;
    const agent = this.#agents.get(input.key);
    const needs = agent ? this.#rulebook.needs(service, input, agent) : "partition";
    if (needs === "partition" || (needs === "fleet" && !this.#hasFleet)) return false;
    // How long a key is remembered depends on how many others are used.
    const isRepeat = ({ decided }: SealedEvent) =>
      decided?.kind === RequestRepeated.name || decided?.result === "IDEMPOTENCY_CONFLICT";
    return !expected.some(isRepeat);
  }
}
