// npm runs this for `npm pack` and for an install from git, on whatever Node it has.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const { npm_execpath: caller = "", npm_command: command } = process.env;

// pnpm also runs it after each install, and a checkout needs no bundle.
if (!/pnpm[^/]*$/.test(caller) || command === "pack") {
  const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
  // `CI` lets pnpm replace the node_modules that npm has just made. npm reads standard output.
  execFileSync("npx", ["-y", packageManager, "run", "bundle"], {
    env: { ...process.env, CI: "true" },
    stdio: ["ignore", 2, 2],
  });
}
