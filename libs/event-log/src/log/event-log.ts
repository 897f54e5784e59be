import { jetstream, jetstreamManager } from "@nats-io/jetstream";
import type { NatsConnection } from "@nats-io/transport-node";
import { partitionOf, type ServiceName } from "@unitares/contracts";
import { secondsHistogram } from "@unitares/telemetry";
import { Commit, type SealedEvent } from "./commit.ts";
import { type JetStream, type Range, readRange } from "./cursor.ts";
import { LogUnreachableError } from "./errors.ts";
import { Feed, type Pace } from "./feed.ts";
import { askHead, leaveIsolatedServers } from "./head.ts";
import { sharingRuns } from "./sharing-runs.ts";
import {
  checkServerVersion,
  createLog,
  findLog,
  type LogShape,
  type Manifest,
  UnusableLogError,
} from "./streams.ts";
import { commitSubject, streamName } from "./subjects.ts";

const API_TIMEOUT_MS = 2500;

const commitSeconds = secondsHistogram(
  "unitares_commit_seconds",
  "Time from sending a commit to its durable acknowledgement",
);

/** A fenced writer names the last commit on its subject; the front door names the commit itself. */
export type AppendCondition = { readonly after: number } | { readonly once: string };

/** The partitions of one log, over one NATS connection. */
export class EventLog implements Manifest {
  readonly id: string;
  readonly partitions: number;
  readonly nats: NatsConnection;
  readonly jetStream: JetStream;
  readonly #feeds = new Map<number, Feed>();
  readonly #heads = new Map<number, () => Promise<number>>();

  /** Opens the log. With `create`, and only if there has never been one, makes it first. */
  static async open(nats: NatsConnection, create?: LogShape): Promise<EventLog> {
    const options = { timeout: API_TIMEOUT_MS, checkAPI: false };
    const manager = await jetstreamManager(nats, options);
    checkServerVersion(nats.info?.version ?? "0", create?.replicas ?? 1);
    if (create && !(await findLog(manager))) await createLog(manager, create);
    const manifest = await findLog(manager);
    if (!manifest) throw new UnusableLogError("This NATS server holds no unitares log.");
    return new EventLog(nats, { nats, manager, client: jetstream(nats, options) }, manifest);
  }

  private constructor(nats: NatsConnection, jetStream: JetStream, manifest: Manifest) {
    this.id = manifest.id;
    this.partitions = manifest.partitions;
    this.nats = nats;
    this.jetStream = jetStream;
    if (nats.info?.cluster) void leaveIsolatedServers(jetStream, this.allPartitions);
  }

  get allPartitions(): number[] {
    return Array.from({ length: this.partitions }, (_, partition) => partition);
  }

  partitionOf(key: string): number {
    return partitionOf(key, this.partitions);
  }

  /**
   * Returns the commit's sequence once it is durable. After an error it may still have landed.
   * Given the `events` that it was encoded from, readers in this process reuse their parsing.
   */
  async append(
    partition: number,
    writer: ServiceName,
    commit: string,
    condition: AppendCondition,
    events?: readonly SealedEvent[],
  ): Promise<number> {
    const started = performance.now();
    const subject = commitSubject(partition, writer);
    const bytes = Buffer.from(commit);
    if (events) this.#feeds.get(partition)?.expect(subject, { text: commit, bytes, events });
    const { seq } = await this.jetStream.client.publish(
      subject,
      bytes,
      "once" in condition
        ? { msgID: condition.once }
        : { expect: { lastSubjectSequence: condition.after } },
    );
    commitSeconds.record((performance.now() - started) / 1000, { writer });
    return seq;
  }

  /** A sequence at or past every commit that was acknowledged before this call. */
  head(partition: number): Promise<number> {
    const head =
      this.#heads.get(partition) ?? sharingRuns(() => askHead(this.jetStream, partition));
    this.#heads.set(partition, head);
    return head();
  }

  read(range: Range): AsyncGenerator<Commit[]> {
    return readRange(this.jetStream, range);
  }

  follow(
    partition: number,
    from: number,
    signal: AbortSignal,
    pace: Pace = "after-deciders",
  ): AsyncGenerator<readonly Commit[]> {
    return this.#feed(partition).follow(from, signal, pace);
  }

  /** The newest commit that this process has heard of. It asks nobody, so it suits metrics. */
  lastHeard(partition: number): number {
    return this.#feed(partition).last;
  }

  /** One commit, by its sequence or as the last that a service wrote. */
  async commit(partition: number, which: number | ServiceName): Promise<Commit | undefined> {
    const stored = await this.jetStream.manager.streams
      .getMessage(
        streamName(partition),
        typeof which === "number"
          ? { seq: which }
          : { last_by_subj: commitSubject(partition, which) },
      )
      .catch((cause: unknown) => Promise.reject(new LogUnreachableError(partition, cause)));
    if (!stored) return undefined;
    const writer = stored.subject.slice(stored.subject.lastIndexOf(".") + 1);
    const timestamp = stored.time.getTime();
    return new Commit({
      partition,
      sequence: stored.seq,
      timestamp,
      writer,
      text: stored.string(),
    });
  }

  #feed(partition: number): Feed {
    const feed =
      this.#feeds.get(partition) ?? new Feed(this.jetStream, partition, () => this.head(partition));
    this.#feeds.set(partition, feed);
    return feed;
  }
}
