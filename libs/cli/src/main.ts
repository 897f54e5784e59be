#!/usr/bin/env node
import { enableCompileCache } from "node:module";
import { join } from "node:path";
import { VERSION } from "@unitares/contracts/version";
import { Command } from "commander";
import { explainFailure } from "./failure.ts";

// A checkout then strips each file's types once, and not at every start. The package has its own cache.
enableCompileCache(join(import.meta.dirname, "../node_modules/.cache"));
const { commands } = await import("./commands/index.ts");

const program = new Command("unitares")
  .description("Runtime governance for fleets of AI agents")
  .version(VERSION)
  .showHelpAfterError("Add --help to see the usage.")
  .addHelpText(
    "after",
    `
Commands talk to the server at UNITARES_URL, or else to the one that "start" runs on the data
directory. Operators' commands send UNITARES_OPERATOR_TOKEN, or that directory's token.`,
  );
for (const register of commands) register(program);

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
  await program.parseAsync(args, { from: "user" });
} catch (error) {
  console.error(`unitares: ${explainFailure(error)}`);
  process.exit(1);
}
