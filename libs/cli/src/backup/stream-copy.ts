import { createHash, randomUUID } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import type { NatsConnection } from "@unitares/event-log";
import { inboxPrefix } from "../cluster/nats-accounts.ts";
import type { SavedStream } from "./manifest.ts";
import { withoutIndex } from "./without-index.ts";

/*
 * JetStream's snapshot and restore calls, which its JavaScript client does not offer. They are the
 * only way to copy a stream with its sequences and timestamps.
 */
const CHUNK_BYTES = 128 * 1024;
const SILENCE_MS = 30_000;
/** The server answers the last chunk only when it has unpacked and opened the whole stream. */
const UNPACKING_MS = 3_600_000;

async function call<Reply>(
  nats: NatsConnection,
  subject: string,
  body: string | Uint8Array,
  timeout = SILENCE_MS,
): Promise<Reply> {
  const message = await nats.request(subject, body, { timeout });
  const text = message.string();
  if (text.startsWith("-ERR")) throw new Error(text);
  const reply = JSON.parse(text || "{}") as Reply & { error?: { description: string } };
  if (reply.error) throw new Error(reply.error.description);
  return reply;
}

/** Writers carry on meanwhile. The file holds at least the messages that `state` counts. */
export async function downloadStream(
  nats: NatsConnection,
  name: string,
  path: string,
  onBytes: (bytes: number) => void,
): Promise<SavedStream & { digest: string }> {
  const inbox = `${inboxPrefix("backup")}.${randomUUID()}`;
  const chunks = nats.subscribe(inbox);
  using silence = setTimeout(() => chunks.unsubscribe(), SILENCE_MS);
  const digest = createHash("sha256");
  let bytes = 0;

  async function* receive() {
    for await (const chunk of chunks) {
      if (chunk.data.length === 0) {
        if ((chunk.headers?.code ?? 0) < 300) return;
        throw new Error(`NATS gave up: ${chunk.headers?.description}`);
      }
      digest.update(chunk.data);
      bytes += chunk.data.length;
      onBytes(chunk.data.length);
      yield chunk.data;
      // The server keeps only a few chunks unacknowledged, so the disk sets the pace.
      chunk.respond();
      silence.refresh();
    }
    throw new Error("NATS stopped sending before the end");
  }

  try {
    const request = { deliver_subject: inbox, no_consumers: true, chunk_size: CHUNK_BYTES };
    const subject = `$JS.API.STREAM.SNAPSHOT.${name}`;
    const { config, state } = await call<SavedStream>(nats, subject, JSON.stringify(request));
    await pipeline(receive, createWriteStream(path, { flags: "wx", mode: 0o600, flush: true }));
    return { config, state, bytes, digest: digest.digest("hex") };
  } catch (cause) {
    throw new Error(`The stream ${name} could not be copied.`, { cause });
  } finally {
    chunks.unsubscribe();
  }
}

/** The server refuses a name that is taken, so this can never replace a stream. */
export async function uploadStream(
  nats: NatsConnection,
  { config, state }: Pick<SavedStream, "config" | "state">,
  path: string,
  onBytes: (bytes: number) => void,
): Promise<void> {
  try {
    const { deliver_subject: subject } = await call<{ deliver_subject: string }>(
      nats,
      `$JS.API.STREAM.RESTORE.${config.name}`,
      JSON.stringify({ config, state }),
    );
    for await (const frame of withoutIndex(createReadStream(path, { highWaterMark: 2 ** 20 }))) {
      for (let start = 0; start < frame.length; start += CHUNK_BYTES) {
        await call(nats, subject, frame.subarray(start, start + CHUNK_BYTES));
      }
      onBytes(frame.length);
    }
    await call(nats, subject, "", UNPACKING_MS);
  } catch (cause) {
    throw new Error(`The stream ${config.name} could not be restored.`, { cause });
  }
}
