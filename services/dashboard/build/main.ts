import { mkdirSync, mkdtempDisposableSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { BUILT_DASHBOARD, hashSources, isBuiltFrom, PACKAGE, STAMP } from "./index.ts";

// Vite would otherwise follow the caller's setting, and ship React's development build.
process.env.NODE_ENV = "production";

// Built aside and then moved, since two servers may start at once from one checkout.
const sources = hashSources();
mkdirSync(join(PACKAGE, ".cache"), { recursive: true });
using scratch = mkdtempDisposableSync(join(PACKAGE, ".cache", "build-"));
const outDir = join(scratch.path, "dist");
await build({ root: PACKAGE, logLevel: "warn", build: { outDir } });
writeFileSync(join(outDir, STAMP), sources);

try {
  if (!isBuiltFrom(sources)) {
    rmSync(BUILT_DASHBOARD, { recursive: true, force: true });
    renameSync(outDir, BUILT_DASHBOARD);
  }
} catch (error) {
  if (!isBuiltFrom(sources)) throw error;
}
