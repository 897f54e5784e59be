import { setTimeout as sleep } from "node:timers/promises";
import type {
  Consumer,
  ConsumerInfo,
  JetStreamClient,
  JetStreamManager,
  JsMsg,
} from "@nats-io/jetstream";
import { type Msg, type NatsConnection, NoRespondersError, nanos } from "@nats-io/transport-node";
import type { ServiceName } from "@unitares/contracts";
import { Commit, type SealedEvent } from "./commit.ts";
import { LogUnreachableError, UnavailableError } from "./errors.ts";
import { commitSubject, streamName } from "./subjects.ts";

export interface JetStream {
  readonly nats: NatsConnection;
  readonly client: JetStreamClient;
  readonly manager: JetStreamManager;
}

export interface Range {
  readonly partition: number;
  readonly from: number;
  /** Inclusive, and already in the log. With `writer`, it must be one of that writer's commits. */
  readonly to: number;
  readonly writer?: ServiceName;
}

type Stored = Pick<JsMsg, "subject" | "seq" | "timestampNanos" | "string">;
type Delivery = Stored & { readonly delivery: number };

const BATCH_BYTES = 2 * 1024 * 1024;
const BATCH_COMMITS = 4096;
const PULL_MS = 5000;
const LONGEST_HEARING_MS = 320;

/** A throwaway consumer with no acknowledgements: readers keep their own positions. */
export async function openCursor(
  { client, manager }: JetStream,
  { partition, from, writer }: Omit<Range, "to">,
): Promise<Consumer & Disposable> {
  const info = await manager.consumers.add(streamName(partition), {
    deliver_policy: "by_start_sequence",
    opt_start_seq: from,
    filter_subject: writer && commitSubject(partition, writer),
    ack_policy: "none",
    mem_storage: true,
    num_replicas: 1,
    inactive_threshold: nanos(60_000),
  });
  const consumer = client.consumers.getConsumerFromInfo(info);
  // If the delete is lost, the server drops the idle consumer itself.
  return Object.assign(consumer, {
    [Symbol.dispose]: () => void consumer.delete().catch(() => {}),
  });
}

/** A commit that this process is appending, kept so that it need not be parsed when it comes back. */
export interface Sent {
  readonly text: string;
  readonly bytes: Buffer;
  readonly events: readonly SealedEvent[];
}

export function commitFrom(partition: number, message: Stored, sent?: Sent): Commit {
  const stored = {
    partition,
    sequence: message.seq,
    timestamp: Number(message.timestampNanos / 1_000_000n),
    writer: message.subject.slice(message.subject.lastIndexOf(".") + 1),
    text: sent?.text ?? message.string(),
  };
  return new Commit(stored, sent?.events);
}

/** Reads part of the log in order, a bounded batch at a time. It throws rather than skip. */
export async function* readRange(jetStream: JetStream, range: Range): AsyncGenerator<Commit[]> {
  const { partition, from, to, writer } = range;
  if (from > to) return;
  const unreadable = (cause?: unknown): never => {
    throw new LogUnreachableError(partition, cause);
  };
  using cursor = await openCursor(jetStream, range).catch(unreadable);
  let last = from - 1;
  let delivered = 0;
  while (last < to) {
    const consumer = await cursor.info(true);
    const messages = await onceHeard(() => pull(jetStream.nats, consumer, to - last)).catch(
      unreadable,
    );
    const commits: Commit[] = [];
    for (const message of messages) {
      const skipped = !writer && message.seq !== last + 1;
      if (skipped || message.delivery !== ++delivered) {
        throw new UnavailableError(`Partition ${partition} has a gap after commit ${last}.`);
      }
      last = message.seq;
      if (last > to) break;
      commits.push(commitFrom(partition, message));
    }
    if (messages.length === 0) unreadable();
    yield commits;
  }
}

/** In a cluster, word that a consumer exists can outrun word of where it listens. */
async function onceHeard<Reply>(request: () => Promise<Reply>): Promise<Reply> {
  for (let wait = 5; ; wait *= 2) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof NoRespondersError) || wait > LONGEST_HEARING_MS) throw error;
      await sleep(wait);
    }
  }
}

/** The client's own `fetch` cannot bound both count and bytes, and drops a batch that fills up. */
async function pull(
  nats: NatsConnection,
  consumer: ConsumerInfo,
  most: number,
): Promise<Delivery[]> {
  const batch = Math.min(most, BATCH_COMMITS);
  const replies = await nats.requestMany(
    `$JS.API.CONSUMER.MSG.NEXT.${consumer.stream_name}.${consumer.name}`,
    JSON.stringify({ batch, max_bytes: BATCH_BYTES, no_wait: true }),
    { noMux: true, strategy: "timer", maxWait: PULL_MS },
  );
  const deliveries: Delivery[] = [];
  for await (const reply of replies) {
    // A status, which has no reply subject, ends the batch.
    if (!reply.reply || deliveries.push(deliveryOf(reply)) === batch) break;
  }
  return deliveries;
}

/** The reply subject is `$JS.ACK.[domain.account.]stream.consumer.count.sequence.delivery.time...`. */
function deliveryOf(message: Msg): Delivery {
  const tokens = message.reply?.split(".") ?? [];
  const [sequence, delivery, time = "0"] = tokens.slice(tokens.length === 9 ? 5 : 7);
  return {
    subject: message.subject,
    seq: Number(sequence),
    delivery: Number(delivery),
    timestampNanos: BigInt(time),
    string: () => message.string(),
  };
}
