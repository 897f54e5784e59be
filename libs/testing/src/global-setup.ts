import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { obtainNatsServer } from "@unitares/local";
import { startSuitePostgres } from "./suite-postgres.ts";
import { SUITE_DIRECTORY } from "./temporary-directory.ts";
import { SUITE_POSTGRES } from "./test-database.ts";

/** Runs once before the suite. Test workers inherit the environment that it sets. */
export default async function setUpSuite(): Promise<() => Promise<void>> {
  console.log(`NATS: ${await obtainNatsServer()}`);
  const postgres = await startSuitePostgres();
  console.log(
    `Database: ${postgres ? `PostgreSQL ${postgres.description}` : "PGlite (no PostgreSQL found)"}`,
  );
  const directory = await mkdtemp(join(tmpdir(), "unitares-test-"));
  process.env[SUITE_DIRECTORY] = directory;
  if (postgres) process.env[SUITE_POSTGRES] = postgres.url;

  return async () => {
    await postgres?.stop();
    await rm(directory, { recursive: true, force: true, maxRetries: 3 });
  };
}
