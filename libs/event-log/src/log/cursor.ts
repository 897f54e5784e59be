import type { Consumer, JetStreamClient, JetStreamManager, JsMsg } from "@nats-io/jetstream";
import { nanos } from "@nats-io/transport-node";
import type { ServiceName } from "@unitares/contracts";
import { Commit } from "./commit.ts";
import { UnavailableError } from "./errors.ts";
import { commitSubject, streamName } from "./subjects.ts";

export interface JetStream {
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

const BATCH_BYTES = 2 * 1024 * 1024;
const FEW_COMMITS = 32;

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

export function commitFrom(partition: number, message: JsMsg): Commit {
  return new Commit({
    partition,
    sequence: message.seq,
    timestamp: Number(message.timestampNanos / 1_000_000n),
    writer: message.subject.slice(message.subject.lastIndexOf(".") + 1),
    text: message.string(),
  });
}

/** Reads part of the log in order, a bounded batch at a time. It throws rather than skip. */
export async function* readRange(jetStream: JetStream, range: Range): AsyncGenerator<Commit[]> {
  const { partition, from, to, writer } = range;
  if (from > to) return;
  using cursor = await openCursor(jetStream, range);
  let last = from - 1;
  let delivered = 0;
  while (last < to) {
    const size =
      to - last <= FEW_COMMITS ? { max_messages: to - last } : { max_bytes: BATCH_BYTES };
    const commits: Commit[] = [];
    for await (const message of await cursor.fetch({ ...size, expires: 3000 })) {
      const skipped = !writer && message.seq !== last + 1;
      if (skipped || message.info.deliverySequence !== ++delivered) {
        throw new UnavailableError(`Partition ${partition} has a gap after commit ${last}`);
      }
      last = message.seq;
      commits.push(commitFrom(partition, message));
      if (last >= to) break;
    }
    if (commits.length === 0) throw new UnavailableError(`Partition ${partition} is not readable`);
    yield commits;
  }
}
