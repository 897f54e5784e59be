import { z } from "zod";
import { FRONT_DOOR, type ServiceName } from "./service-name.ts";

export interface EventType<Data = unknown, Name extends string = string> {
  readonly name: Name;
  /** Readers accept the event only from this service's subject. */
  readonly writer: ServiceName | "any";
  readonly version: number;
  readonly schema: z.ZodType<Data>;
  /** The service that must answer it, or hand it on, when a caller is waiting. */
  readonly decidedBy?: ServiceName;
  /** Decided in partition 0, then copied into every other partition. */
  readonly fleet?: boolean;
  /** The field that metrics count it by. It must have few values, and none from a caller. */
  readonly resultIn?: string;
}

export type DataOf<Type> = Type extends EventType<infer Data> ? Data : never;

type Declaration<Data> = Omit<EventType<Data>, "name" | "version"> & { readonly version?: number };

const declared = new Map<string, EventType>();

/** Every event type that this release knows, by name. */
export const eventTypes: ReadonlyMap<string, EventType> = declared;

export function defineEvent<Data, const Name extends string>(
  name: Name,
  declaration: Declaration<Data>,
): EventType<Data, Name> {
  if (declared.has(name)) throw new Error(`The event type ${name} is declared twice`);
  const type = { name, version: 1, ...declaration };
  declared.set(name, type);
  return type;
}

/** A request is what the front door appends. One service decides it; others read what follows. */
export function defineRequest<Data, const Name extends string>(
  name: Name,
  declaration: Pick<Declaration<Data>, "schema" | "version"> & { readonly decidedBy: ServiceName },
): EventType<Data, Name> {
  return defineEvent(name, { ...declaration, writer: FRONT_DOOR });
}

const compiled = new WeakMap<EventType, z.ZodType>();

/** Checks data on its way into the log, and drops the keys that its schema does not name. */
export function checkEventData<Data>(type: EventType<Data>, data: Data): unknown {
  const schema = compiled.get(type) ?? z.compile(type.schema);
  compiled.set(type, schema);
  return schema.parse(data);
}
