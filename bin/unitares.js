#!/usr/bin/env node
// The installed command. It must parse on any Node that npm runs on.
import { spawn } from "node:child_process";
import module from "node:module";
import { constants, homedir } from "node:os";
import { fileURLToPath } from "node:url";

const require = module.createRequire(import.meta.url);
const needed = require("../package.json").dependencies.node;
const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
const [neededMajor, neededMinor] = needed.split(".").map(Number);
const own = (/** @type {string} */ path) => fileURLToPath(new URL(path, import.meta.url));

if (major > neededMajor || (major === neededMajor && minor >= neededMinor)) {
  process.env.UNITARES_DASHBOARD_DIR ||= own("../dist/dashboard");
  // The default is a directory that other users can write to.
  module.enableCompileCache(
    `${process.env.XDG_CACHE_HOME || `${homedir()}/.cache`}/unitares/compiled`,
  );
  await import(new URL("../dist/main.js", import.meta.url).href);
} else {
  const node = require.resolve("node/package.json").replace(/package\.json$/, "bin/node");
  const child = spawn(node, [own("unitares.js"), ...process.argv.slice(2)], { stdio: "inherit" });
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"])) {
    process.on(signal, () => child.kill(signal));
  }
  child.on("error", () => {
    console.error(
      `unitares: this needs Node ${needed}, and its own copy is missing. Install it again without --ignore-scripts.`,
    );
    process.exit(1);
  });
  child.on("exit", (code, signal) =>
    process.exit(code ?? 128 + constants.signals[signal ?? "SIGKILL"]),
  );
}
