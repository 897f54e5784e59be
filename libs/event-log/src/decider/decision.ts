import {
  type EventType,
  type Refusal,
  type RefusalCode,
  RequestRefused,
} from "@unitares/contracts";

/** An event that is not in the log yet. */
export interface NewEvent<Data = unknown> {
  readonly type: EventType<Data>;
  /** Defaults to the key of the input. */
  readonly key?: string;
  readonly data: Data;
  /** `true` answers the input's request; an id answers a request that was deferred earlier. */
  readonly answers?: true | string;
  readonly defers?: true;
}

export type Decision = readonly NewEvent[];

/** Records an event. If its type has a `decidedBy`, the waiting request is handed on with it. */
export function emit<Data>(type: EventType<Data>, data: NoInfer<Data>, key?: string): NewEvent {
  return { type, key, data };
}

/** Records an event and sends it to the waiting caller, once its commit is acknowledged. */
export function answer<Data>(type: EventType<Data>, data: NoInfer<Data>, key?: string): NewEvent {
  return { type, key, data, answers: true };
}

export function refuse(code: RefusalCode, message: string, details?: Refusal["details"]): NewEvent {
  return answer(RequestRefused, { code, message, details });
}

/** Keeps the caller waiting, for a model's reply say. A later decision calls `answerDeferred`. */
export function defer(event: NewEvent): NewEvent {
  return { ...event, defers: true };
}

export function answerDeferred(request: string, event: NewEvent): NewEvent {
  return { ...event, answers: request };
}
