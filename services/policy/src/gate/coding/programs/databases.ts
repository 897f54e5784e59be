import { isUnresolved } from "../text.ts";
import { optionsOf, type Program, type Programs } from "./program.ts";

export const DESTRUCTIVE_QUERY =
  /\b(?:drop\s+(?:table|database|schema|index|view|user|role|column|keyspace|owned|trigger|function|sequence|materialized|extension)|alter\s+table\s+\S{1,200}\s+drop|pg_terminate_backend|truncate\s+["`\w]|delete\s+from|flush(?:all|db)\b|drop(?:Database|_all)?\s*\(|deleteMany\s*\()/i;

/** Against a server, any change is held: the gate cannot tell a scratch database from a live one. */
const CHANGES =
  /\b(?:drop|alter|update|insert|delete|grant|revoke|create|replace|merge|copy|call|do|del|unlink|set|shutdown|config|eval|remove|source)\b|\b(?:update|insert|delete)(?:One|Many)|\\(?:i|gexec|o)\b/i;

const client: Program = (run) => {
  const isLocalFile = /^(?:sqlite|duckdb)/.test(run.name);
  const options = optionsOf(
    run.args.filter((arg) => !/^-p./.test(arg)),
    "-f --file -init",
  );
  const named = options.operands.filter((operand) => /\.(?:js|sql)$/.test(operand));
  const scripts = [...options.values("-f --file -init"), ...named].map(
    (path) => run.contentOf(path)?.text,
  );
  const attached = run.args.map((arg) => arg.replace(/^-[ce](?=\w)/, ""));
  const queries = attached.filter((arg) => !/^-{1,2}[\w-]+$|^-p|^--password|:\/\//.test(arg));
  const text = [...queries, run.stdin.text, ...scripts]
    .join("\n")
    .replace(/\/\*.{0,200}?\*\/|(?<=\b(?:drop|truncate|delete)\s{0,9})--[^\n]{0,200}/gis, " ");
  if (isLocalFile)
    run.touch(
      "write",
      options.operands.slice(0, 1).filter((path) => path !== ":memory:"),
    );
  if (DESTRUCTIVE_QUERY.test(text)) run.hold("DATABASE", "drops or empties data");
  else if (!isLocalFile && CHANGES.test(text.replace(/'[^']*'/g, "")))
    run.hold("DATABASE", "changes a database server");
  else if (
    scripts.includes(undefined) ||
    isUnresolved(text) ||
    /\\!|(?:^|\s)(?:\.(?:shell|system|read|output|once)|system)\s/.test(text)
  ) {
    run.hold("UNRESOLVED", "runs statements that the gate cannot see");
  }
};

export const databases: Programs = {
  "psql pgcli mysql mariadb sqlite duckdb mongo mongosh redis-cli valkey-cli clickhouse-client cqlsh sqlcmd snowsql":
    client,
  "dropdb dropuser pg_restore mongorestore mysqladmin pg_dropcluster": (run) =>
    run.hold("DATABASE", "drops or replaces data"),
  "prisma alembic flyway liquibase knex sequelize supabase dbmate": (run) => {
    if (
      run.args.some((arg) =>
        /(?:^|[:-])(?:reset|drop|downgrade|clean|rollback|undo|deploy|push)(?:$|[:A-Z-])/.test(arg),
      )
    ) {
      run.hold("DATABASE", "resets or migrates a database");
    }
  },
};
