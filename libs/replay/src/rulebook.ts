import type { AgentOnboarded, DataOf, LoggedEvent, ServiceName } from "@unitares/contracts";
import type { Commit, Decider } from "@unitares/event-log";

export type Onboarding = DataOf<typeof AgentOnboarded>;

/** The agent's own events; those and the fleet's; or every event of the partition. */
export type Reach = "agent" | "fleet" | "partition";

/** This release's rules, and what replay must know about them. Whoever composes the services gives it. */
export interface Rulebook {
  readonly release: string;
  readonly deciders: readonly Decider[];
  /** The version of each service's rules. Rules of one version always decide alike. */
  readonly versions: Readonly<Partial<Record<ServiceName, string>>>;
  /** The types that a service may write with no cause: what it learnt from outside the log. */
  readonly facts: ReadonlySet<string>;
  /** The version of the rules that made an event, if the event itself names it. */
  versionIn(event: LoggedEvent): string | undefined;
  /** The least history that a service's decision on an input rests on. */
  needs(service: ServiceName, input: LoggedEvent, agent: Onboarding): Reach;
}

/** One partition's commits, in order. */
export type History = AsyncIterable<readonly Commit[]> | Iterable<readonly Commit[]>;
