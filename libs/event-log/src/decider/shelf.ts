import { DatabaseSync } from "node:sqlite";

const PAGE_ROWS = 64;

/** The machine failed and not a rule, so nothing may be recorded about it. The owner reloads. */
export class ShelfError extends Error {}

export type ShelvedRow = [id: string, json: string];

/**
 * Rows that have left memory, in a temporary file that goes when the process does. It is only a
 * place to keep them: snapshots hold these rows too, and the log can always give them again.
 */
export class Shelf implements Disposable {
  size = 0;
  readonly #database = new DatabaseSync("");
  readonly #statements;
  /** For each capture being read: what changed rows held when it was taken. */
  readonly #captures = new Set<Map<string, string | undefined>>();

  constructor() {
    const database = this.#database;
    database.exec("pragma journal_mode = off; create table shelf (id text primary key, json text)");
    this.#statements = {
      get: database.prepare("select json from shelf where id = ?"),
      put: database.prepare("insert into shelf values (?, ?)"),
      remove: database.prepare("delete from shelf where id = ? returning json"),
      page: database.prepare("select id, json from shelf where id > ? order by id limit ?"),
    };
  }

  get(id: string): string | undefined {
    return guarded(() => this.#statements.get.get(id)?.json as string | undefined);
  }

  put(id: string, json: string): void {
    this.remove(id);
    guarded(() => this.#statements.put.run(id, json));
    this.#noteChange(id, undefined);
    this.size++;
  }

  remove(id: string): void {
    const json = guarded(() => this.#statements.remove.get(id)?.json as string | undefined);
    if (json === undefined) return;
    this.#noteChange(id, json);
    this.size--;
  }

  /** The rows as they are now, however they change while being read. One may come twice. */
  capture(): Iterable<ShelvedRow[]> & Disposable {
    const before = new Map<string, string | undefined>();
    this.#captures.add(before);
    return {
      [Symbol.iterator]: () => this.#pages(before),
      [Symbol.dispose]: () => this.#captures.delete(before),
    };
  }

  [Symbol.dispose](): void {
    this.#database[Symbol.dispose]();
  }

  *#pages(before: ReadonlyMap<string, string | undefined>): Generator<ShelvedRow[]> {
    for (let after = ""; ; ) {
      const found = this.#statements.page.all(after, PAGE_ROWS);
      const page = found.map(({ id, json }) => [id, json] as ShelvedRow);
      if (page.length === 0) break;
      after = page.at(-1)?.[0] ?? "";
      yield page.filter(([id]) => !before.has(id));
    }
    for (const [id, json] of before) if (json !== undefined) yield [[id, json]];
  }

  #noteChange(id: string, was: string | undefined): void {
    for (const before of this.#captures) if (!before.has(id)) before.set(id, was);
  }
}

function guarded<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw new ShelfError("The temporary file of archived agents failed.", { cause });
  }
}
