// Builds the SDK's tarball in the given directory, or the current one, and prints its path.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import manifest from "../package.json" with { type: "json" };

const SDK = join(import.meta.dirname, "..");
const ROOT = join(SDK, "../..");
const destination = resolve(process.argv[2] ?? ".");
const stage = mkdtempSync(join(tmpdir(), "unitares-sdk-"));

// In the workspace the package exports its source, which Node will not run from node_modules.
const built = (source: string, extension: string) =>
  source.replace("./src/", "./dist/").replace(/\.ts$/, extension);
const exports = Object.entries(manifest.exports).map(([path, source]) => [
  path,
  { types: built(source, ".d.ts"), default: built(source, ".js") },
]);
const { devDependencies: _, scripts: __, ...published } = manifest;

try {
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  const build = ["-p", join(SDK, "tsconfig.build.json"), "--outDir", join(stage, "dist")];
  execFileSync(process.execPath, [tsc, ...build], { stdio: ["ignore", 2, 2] });
  writeFileSync(
    join(stage, "package.json"),
    JSON.stringify({ ...published, exports: Object.fromEntries(exports) }, null, 2),
  );
  copyFileSync(join(ROOT, "LICENSE"), join(stage, "LICENSE"));
  copyFileSync(join(ROOT, "docs/sdk.md"), join(stage, "README.md"));
  mkdirSync(destination, { recursive: true });
  const pack = ["pack", "--silent", "--pack-destination", destination];
  console.log(
    join(destination, execFileSync("npm", pack, { cwd: stage, encoding: "utf8" }).trim()),
  );
} finally {
  rmSync(stage, { recursive: true, force: true });
}
