import protobuf, { type Reader } from "protobufjs/minimal.js";
import { MalformedRequestError } from "../../input/json-body.ts";
import {
  type Attributes,
  DEEPEST_VALUE,
  type Encoding,
  entryText,
  isWanted,
  listText,
  MAX_SPANS,
  type Span,
  TooManySpansError,
  VALUE_CHARACTERS,
} from "./span.ts";

/*
 * The export is walked field by field, because a generated decoder would build every prompt and
 * event in it only for us to drop them. The field numbers are those of opentelemetry-proto.
 */
const varint = (field: number) => field << 3;
const fixed64 = (field: number) => (field << 3) | 1;
const sized = (field: number) => (field << 3) | 2;

/** UTF-8 takes at most three bytes for each UTF-16 unit. */
const VALUE_BYTES = 3 * VALUE_CHARACTERS + 3;

export const protobufEncoding: Encoding = {
  contentType: "application/x-protobuf",
  decode(body) {
    try {
      return new ExportReader(body).read();
    } catch (cause) {
      if (cause instanceof TooManySpansError) throw cause;
      throw new MalformedRequestError("The body is not an OTLP trace export in protobuf.", {
        cause,
      });
    }
  },
  exported(rejection) {
    const writer = protobuf.Writer.create();
    if (rejection) {
      writer.uint32(sized(1)).fork().uint32(varint(1)).int64(rejection.count);
      writer.uint32(sized(2)).string(rejection.message).ldelim();
    }
    return Buffer.from(writer.finish());
  },
  failed(code, message) {
    const writer = protobuf.Writer.create().uint32(varint(1)).int32(code);
    return Buffer.from(writer.uint32(sized(2)).string(message).finish());
  },
};

class ExportReader {
  readonly #body: Buffer;
  readonly #reader: Reader;
  readonly #spans: Span[] = [];

  constructor(body: Buffer) {
    this.#body = body;
    this.#reader = protobuf.Reader.create(body);
  }

  read(): Span[] {
    this.#each(1, () => this.#resourceSpans(), this.#body.length);
    return this.#spans;
  }

  #resourceSpans(): void {
    const resource: Attributes = {};
    const end = this.#open();
    for (let tag = this.#tag(end); tag; tag = this.#tag(end)) {
      if (tag === sized(1)) this.#each(1, () => this.#attribute(resource));
      else if (tag === sized(2)) this.#each(2, () => this.#span(resource));
      else this.#skip(tag);
    }
  }

  #span(resource: Attributes): void {
    const reader = this.#reader;
    const span: Span = {
      resource,
      attributes: {},
      traceId: "",
      spanId: "",
      hasParent: false,
      name: "",
      endedAt: 0,
      status: 0,
      statusMessage: "",
    };
    if (this.#spans.push(span) > MAX_SPANS) throw new TooManySpansError();
    const end = this.#open();
    for (let tag = this.#tag(end); tag; tag = this.#tag(end)) {
      if (tag === sized(9)) this.#attribute(span.attributes);
      else if (tag === sized(1)) span.traceId = this.#text("hex");
      else if (tag === sized(2)) span.spanId = this.#text("hex");
      else if (tag === sized(4)) span.hasParent = /[^0]/.test(this.#text("hex"));
      else if (tag === sized(5)) span.name = this.#text();
      else if (tag === fixed64(8)) {
        span.endedAt = Number(this.#body.readBigUInt64LE(reader.pos) / 1_000_000n);
        reader.skip(8);
      } else if (tag === sized(15)) this.#status(span);
      else this.#skip(tag);
    }
  }

  #status(span: Span): void {
    const end = this.#open();
    for (let tag = this.#tag(end); tag; tag = this.#tag(end)) {
      if (tag === sized(2)) span.statusMessage = this.#text();
      else if (tag === varint(3)) span.status = this.#reader.int32();
      else this.#skip(tag);
    }
  }

  #attribute(into: Attributes): void {
    const { key, valueAt } = this.#keyValue();
    if (isWanted(key)) into[key] = this.#valueAt(valueAt, 0).slice(0, VALUE_CHARACTERS);
  }

  /** The value is only located. Fields may come in any order, so it can precede its key. */
  #keyValue(): { key: string; valueAt: number | undefined } {
    let key = "";
    let valueAt: number | undefined;
    const end = this.#open();
    for (let tag = this.#tag(end); tag; tag = this.#tag(end)) {
      if (tag === sized(2)) valueAt = this.#reader.pos;
      if (tag === sized(1)) key = this.#text();
      else this.#skip(tag);
    }
    return { key, valueAt };
  }

  #valueAt(position: number | undefined, depth: number): string {
    if (position === undefined) return "";
    const resumeAt = this.#reader.pos;
    this.#reader.pos = position;
    const value = this.#value(depth);
    this.#reader.pos = resumeAt;
    return value;
  }

  #value(depth: number): string {
    const reader = this.#reader;
    const nests = depth < DEEPEST_VALUE;
    let value = "";
    const end = this.#open();
    for (let tag = this.#tag(end); tag; tag = this.#tag(end)) {
      if (tag === sized(1)) value = this.#text();
      else if (tag === varint(2)) value = String(reader.bool());
      else if (tag === varint(3)) value = this.#integer();
      else if (tag === fixed64(4)) value = String(reader.double());
      else if (tag === sized(5) && nests) value = this.#list(() => this.#value(depth + 1));
      else if (tag === sized(6) && nests) value = this.#list(() => this.#entry(depth + 1));
      else this.#skip(tag);
    }
    return value;
  }

  #integer(): string {
    const { low, high } = this.#reader.int64();
    return String((BigInt(high) << 32n) | BigInt(low >>> 0));
  }

  #entry(depth: number): string {
    const { key, valueAt } = this.#keyValue();
    return entryText(key, this.#valueAt(valueAt, depth));
  }

  #list(item: () => string): string {
    const items: string[] = [];
    this.#each(1, () =>
      items.length < VALUE_CHARACTERS ? items.push(item()) : this.#skip(sized(1)),
    );
    return listText(items);
  }

  /** Visits each occurrence of one field of a message, and skips the others. */
  #each(field: number, visit: () => unknown, end = this.#open()): void {
    for (let tag = this.#tag(end); tag; tag = this.#tag(end)) {
      if (tag === sized(field)) visit();
      else this.#skip(tag);
    }
  }

  /** Reads the length of the field ahead, and returns where it ends. */
  #open(): number {
    const end = this.#reader.uint32() + this.#reader.pos;
    if (end > this.#body.length) throw new RangeError("A field runs past the end of the body");
    return end;
  }

  /** 0 at the end of the message. */
  #tag(end: number): number {
    if (this.#reader.pos === end) return 0;
    const tag = this.#reader.pos < end ? this.#reader.uint32() : 0;
    if (tag < varint(1)) throw new RangeError("A field has no number, or overruns its message");
    return tag;
  }

  #text(encoding: "utf8" | "hex" = "utf8"): string {
    const end = this.#open();
    const start = this.#reader.pos;
    this.#reader.pos = end;
    return this.#body.toString(encoding, start, Math.min(end, start + VALUE_BYTES));
  }

  #skip(tag: number): void {
    this.#reader.skipType(tag & 7);
  }
}
