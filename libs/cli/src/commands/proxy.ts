import { resolve } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { type ServerOptions, wholeNumber, withServerOptions } from "../options.ts";
import { agentAccess } from "../server-client.ts";

interface Options extends ServerOptions {
  readonly name?: string;
  readonly workflow?: string;
  readonly workspace?: string;
  readonly harmless?: string[];
  readonly header?: [string, string][];
  readonly approvalWait: number;
}

export function registerProxy(program: Command): void {
  withServerOptions(program.command("proxy"))
    .description("gate and record an MCP server's tool calls")
    .usage("[options] -- <command or URL>")
    .argument("<server...>", "the MCP server's command with its arguments, or its URL")
    .option("--name <name>", "the agent's name")
    .option("--workflow <id>", "lets an operator halt these agents together")
    .option("--workspace <directory>", "where file tools may write (default: this directory)")
    .option(
      "--harmless <tools>",
      "tools, with commas between, whose changes are local and can be undone",
      names,
    )
    .option("--header <name: value>", "a header for a server at a URL; may be repeated", header)
    .option(
      "--approval-wait <seconds>",
      "how long a held call waits for a person",
      wholeNumber(0, 86_400),
      45,
    )
    .addHelpText("after", "\nExample:\n  unitares proxy --name notes -- node notes-server.js")
    .action(async (server: [string, ...string[]], options: Options) => {
      const { runProxy } = await import("../proxy/run-proxy.ts");
      const code = await runProxy({
        ...agentAccess(options),
        server,
        headers: options.header ?? [],
        name: options.name,
        workflowId: options.workflow,
        workspace: resolve(options.workspace ?? "."),
        harmless: options.harmless ?? [],
        approvalWaitMs: 1000 * options.approvalWait,
      });
      process.exit(code);
    });
}

function names(list: string, earlier: string[] = []): string[] {
  return [...earlier, ...list.split(",").map((name) => name.trim())];
}

function header(text: string, earlier: [string, string][] = []): [string, string][] {
  const [, name, value] = /^\s*([\w-]+)\s*:\s*([ -~]*?)\s*$/.exec(text) ?? [];
  if (!name || value === undefined) throw new InvalidArgumentError('Write it as "Name: value".');
  // A secret on the command line could be read by anyone who lists processes.
  const filledIn = value.replace(/\$\{(\w+)\}/g, (_, variable: string) => {
    const given = process.env[variable]?.trim();
    if (!given) throw new InvalidArgumentError(`${variable} is not set.`);
    return given;
  });
  return [...earlier, [name, filledIn]];
}
