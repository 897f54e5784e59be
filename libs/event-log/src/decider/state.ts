/** A named set of rows in a service's state. Rows are plain JSON and are replaced, never changed. */
export interface Table<Row> {
  readonly name: string;
  /** Never set: it carries the row's type. */
  readonly row?: Row;
}

export function defineTable<Row>(name: string): Table<Row> {
  return { name };
}

/** What deciding and reading may see of one service's state in one partition. */
export interface ReadonlyState {
  readonly partition: number;
  /** The running maximum of the log's timestamps, in milliseconds. It never goes back. */
  readonly now: number;
  get<Row>(table: Table<Row>, key: string): Row | undefined;
  /** In the order of first insertion, which a snapshot keeps. */
  rows<Row>(table: Table<Row>): ReadonlyMap<string, Row>;
}

export type Tables = Map<string, Map<string, unknown>>;

export class State implements ReadonlyState {
  readonly partition: number;
  now: number;
  readonly #tables: Tables;

  constructor(partition: number, now = 0, tables: Tables = new Map()) {
    this.partition = partition;
    this.now = now;
    this.#tables = tables;
  }

  get<Row>(table: Table<Row>, key: string): Row | undefined {
    return this.#rows(table).get(key);
  }

  rows<Row>(table: Table<Row>): ReadonlyMap<string, Row> {
    return this.#rows(table);
  }

  set<Row>(table: Table<Row>, key: string, row: NoInfer<Row>): void {
    this.#rows(table).set(key, row);
  }

  /** Replaces a row that exists, and does nothing otherwise. */
  update<Row>(table: Table<Row>, key: string, change: (row: Row) => NoInfer<Row>): void {
    const row = this.get(table, key);
    if (row !== undefined) this.set(table, key, change(row));
  }

  delete(table: Table<unknown>, key: string): void {
    this.#rows(table).delete(key);
  }

  clear(table: Table<unknown>): void {
    this.#rows(table).clear();
  }

  get size(): number {
    return this.#tables.values().reduce((sum, rows) => sum + rows.size, 0);
  }

  /** A copy that later events do not touch. It is shallow, and so cheap, as rows never change. */
  capture(): Tables {
    const filled = this.#tables.entries().filter(([, rows]) => rows.size > 0);
    return new Map(filled.map(([name, rows]) => [name, new Map(rows)]));
  }

  #rows<Row>({ name }: Table<Row>): Map<string, Row> {
    let rows = this.#tables.get(name);
    if (!rows) {
      rows = new Map();
      this.#tables.set(name, rows);
    }
    return rows as Map<string, Row>;
  }
}
