import { type Command, InvalidArgumentError } from "commander";
import { type ServerOptions, withServerOptions } from "../options.ts";
import { printJson } from "../output.ts";
import { ServerClient } from "../server-client.ts";

export function registerCall(program: Command): void {
  withServerOptions(program.command("call"))
    .description("call any tool as the operator, and print its reply")
    .argument("<tool>", "such as agent or history")
    .argument("[arguments...]", "name=value pairs", collect, {})
    .addHelpText(
      "after",
      "\nExample:\n  unitares call agent action=resume agent_id=<id> reason=fixed",
    )
    .action(async (tool: string, args: object, options: ServerOptions) => {
      printJson(await ServerClient.asOperator(options).call(tool, args));
    });
}

/** Values stay text: the server reads each as the type that its tool declares. */
function collect(pair: string, earlier: object): object {
  const split = pair.indexOf("=");
  if (split < 1) throw new InvalidArgumentError("Write each argument as name=value.");
  return { ...earlier, [pair.slice(0, split)]: pair.slice(split + 1) };
}
