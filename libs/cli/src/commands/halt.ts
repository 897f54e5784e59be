import { type Command, Option } from "commander";
import { type ServerOptions, withServerOptions } from "../options.ts";
import { printable, printJson } from "../output.ts";
import { ServerClient } from "../server-client.ts";

type Options = ServerOptions & {
  fleet?: boolean;
  workflow?: string;
  action?: string;
  reason?: string;
  severity?: string;
};

export function registerHalt(program: Command): void {
  const control = (action: string, outcome: string) =>
    withServerOptions(program.command(action))
      .argument("[agent]", "an agent_id; its subagents are included")
      .option("--fleet", "every agent")
      .option("--workflow <id>", "every action that names this workflow_id")
      .option("--action <id>", "the action with this action_id")
      .option("--reason <text>", "why, for the record and for the agents")
      .action(async (agent: string | undefined, options: Options) => {
        const { scope, target } = subjectOf(agent, options);
        const { reason, severity } = options;
        const reply = await ServerClient.asOperator(options).call("gate_admin", {
          action,
          scope,
          target,
          reason,
          severity,
        });
        if (options.json) return printJson(reply);
        // An agent may have been named by its secret, so the server's name for it is shown.
        const named = typeof reply.target === "string" ? ` ${reply.target}` : "";
        console.log(printable(`The ${scope}${named} is ${outcome}.`));
      });
  control("halt", 'halted until "unitares reinstate"')
    .description("stop an agent, a workflow, one action or the whole fleet")
    .addOption(
      new Option("--severity <level>", "shown to the agents").choices([
        "LOW",
        "MEDIUM",
        "HIGH",
        "CRITICAL",
      ]),
    );
  control("reinstate", "reinstated").description("end a suspension or a halt");
}

function subjectOf(agent: string | undefined, { fleet, workflow, action }: Options) {
  const given = Object.entries({ agent, fleet, workflow, action }).filter(
    ([, value]) => value !== undefined,
  );
  const [only, ...more] = given;
  if (!only || more.length > 0)
    throw new Error("Name exactly one of: an agent, --fleet, --workflow, --action.");
  const [scope, target] = only;
  return { scope, target: typeof target === "string" ? target : undefined };
}
