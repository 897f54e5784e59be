#!/usr/bin/env node
import { enableCompileCache } from "node:module";
import { join } from "node:path";
import { explainFailure } from "./failure.ts";

// A checkout then strips each file's types once, and not at every start. The package has its own cache.
enableCompileCache(join(import.meta.dirname, "../node_modules/.cache"));
const { createProgram } = await import("./program.ts");

const args = process.argv.slice(2);
if (["start", "unitares"].includes(process.env.npm_lifecycle_event ?? "")) {
  // pnpm runs scripts from the project's root, and passes on the `--` that npm users type.
  process.chdir(process.env.INIT_CWD ?? ".");
  const habit = args.indexOf("--");
  if (habit === 0 || (habit === 1 && args[0] === "start")) args.splice(habit, 1);
}

// `unitares ... | head` closes the pipe early, and that is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  await createProgram().parseAsync(args, { from: "user" });
} catch (error) {
  console.error(`unitares: ${explainFailure(error)}`);
  process.exit(1);
}
