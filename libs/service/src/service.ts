import type { Environment } from "@unitares/config";
import type { OwnerQuery, ReplicaQuery, ServiceName } from "@unitares/contracts";
import {
  type Decider,
  defineDecider,
  type EventLog,
  type Owner,
  type OwnerAnswer,
  type ReadonlyState,
  type Rule,
} from "@unitares/event-log";
import type { AnyProjection, Projection } from "@unitares/projections";
import type { Kysely } from "kysely";
import { sessionRules } from "./session-rules.ts";

/** What one running replica of a service has to work with. */
export interface Replica {
  readonly log: EventLog;
  readonly env: Environment;
  /** Aborts when the replica is asked to stop. */
  readonly signal: AbortSignal;
  /** Reads a projection's rows, which then reflect every write answered before this call. */
  read<Tables, Result>(
    projection: Projection<Tables>,
    read: (db: Kysely<Tables>) => Promise<Result>,
  ): Promise<Result>;
  /** Reads the rows as they stand, for hints that must not wait or hurry a projector. */
  readonly peek: Replica["read"];
  /** Writes a cache that sits among a projection's tables. A rebuild drops it with them. */
  amend<Tables>(
    projection: Projection<Tables>,
    write: (db: Kysely<Tables>) => Promise<void>,
  ): Promise<void>;
}

export interface ReplicaAnswer {
  readonly query: ReplicaQuery;
  readonly answer: (input: never, replica: Replica) => Promise<unknown>;
}

export type Answer = OwnerAnswer | ReplicaAnswer;

/** The parts of a service that depend on its settings or touch the outside world. */
export interface Attachments {
  readonly answers?: readonly Answer[];
  /** Each runs when an owner has caught up, before the partition counts as ready. */
  readonly preparations?: readonly ((owner: Owner) => Promise<void>)[];
  /** Each runs for as long as an owner holds its partition, and restarts if it throws. */
  readonly duties?: readonly ((owner: Owner) => Promise<void>)[];
}

export interface Service {
  readonly name: ServiceName;
  readonly decider: Decider;
  readonly projections: readonly AnyProjection[];
  readonly answers: readonly Answer[];
  /** Each runs once as the replica starts. One that throws stops it from starting. */
  readonly attach: readonly ((replica: Replica) => Attachments | Promise<Attachments>)[];
}

export function defineService(
  definition: Pick<Service, "name"> &
    Partial<Pick<Service, "projections" | "answers" | "attach">> & {
      readonly stateVersion: number;
      readonly rules: readonly Rule[];
    },
): Service {
  const { name, stateVersion, rules, projections = [], answers = [], attach = [] } = definition;
  const decider = defineDecider(name, stateVersion, [...sessionRules, ...rules]);
  return { name, decider, projections, answers, attach };
}

export function fromOwner<Input, Output>(
  query: OwnerQuery<Input, Output>,
  answer: (input: Input, owner: Owner) => Promise<NoInfer<Output>>,
): Answer {
  return { query, answer };
}

export function fromMemory<Input, Output>(
  query: OwnerQuery<Input, Output>,
  answer: (input: Input, state: ReadonlyState) => NoInfer<Output>,
): Answer {
  return fromOwner(query, (input, owner) => owner.read((state) => answer(input, state)));
}

export function fromReplica<Input, Output>(
  query: ReplicaQuery<Input, Output>,
  answer: (input: Input, replica: Replica) => Promise<NoInfer<Output>>,
): Answer {
  return { query, answer };
}

export function fromProjection<Input, Output, Tables>(
  query: ReplicaQuery<Input, Output>,
  projection: Projection<Tables>,
  answer: (input: Input, db: Kysely<Tables>) => Promise<NoInfer<Output>>,
): Answer {
  return fromReplica(query, (input, replica) =>
    replica.read(projection, (db) => answer(input, db)),
  );
}
