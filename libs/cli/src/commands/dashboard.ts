import type { Command } from "commander";
import { type ServerOptions, withServerOptions } from "../options.ts";
import { printJson } from "../output.ts";
import { ServerClient } from "../server-client.ts";

export function registerDashboard(program: Command): void {
  withServerOptions(program.command("dashboard"))
    .description("print a link that signs you in to the dashboard, once")
    .action(async (options: ServerOptions) => {
      const { signInLink } = await import("../dashboard.ts");
      const link = await signInLink(ServerClient.asOperator(options));
      if (options.json) return printJson(link);
      console.log(link.url);
      console.error("Open it within ten minutes. It works once.");
    });
}
