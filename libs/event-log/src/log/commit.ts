import {
  checkEventData,
  type Envelope,
  type EventType,
  eventTypes,
  type LoggedEvent,
  type Offset,
  type ServiceName,
} from "@unitares/contracts";
import { raiseAlarm } from "@unitares/telemetry";
import { NewerFormatError } from "./errors.ts";

/*
 * A commit is one JSON document with one event to a line:
 *
 *   {"format":1,"through":[41,7],"events":[
 *   {"type":"VerdictIssued","v":1,...},
 *   {"type":"AgentPaused","v":1,...}
 *   ]}
 *
 * Any JSON tool reads it, and a reader can take an event's type and exact bytes without parsing.
 */
export const FORMAT = 1;
const TYPE_PREFIX = '{"type":"';

/** A commit is cut after this size, between decisions. With one more it fits NATS's 1 MiB. */
export const COMMIT_BYTES = 256 * 1024;
export const MAX_DECISION_BYTES = 700 * 1024;

/** An event, checked against its schema and written out. */
export interface SealedEvent {
  readonly line: string;
  readonly bytes: number;
  readonly answers: string | undefined;
  /** What metrics count it as. Requests and recorded facts are not decisions. */
  readonly decided?: { readonly kind: string; readonly result: string };
  /** The line as `unseal` read it, which the readers in this process then share. */
  parsed: Envelope | undefined;
}

// PostgreSQL rejects NUL and lone surrogates, the only characters from U+D800 up that JSON escapes.
const UNSTORABLE = /\\(?:\\|u0000|ud[89a-f]..)/g;
const storable = (escaped: string) => (escaped === "\\\\" ? escaped : "\ufffd");

export type Header = Omit<Envelope, "type" | "v" | "to" | "data">;

export function seal<Data>(
  writer: ServiceName,
  type: EventType<Data>,
  header: Header,
  data: Data,
  redact?: (line: string) => string,
): SealedEvent {
  if (!isWrittenBy(type, writer)) throw new Error(`${writer} may not write ${type.name}`);
  const json = JSON.stringify({
    type: type.name,
    v: type.version,
    to: header.request === undefined ? undefined : type.decidedBy,
    key: header.key,
    cause: header.cause,
    request: header.request,
    answers: header.answers,
    by: header.by,
    idempotency: header.idempotency,
    copy: header.copy,
    trace: header.trace,
    data: checkEventData(type, data),
  });
  const storableJson = json.includes("\\u") ? json.replace(UNSTORABLE, storable) : json;
  const line = redact?.(storableJson) ?? storableJson;
  const result = type.resultIn ? (data as Record<string, string>)[type.resultIn] : undefined;
  const decided = header.cause && { kind: type.name, result: result ?? "" };
  return {
    line,
    bytes: Buffer.byteLength(line),
    answers: header.answers,
    decided,
    parsed: undefined,
  };
}

/** State is folded from the written form, so it is the same live as after a restart. */
export function unseal(event: SealedEvent): Envelope {
  event.parsed ??= JSON.parse(event.line) as Envelope;
  return event.parsed;
}

/** `through` is the last input that the writer had consumed. The front door consumes none. */
export function encodeCommit(events: readonly SealedEvent[], through?: Offset): string {
  const header = JSON.stringify({ format: FORMAT, through }).slice(0, -1);
  return `${header},"events":[\n${events.map(({ line }) => line).join(",\n")}\n]}`;
}

export function isWrittenBy(type: EventType, writer: string): boolean {
  return type.writer === writer || type.writer === "any";
}

export interface StoredCommit {
  readonly partition: number;
  readonly sequence: number;
  /** The NATS server's clock when it stored the commit, in milliseconds. */
  readonly timestamp: number;
  /** The last token of the subject. NATS permissions make it the proof of who wrote. */
  readonly writer: string;
  readonly text: string;
}

/** A stored commit, parsed only as far as its readers need. They share it, and must not change it. */
export class Commit implements StoredCommit {
  readonly partition: number;
  readonly sequence: number;
  readonly timestamp: number;
  readonly writer: string;
  readonly text: string;
  readonly through: Offset | undefined;
  /** Each event's exact text. */
  readonly lines: readonly string[];
  readonly #format: number;
  readonly #types: readonly (EventType | undefined)[];
  readonly #sealed: readonly SealedEvent[] | undefined;
  readonly #parsed: (LoggedEvent | null)[] = [];

  /** `sealed` are the events that `text` was encoded from, if this process wrote it. */
  constructor(stored: StoredCommit, sealed?: readonly SealedEvent[]) {
    const { partition, sequence, timestamp, writer, text } = stored;
    this.partition = partition;
    this.sequence = sequence;
    this.timestamp = timestamp;
    this.writer = writer;
    this.text = text;
    const header = /^\{"format":(\d+),(?:"through":\[(\d+),(\d+)\],)?/.exec(text);
    if (!header) this.#report("is not a commit");
    this.#format = Number(header?.[1] ?? FORMAT);
    this.through = header?.[2] ? [Number(header[2]), Number(header[3])] : undefined;
    this.#sealed = sealed;
    this.lines = sealed?.map(({ line }) => line) ?? (header ? linesIn(text) : []);
    this.#types = this.lines.map((line) => this.#typeOf(line));
  }

  get size(): number {
    if (this.#format > FORMAT) throw new NewerFormatError({ type: "commits", v: this.#format });
    return this.lines.length;
  }

  /** The event's type, unless this release does not know it or the writer does not own it. */
  typeAt(index: number): EventType | undefined {
    return this.#types[index];
  }

  /** The event, unless `typeAt` rejects it or it is malformed. */
  eventAt(index: number): LoggedEvent | undefined {
    const type = this.#types[index];
    const event = type && this.#parse(index);
    if (event && event.v > type.version) throw new NewerFormatError(event);
    return event;
  }

  /** The event, if it is well formed but of a type that this release has never heard of. */
  unknownAt(index: number): LoggedEvent | undefined {
    const event = this.#parse(index);
    return event && !eventTypes.has(event.type) ? event : undefined;
  }

  #typeOf(line: string): EventType | undefined {
    const type = eventTypes.get(nameIn(line));
    if (!type || isWrittenBy(type, this.writer)) return type;
    this.#report(`holds a ${type.name}, which ${this.writer} may not write`);
    return undefined;
  }

  #parse(index: number): LoggedEvent | undefined {
    if (this.#parsed[index] === undefined) {
      const line = this.lines[index] ?? "";
      try {
        const event: Envelope & { position?: LoggedEvent["position"] } =
          this.#sealed?.[index]?.parsed ?? (JSON.parse(line) as Envelope);
        // A second "type" key further along the line must not slip past the writer check.
        if (event.type !== nameIn(line) || typeof event.key !== "string") throw new TypeError();
        event.position = { partition: this.partition, sequence: this.sequence, index };
        this.#parsed[index] = event as LoggedEvent;
      } catch {
        this.#report("holds a malformed event");
        this.#parsed[index] = null;
      }
    }
    return this.#parsed[index] ?? undefined;
  }

  #report(fault: string): void {
    const { partition, sequence, writer } = this;
    raiseAlarm("event_ignored", `A message in the log ${fault}`, { partition, sequence, writer });
  }
}

/** The lines between the header and the closing one, without their commas. */
function linesIn(text: string): string[] {
  const lines: string[] = [];
  let start = text.indexOf("\n") + 1;
  for (
    let end = text.indexOf("\n", start);
    start > 0 && end >= 0;
    end = text.indexOf("\n", start)
  ) {
    lines.push(text.slice(start, text[end - 1] === "," ? end - 1 : end));
    start = end + 1;
  }
  return lines;
}

function nameIn(line: string): string {
  if (!line.startsWith(TYPE_PREFIX)) return "";
  return line.slice(TYPE_PREFIX.length, line.indexOf('"', TYPE_PREFIX.length));
}
