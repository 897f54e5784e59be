import type { ServiceName } from "@unitares/contracts";
import { type EventLog, NewerFormatError } from "@unitares/event-log";
import { raiseAlarm } from "@unitares/telemetry";
import { Kysely, PostgresDialect, sql } from "kysely";
import { insertRows } from "./bulk.ts";
import { type DatabasePool, isDataError } from "./database.ts";
import type { AnyProjection, ProjectedEvent } from "./projection.ts";
import { type Checkpoint, Stretch } from "./stretch.ts";

type Database = Kysely<{ checkpoints: unknown }>;
type CheckpointRow = Checkpoint & { log: string; version: number };

/** Another projector, or a rebuild, moved the checkpoint. */
export class CheckpointMovedError extends Error {}

/** One projection's tables and checkpoints, in its service's schema. */
export class ProjectionStore {
  readonly log: EventLog;
  readonly service: ServiceName;
  readonly projection: AnyProjection;
  readonly #db: Database;
  readonly #schema: string;

  constructor(log: EventLog, pool: DatabasePool, service: ServiceName, projection: AnyProjection) {
    this.log = log;
    this.service = service;
    this.projection = projection;
    this.#db = new Kysely({ dialect: new PostgresDialect({ pool }) });
    this.#schema = schemaOf(service);
  }

  /** Makes the tables if they are missing, of an older version, or from another history. */
  async open(partition: number): Promise<Checkpoint> {
    const stored = await this.#exclusively(async (db) => {
      const rows = await this.#checkpoints(db);
      const { name, version } = this.projection;
      const newer = rows.find((row) => row.version > version);
      if (newer) throw new NewerFormatError({ type: `the ${name} projection`, v: newer.version });
      return this.#areCurrent(rows) ? rows[partition] : undefined;
    });
    const last = stored?.sequence ? await this.log.commit(partition, stored.sequence) : undefined;
    if (stored && stored.timestamp === (last?.timestamp ?? 0)) return stored;
    await this.reset({ unlessCurrent: !stored });
    return this.open(partition);
  }

  /** Empties the projection. Its projectors notice, and start again from the first commit. */
  reset({ unlessCurrent = false } = {}): Promise<void> {
    const { name, version, tables } = this.projection;
    return this.#exclusively(async (db) => {
      if (unlessCurrent && this.#areCurrent(await this.#checkpoints(db))) return;
      await sql`delete from checkpoints where projection = ${name}`.execute(db);
      for (const table of tables) {
        await sql`drop table if exists ${sql.id(this.#schema, table)} cascade`.execute(db);
      }
      await this.projection.create(db as never);
      const start = {
        projection: name,
        log: this.log.id,
        version,
        sequence: 0,
        timestamp: 0,
        now: 0,
      };
      const rows = this.log.allPartitions.map((partition) => ({ ...start, partition }));
      await insertRows(db, "checkpoints", rows);
    });
  }

  /** Rows and checkpoint move together, and only from the checkpoint that the caller last saw. */
  async advance(partition: number, stretch: Stretch): Promise<void> {
    try {
      if (stretch.fault) throw stretch.fault;
      return await this.#moveOver(partition, stretch, (db) => stretch.batch.write(db as never));
    } catch (err) {
      if (!isDataError(err)) throw err;
    }
    // A batch keeps only sums, so finding the event at fault means reading its stretch again.
    const again = new Stretch(this.projection, stretch.from);
    const events: ProjectedEvent[] = [];
    const range = { partition, from: stretch.from.sequence + 1, to: stretch.to.sequence };
    for await (const commits of this.log.read(range)) {
      for (const commit of commits) events.push(...again.add(commit));
    }
    await this.#moveOver(partition, stretch, (db) => this.#writeOrSkip(db, events));
  }

  /** Runs `read` on one consistent view of the rows and of how far they reach in each partition. */
  view<Result>(read: (db: Database, sequences: number[]) => Promise<Result>): Promise<Result> {
    const transaction = this.#db.transaction().setIsolationLevel("repeatable read");
    return transaction.setAccessMode("read only").execute(async (db) => {
      await this.#enterSchema(db);
      const rows = await this.#checkpoints(db);
      return read(db, this.#areCurrent(rows) ? rows.map(({ sequence }) => sequence) : []);
    });
  }

  /** Writes beside the projector, and never during a rebuild's reset. */
  amend(work: (db: Database) => Promise<void>): Promise<void> {
    return this.#exclusively(work);
  }

  #moveOver(
    partition: number,
    { from, to, events }: Stretch,
    write: (db: Database) => Promise<void>,
  ): Promise<void> {
    const { name, version } = this.projection;
    return this.#transact(async (db) => {
      const { numAffectedRows } = await sql`
        update checkpoints set sequence = ${to.sequence}, timestamp = ${to.timestamp}, now = ${to.now}
        where projection = ${name} and partition = ${partition} and sequence = ${from.sequence}
          and version = ${version} and log = ${this.log.id}
      `.execute(db);
      if (numAffectedRows !== 1n) throw new CheckpointMovedError();
      if (events > 0) await write(db);
    });
  }

  /** Halves a batch that fails on its data until the event at fault is alone, and leaves it out. */
  async #writeOrSkip(db: Database, events: readonly ProjectedEvent[]): Promise<void> {
    await sql`savepoint batch`.execute(db);
    try {
      const batch = this.projection.batch();
      for (const event of events) batch.add(event);
      await batch.write(db as never);
    } catch (err) {
      if (!isDataError(err)) throw err;
      await sql`rollback to savepoint batch`.execute(db);
      if (events.length === 1) {
        const context = { err, projection: this.projection.name, ...events[0]?.position };
        return raiseAlarm("event_not_projected", "An event was left out of a projection", context);
      }
      await this.#writeOrSkip(db, events.slice(0, events.length >> 1));
      await this.#writeOrSkip(db, events.slice(events.length >> 1));
    }
  }

  async #checkpoints(db: Database): Promise<CheckpointRow[]> {
    const { rows } = await sql<CheckpointRow>`
      select log, version, sequence::float8, timestamp::float8, now::float8
      from checkpoints where projection = ${this.projection.name} order by partition
    `.execute(db);
    return rows;
  }

  #areCurrent(rows: readonly CheckpointRow[]): boolean {
    const { log, projection } = this;
    const isCurrent = (row: CheckpointRow) =>
      row.log === log.id && row.version === projection.version;
    return rows.length === log.partitions && rows.every(isCurrent);
  }

  #exclusively<Result>(work: (db: Database) => Promise<Result>): Promise<Result> {
    return this.#transact(async (db) => {
      await sql`select pg_advisory_xact_lock(hashtext(${this.#schema}))`.execute(db);
      // `if not exists` would need the right to create schemas even when this one is there.
      const found = await sql`select 1 from pg_namespace where nspname = ${this.#schema}`.execute(
        db,
      );
      if (found.rows.length === 0) await sql`create schema ${sql.id(this.#schema)}`.execute(db);
      await sql`
        create table if not exists ${sql.id(this.#schema, "checkpoints")} (
          projection text, partition integer, log text not null, version integer not null,
          sequence bigint not null, timestamp bigint not null, now bigint not null,
          primary key (projection, partition)
        )
      `.execute(db);
      return work(db);
    });
  }

  #transact<Result>(work: (db: Database) => Promise<Result>): Promise<Result> {
    return this.#db.transaction().execute(async (db) => {
      await this.#enterSchema(db);
      return work(db);
    });
  }

  /** Commits need not wait for the disk: what a crash loses is read from the log again. */
  async #enterSchema(db: Database): Promise<void> {
    await sql`
      select set_config('search_path', ${`${this.#schema}, public`}, true),
             set_config('synchronous_commit', 'off', true)
    `.execute(db);
  }
}

export function schemaOf(service: ServiceName): string {
  return `unitares_${service.replaceAll("-", "_")}`;
}
