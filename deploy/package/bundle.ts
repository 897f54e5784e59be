// Builds dist/, which is what the npm package runs: Node strips no types inside node_modules.
import { execFile } from "node:child_process";
import { copyFile, cp, readFile, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { licenceNotices } from "./licences.ts";

const ROOT = resolve(import.meta.dirname, "../..");
const DIST = join(ROOT, "dist");
const DASHBOARD = join(ROOT, "services/dashboard");
const NEIGHBOUR = /new URL\(\s*"(\.[^"]+)",\s*import\.meta\.url,?\s*\)/g;

const entries = new Set([join(ROOT, "libs/cli/src/main.ts")]);
const assets = new Set<string>();
const nameInDist = (path: string) => basename(path).replace(/\.ts$/, ".js");

/** A file that a source names by its own URL goes into dist too: TypeScript as a worker's entry. */
const neighbours: Plugin = {
  name: "neighbours",
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const contents = (await readFile(path, "utf8")).replace(NEIGHBOUR, (_, named: string) => {
        (named.endsWith(".ts") ? entries : assets).add(resolve(dirname(path), named));
        return `new URL("./${nameInDist(named)}", import.meta.url)`;
      });
      return { contents, loader: "ts" };
    });
  },
};

const options = {
  absWorkingDir: ROOT,
  outdir: DIST,
  entryNames: "[name]",
  bundle: true,
  // Each command's lazy imports stay lazy.
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node24",
  metafile: true,
  // PGlite finds its WebAssembly and extensions beside its own files.
  external: ["@electric-sql/*", "pg-native"],
  // Its main entry hides its imports from a bundler.
  alias: {
    "jsonc-parser": join(ROOT, "libs/claude-code/node_modules/jsonc-parser/lib/esm/main.js"),
  },
  // CommonJS dependencies expect these, and the banner's `require`.
  define: { __filename: "import.meta.filename", __dirname: "import.meta.dirname" },
  banner: {
    js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);',
  },
  plugins: [neighbours],
} satisfies BuildOptions;

/** Workers are found while bundling, so it goes round until no new one turns up. */
async function bundle(): Promise<string[]> {
  const entryPoints = [...entries];
  await rm(DIST, { recursive: true, force: true });
  const { metafile } = await build({ ...options, entryPoints });
  return entries.size > entryPoints.length ? bundle() : Object.keys(metafile.inputs);
}

const [inputs] = await Promise.all([
  bundle(),
  promisify(execFile)(process.execPath, [join(DASHBOARD, "build/main.ts")]),
]);
const files = [...entries, ...assets];
if (new Set(files.map(nameInDist)).size < files.length)
  throw new Error(`Two of these have one name: ${files.join(", ")}`);
for (const asset of assets) await copyFile(asset, join(DIST, nameInDist(asset)));
await cp(join(DASHBOARD, "dist"), join(DIST, "dashboard"), { recursive: true });
await writeFile(
  join(DIST, "THIRD-PARTY-LICENSES.txt"),
  licenceNotices(inputs.map((input) => join(ROOT, input))),
);
