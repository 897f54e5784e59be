import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join, relative } from "node:path";
import { promisify } from "node:util";

export const PACKAGE = join(import.meta.dirname, "..");
/** Where a checkout keeps the built files. */
export const BUILT_DASHBOARD = join(PACKAGE, "dist");
export const STAMP = ".sources-sha256";

export function hashSources(): string {
  const app = readdirSync(join(PACKAGE, "src"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(PACKAGE, join(entry.parentPath, entry.name)));
  const digest = createHash("sha256");
  for (const path of ["index.html", "package.json", "vite.config.ts", ...app.sort()]) {
    digest.update(`${path}\0`).update(readFileSync(join(PACKAGE, path)));
  }
  return digest.digest("hex");
}

export function isBuiltFrom(sources: string): boolean {
  const stamp = join(BUILT_DASHBOARD, STAMP);
  return (
    existsSync(join(BUILT_DASHBOARD, "index.html")) &&
    existsSync(stamp) &&
    readFileSync(stamp, "utf8") === sources
  );
}

/** Builds only if the sources have changed, and in another process, so the server never holds Vite. */
export async function buildDashboard(signal?: AbortSignal): Promise<void> {
  if (isBuiltFrom(hashSources())) return;
  // The server holds a request for the page until there is one, rather than send a stale one.
  rmSync(join(BUILT_DASHBOARD, "index.html"), { force: true });
  await promisify(execFile)(process.execPath, [join(PACKAGE, "build", "main.ts")], { signal });
}
