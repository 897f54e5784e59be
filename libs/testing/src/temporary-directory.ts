import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Names the directory that the suite removes when it ends. Unset outside a test run. */
export const SUITE_DIRECTORY = "UNITARES_TEST_DIRECTORY";

/** A new empty directory, removed when the suite ends or, outside one, when the process exits. */
export function temporaryDirectory(): string {
  const suite = process.env[SUITE_DIRECTORY];
  const directory = mkdtempSync(join(suite ?? tmpdir(), "unitares-"));
  if (!suite) process.once("exit", () => rmSync(directory, { recursive: true, force: true }));
  return directory;
}
