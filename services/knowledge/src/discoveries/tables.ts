import type {
  DiscoveryAuthor,
  DiscoverySeverity,
  DiscoveryStatus,
  DiscoveryType,
  LinkRelation,
} from "@unitares/contracts";
import { type Kysely, sql } from "kysely";

export interface DiscoveryRow {
  id: string;
  summary: string;
  details: string | null;
  type: DiscoveryType;
  severity: DiscoverySeverity | null;
  status: DiscoveryStatus;
  tags: string[];
  files: string[];
  author: DiscoveryAuthor;
  superseded_by: string | null;
  event: string;
  revision: number;
  created_at: number;
  updated_at: number;
}

export interface RevisionRow {
  id: string;
  revision: number;
  at: number;
  author: DiscoveryAuthor;
  status: DiscoveryStatus;
  changed: string[];
  note: string | null;
}

export interface LinkRow {
  source: string;
  target: string;
  relation: LinkRelation;
  author: string;
}

export interface Tables {
  discoveries: DiscoveryRow;
  revisions: RevisionRow;
  links: LinkRow;
  documents: { id: string; lexemes: string; brevity: number; at: number };
  postings: { term: string; retired: boolean; impact: number; at: number; id: string };
  /** Which model last embedded each discovery. It is empty while the text awaits one. */
  embedded: { id: string; revision: number; model: string };
  terms: { term: string; documents: number };
}

export type Database = Kysely<Tables>;

// Times are milliseconds in a float8, which holds them exactly and which `pg` gives as a number.
const definitions = [
  sql`create table discoveries (
    id text collate "C" primary key, summary text not null, details text, type text not null,
    severity text, status text not null, tags text[] not null, files text[] not null,
    author jsonb not null, superseded_by text, event text not null, revision integer not null,
    created_at float8 not null, updated_at float8 not null
  )`,
  sql`create index on discoveries (updated_at)`,
  sql`create table revisions (
    id text collate "C", revision integer, at float8 not null, author jsonb not null,
    status text not null, changed text[] not null, note text, primary key (id, revision)
  )`,
  sql`create table links (
    source text collate "C", target text collate "C", relation text, author text not null,
    primary key (source, target, relation)
  )`,
  sql`create index on links (target, source, relation)`,
  sql`create table documents (
    id text collate "C" primary key, at float8 not null, brevity real not null,
    lexemes tsvector not null
  )`,
  sql`create index on documents (at, id)`,
  // Every GIN scan reads the whole pending list, so it is kept short.
  sql`create index on documents using gin (lexemes) with (gin_pending_list_limit = 128)`,
  sql`create table postings (
    at float8, impact smallint, retired boolean, term text collate "C", id text collate "C",
    primary key (term, retired, impact, at, id)
  )`,
  sql`create table embedded (
    id text collate "C" primary key, revision integer not null, model text collate "C" not null
  )`,
  sql`create index on embedded (model)`,
  sql`create table terms (term text collate "C" primary key, documents integer not null)
    with (fillfactor = 70)`,
];

export async function createTables(db: Database): Promise<void> {
  for (const definition of definitions) await definition.execute(db);
}
