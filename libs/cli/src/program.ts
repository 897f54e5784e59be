import { VERSION } from "@unitares/contracts/version";
import { Command } from "commander";
import { commands } from "./commands/index.ts";

export function createProgram(): Command {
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
  return program;
}
