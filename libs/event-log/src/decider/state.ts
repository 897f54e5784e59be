import { Shelf, type ShelvedRow } from "./shelf.ts";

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
  /** In the order of first insertion, which a snapshot keeps. Shelved rows are left out. */
  rows<Row>(table: Table<Row>): ReadonlyMap<string, Row>;
}

export type Tables = Map<string, Map<string, unknown>>;

/** The state at one moment. It must be disposed of once it has been read. */
export interface Capture extends Disposable {
  readonly tables: Tables;
  readonly shelved: Iterable<ShelvedRow[]>;
}

export class State implements ReadonlyState, Disposable {
  readonly partition: number;
  now = 0;
  readonly #tables: Tables = new Map();
  /** Only a miss in one of these tables is worth a look at the shelf. */
  readonly #shelvedTables = new Set<string>();
  #shelf: Shelf | undefined;

  constructor(partition: number) {
    this.partition = partition;
  }

  get<Row>(table: Table<Row>, key: string): Row | undefined {
    const row = this.#rows(table).get(key);
    if (row !== undefined || !this.#shelvedTables.has(table.name)) return row;
    const json = this.#shelf?.get(shelfId(table, key));
    return json === undefined ? undefined : (JSON.parse(json) as Row);
  }

  rows<Row>(table: Table<Row>): ReadonlyMap<string, Row> {
    return this.#rows(table);
  }

  set<Row>(table: Table<Row>, key: string, row: NoInfer<Row>): void {
    const rows = this.#rows(table);
    const { size } = rows;
    if (rows.set(key, row).size > size) this.#unshelve(table, key);
  }

  /** Replaces a row that exists, and does nothing otherwise. */
  update<Row>(table: Table<Row>, key: string, change: (row: Row) => NoInfer<Row>): void {
    const row = this.get(table, key);
    if (row !== undefined) this.set(table, key, change(row));
  }

  delete(table: Table<unknown>, key: string): void {
    if (!this.#rows(table).delete(key)) this.#unshelve(table, key);
  }

  /** Not for a table that has shelved rows. */
  clear(table: Table<unknown>): void {
    this.#rows(table).clear();
  }

  /** Moves a row out of memory. `get` still finds it, and `set` brings it back. */
  shelve(table: Table<unknown>, key: string): void {
    const row = this.#rows(table).get(key);
    if (row === undefined) return;
    this.putOnShelf([shelfId(table, key), JSON.stringify(row)]);
    this.#rows(table).delete(key);
  }

  /** Takes a shelved row of a capture back. */
  putOnShelf([id, json]: ShelvedRow): void {
    this.#shelf ??= new Shelf();
    this.#shelf.put(id, json);
    this.#shelvedTables.add(id.slice(0, id.indexOf(" ")));
  }

  get size(): number {
    return this.#tables.values().reduce((sum, rows) => sum + rows.size, this.#shelf?.size ?? 0);
  }

  /** A copy that later events do not touch. It is shallow, and so cheap, as rows never change. */
  capture(): Capture {
    const filled = this.#tables.entries().filter(([, rows]) => rows.size > 0);
    const shelved = this.#shelf?.capture();
    return {
      tables: new Map(filled.map(([name, rows]) => [name, new Map(rows)])),
      shelved: shelved ?? [],
      [Symbol.dispose]: () => shelved?.[Symbol.dispose](),
    };
  }

  [Symbol.dispose](): void {
    this.#shelf?.[Symbol.dispose]();
  }

  #unshelve(table: Table<unknown>, key: string): void {
    if (this.#shelvedTables.has(table.name)) this.#shelf?.remove(shelfId(table, key));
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

function shelfId({ name }: Table<unknown>, key: string): string {
  return `${name} ${key}`;
}
