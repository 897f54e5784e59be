import {
  type DataOf,
  DiscoveryChanged,
  DiscoveryLinked,
  DiscoveryStored,
  positionId,
} from "@unitares/contracts";
import {
  defineProjection,
  insertRows,
  isEvent,
  type ProjectedEvent,
  recordset,
} from "@unitares/projections";
import { sql } from "kysely";
import { reindex } from "../search/indexing.ts";
import {
  createTables,
  type Database,
  type DiscoveryRow,
  type LinkRow,
  type RevisionRow,
  type Tables,
} from "./tables.ts";

type Stored = ProjectedEvent<DataOf<typeof DiscoveryStored>>;
type Changed = ProjectedEvent<DataOf<typeof DiscoveryChanged>>;

/** Indexing runs on the event loop that check-ins may share, so it goes in short stretches. */
const STRETCH = 100;

export const library = defineProjection<Tables>({
  name: "discoveries",
  version: 3,
  tables: [
    "discoveries",
    "revisions",
    "links",
    "documents",
    "postings",
    "terms",
    "embedded",
    "embeddings",
  ],
  reads: [DiscoveryStored, DiscoveryChanged, DiscoveryLinked],
  create: createTables,

  async apply(db, events) {
    // Partitions share the rows of `terms`. Taking turns keeps them from deadlocking there.
    await sql`lock table terms in share row exclusive mode`.execute(db);
    for (let start = 0; start < events.length; start += STRETCH) {
      await applyStretch(db, events.slice(start, start + STRETCH));
    }
  },
});

async function applyStretch(db: Database, events: readonly ProjectedEvent[]): Promise<void> {
  const changes = events.filter((event) => isEvent(event, DiscoveryChanged));
  const before = await db
    .selectFrom("discoveries")
    .selectAll()
    .where("id", "=", sql<string>`any(${changes.map(({ key }) => key)})`)
    .execute();
  const rows = new Map(before.map((row) => [row.id, row]));
  for (const event of events) {
    const row = rows.get(event.key);
    if (isEvent(event, DiscoveryStored)) rows.set(event.key, firstRow(event));
    if (isEvent(event, DiscoveryChanged) && row) rows.set(event.key, changedRow(row, event));
  }
  const after = [...rows.values()];
  await insertRows(db, "discoveries", after, ["id"]);
  await insertRows(db, "revisions", changes.map(revisionRow));
  await sql`
    insert into links select * from ${recordset("links", events.flatMap(linkRows))}
    on conflict do nothing
  `.execute(db);
  await reindex(db, before, after);
  const due = after.map(({ id, revision }) => ({ id, revision, model: "" }));
  await insertRows(db, "embedded", due, ["id"]);
}

function firstRow({ key, data, at, position }: Stored): DiscoveryRow {
  return {
    id: key,
    summary: data.summary,
    details: data.details ?? null,
    type: data.type,
    severity: data.severity ?? null,
    status: "open",
    tags: data.tags,
    files: data.files ?? [],
    author: data.author,
    superseded_by: null,
    event: positionId("e", position),
    revision: 1,
    created_at: at,
    updated_at: at,
  };
}

function changedRow(row: DiscoveryRow, { data, at }: Changed): DiscoveryRow {
  const { content, status, revision, supersededBy = row.superseded_by } = data;
  const superseded_by = status === "superseded" ? supersededBy : null;
  return { ...row, ...content, status, revision, superseded_by, updated_at: at };
}

function revisionRow({ key, data, at }: Changed): RevisionRow {
  const { revision, author, status, content, note = null } = data;
  return { id: key, revision, at, author, status, changed: Object.keys(content), note };
}

function linkRows(event: ProjectedEvent): LinkRow[] {
  const { key } = event;
  if (isEvent(event, DiscoveryStored) || isEvent(event, DiscoveryLinked)) {
    const { data } = event;
    const links = "links" in data ? data.links : [data];
    const author = data.author.id;
    return links.map(({ to, relation }) => ({ source: key, target: to, relation, author }));
  }
  if (!isEvent(event, DiscoveryChanged)) return [];
  const { supersededBy: source, author } = event.data;
  return source ? [{ source, target: key, relation: "supersedes", author: author.id }] : [];
}
