import type { ServiceName } from "./service-name.ts";

/**
 * A read that one service answers for others. An `owner` query goes to the partition's owner and
 * is answered from memory; a `replica` query goes to any replica, which usually asks PostgreSQL.
 */
export interface Query<Input = never, Output = unknown, Scope = "owner" | "replica"> {
  readonly service: ServiceName;
  readonly name: string;
  readonly scope: Scope;
  /** Never set: it carries the types from the asker to the answerer. */
  readonly signature?: (input: Input) => Output;
}

export type OwnerQuery<Input = never, Output = unknown> = Query<Input, Output, "owner">;
export type ReplicaQuery<Input = never, Output = unknown> = Query<Input, Output, "replica">;

export function ownerQuery<Input, Output>(
  service: ServiceName,
  name: string,
): OwnerQuery<Input, Output> {
  return { service, name, scope: "owner" };
}

export function replicaQuery<Input, Output>(
  service: ServiceName,
  name: string,
): ReplicaQuery<Input, Output> {
  return { service, name, scope: "replica" };
}
