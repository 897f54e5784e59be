import { crc32 } from "node:zlib";
import type { ServiceName } from "./service-name.ts";

export interface Position {
  readonly partition: number;
  /** The commit's place in its partition. */
  readonly sequence: number;
  /** The event's place in its commit. */
  readonly index: number;
}

/** A position within a partition that is already known. */
export type Offset = readonly [sequence: number, index: number];

/** Who made a request, as the front door authenticated them. */
export interface Caller {
  readonly agent?: string;
  /** The revocation epoch of the agent's session. */
  readonly epoch?: number;
  readonly operator?: string;
}

/** An event as it is stored. */
export interface Envelope<Data = unknown> {
  readonly type: string;
  readonly v: number;
  /** The aggregate that the event is about, usually an agent id. It also picks the partition. */
  readonly key: string;
  /** The input that this event was decided from. Requests and recorded facts have none. */
  readonly cause?: Offset;
  /** The service that owes `request` an answer. */
  readonly to?: ServiceName;
  /** The id of the request that a caller is waiting on. */
  readonly request?: string;
  /** The id of the request that this event answers. */
  readonly answers?: string;
  readonly by?: Caller;
  /** Hashes of the caller's idempotency key, with its scope, and of the request's body. */
  readonly idempotency?: { readonly key: string; readonly digest: string };
  /** On the copy of a fleet event: its number among this service's fleet events. */
  readonly copy?: number;
  /** A W3C `traceparent`, present only while traces are exported. */
  readonly trace?: string;
  readonly data: Data;
}

export interface LoggedEvent<Data = unknown> extends Envelope<Data> {
  readonly position: Position;
}

/** The key of everything that concerns the whole fleet. It is ordered in partition 0. */
export const FLEET = "fleet";

export function partitionOf(key: string, partitions: number): number {
  return key === FLEET || partitions === 1 ? 0 : crc32(key) % partitions;
}

/** An id that any replay derives again, such as `p-0-19-3`. */
export function positionId(prefix: string, { partition, sequence, index }: Position): string {
  return `${prefix}-${partition}-${sequence}-${index}`;
}

export function parsePositionId(prefix: string, id: string): Position | undefined {
  const parts = /^(\w+)-(\d{1,4})-(\d{1,15})-(\d{1,6})$/.exec(id);
  if (parts?.[1] !== prefix) return undefined;
  return { partition: Number(parts[2]), sequence: Number(parts[3]), index: Number(parts[4]) };
}
