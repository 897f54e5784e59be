import { type EventLog, streamName } from "@unitares/event-log";
import { isHash } from "@unitares/merkle";
import { z } from "zod";
import { type Span, TILE_SPANS } from "./span.ts";

/** Checkpoints and tiles, outside the log that they cover. Each subject keeps its latest message. */
export const AUDIT_STREAM = "UNITARES_AUDIT";

/** Makes the stream unless it is there. In a cluster only `migrate` has the right to. */
export async function createAuditStream({ jetStream: { manager } }: EventLog): Promise<void> {
  if (await manager.streams.info(AUDIT_STREAM).catch(() => undefined)) return;
  const { config } = await manager.streams.info(streamName(0));
  await manager.streams.add({
    name: AUDIT_STREAM,
    subjects: ["unitares.audit.>"],
    storage: "file",
    num_replicas: config.num_replicas,
    max_msgs_per_subject: 1,
    deny_delete: true,
    deny_purge: true,
  });
}

const offset = z.tuple([z.int().min(1), z.int().min(0)]);
const span = z.object({
  root: z.string().refine(isHash),
  first: offset,
  last: offset,
  since: z.number(),
  until: z.number(),
  types: z.hex().min(1),
});
const tile = z.array(span).length(TILE_SPANS);
const progress = z.object({
  edge: z.array(z.array(span).max(TILE_SPANS - 1)),
  patrolled: z.int().min(0),
});

export interface Progress {
  /** The unfinished tile of each tier, from the blocks up. It is all that a restart needs. */
  readonly edge: readonly (readonly Span[])[];
  /** The next block to be compared with the log. */
  readonly patrolled: number;
}

export const NO_PROGRESS: Progress = { edge: [], patrolled: 0 };

/** One partition's part of the stream. What is damaged reads as absent, for the log can replace it. */
export class TreeStore {
  readonly #log: EventLog;
  readonly #prefix: string;
  #revision = 0;

  constructor(log: EventLog, partition: number) {
    this.#log = log;
    this.#prefix = `unitares.audit.${partition}`;
  }

  async checkpoint(): Promise<string | undefined> {
    const message = await this.#get("checkpoint");
    this.#revision = message?.seq ?? 0;
    return message?.string();
  }

  /** Fails if another replica has saved one since `checkpoint` was read. */
  async saveCheckpoint(note: string): Promise<void> {
    const { client } = this.#log.jetStream;
    const expect = { lastSubjectSequence: this.#revision };
    const saved = await client.publish(`${this.#prefix}.checkpoint`, Buffer.from(note), { expect });
    this.#revision = saved.seq;
  }

  async progress(): Promise<Progress> {
    return (await this.#read("progress", progress)) ?? NO_PROGRESS;
  }

  saveProgress(value: Progress): Promise<void> {
    return this.#write("progress", value);
  }

  tile(tier: number, index: number): Promise<Span[] | undefined> {
    return this.#read(`tile.${tier}.${index}`, tile);
  }

  saveTile(tier: number, index: number, spans: readonly Span[]): Promise<void> {
    return this.#write(`tile.${tier}.${index}`, spans);
  }

  /** The sizes of the latest anchors that were handed out. */
  async anchored(): Promise<number[]> {
    return (await this.#read("anchored", z.array(z.int().min(0)))) ?? [];
  }

  saveAnchored(sizes: readonly number[]): Promise<void> {
    return this.#write("anchored", sizes);
  }

  #get(name: string) {
    const last_by_subj = `${this.#prefix}.${name}`;
    return this.#log.jetStream.manager.streams.getMessage(AUDIT_STREAM, { last_by_subj });
  }

  async #read<Value>(name: string, schema: z.ZodType<Value>): Promise<Value | undefined> {
    const message = await this.#get(name);
    try {
      return schema.parse(message?.json());
    } catch {
      return undefined;
    }
  }

  async #write(name: string, value: unknown): Promise<void> {
    const body = Buffer.from(JSON.stringify(value));
    await this.#log.jetStream.client.publish(`${this.#prefix}.${name}`, body);
  }
}
