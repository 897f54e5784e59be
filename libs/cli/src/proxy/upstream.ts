import { once } from "node:events";
import type { Writable } from "node:stream";

/** The MCP server behind the proxy. Each message is one line of JSON, with its line feed. */
export interface Upstream {
  /** A pipe takes one message after another. Otherwise `send` lasts until the reply, and sends overlap. */
  readonly isPipe: boolean;
  /** Rejects if the server cannot be reached. */
  send(line: Buffer): Promise<void>;
  /** Says that nothing more will be sent. */
  close(signal?: NodeJS.Signals): void;
  /** Resolves with the exit code, after the last message has been received. */
  readonly closed: Promise<number>;
}

export type Receive = (line: Buffer) => Promise<void>;

const LINE_FEED = 0x0a;

/** Bytes in, the same bytes out. `readline` would decode them, and split on more than line feeds. */
export async function* linesOf(stream: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let begun: Buffer[] = [];
  for await (const chunk of stream) {
    let start = 0;
    for (
      let end = chunk.indexOf(LINE_FEED) + 1;
      end > 0;
      end = chunk.indexOf(LINE_FEED, start) + 1
    ) {
      const last = chunk.subarray(start, end);
      yield begun.length === 0 ? last : Buffer.concat([...begun, last]);
      begun = [];
      start = end;
    }
    if (start < chunk.length) begun.push(chunk.subarray(start));
  }
  if (begun.length > 0) yield Buffer.concat([...begun, Buffer.of(LINE_FEED)]);
}

export function lineOf(message: object): Buffer {
  return Buffer.from(`${JSON.stringify(message)}\n`);
}

/** Resolves when the stream can take more, so that a slow reader slows the writer down. */
export async function write(stream: Writable, line: Buffer): Promise<void> {
  if (!stream.writable) throw new Error("The pipe is closed.");
  if (!stream.write(line)) await once(stream, "drain");
}
