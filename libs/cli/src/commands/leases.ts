import type { Command } from "commander";
import { type ServerOptions, wholeNumber, withServerOptions } from "../options.ts";
import { printJson, printTable } from "../output.ts";
import { ServerClient, ToolFailure } from "../server-client.ts";

interface Reply {
  ok: boolean;
  error: string;
  reason?: string;
  detail?: string;
  total: number;
  leases: Record<string, string | number>[];
}

export function registerLeases(program: Command): void {
  const leases = program.command("leases").description("see and break leases");
  withServerOptions(leases.command("list", { isDefault: true }))
    .description("list the leases that are held, oldest first")
    .option("--prefix <text>", "only surfaces that start with this", "")
    .option("--limit <count>", "how many to list", wholeNumber(1, 500), 100)
    .action(async (options: ServerOptions & { prefix: string; limit: number }) => {
      const query = new URLSearchParams({ prefix: options.prefix, limit: String(options.limit) });
      const reply = await send(options, `/v1/lease/list?${query.toString()}`);
      if (options.json) return printJson(reply);
      const columns = ["lease_id", "holder_agent_id", "fencing_token", "expires_at", "surface_id"];
      const rows = reply.leases.map((lease) => columns.map((column) => lease[column]));
      if (rows.length > 0) printTable(["LEASE", "HOLDER", "FENCE", "EXPIRES", "SURFACE"], rows);
      console.log(`${reply.total} held.`);
    });

  withServerOptions(leases.command("release"))
    .description("take a lease away from its holder")
    .argument("<lease>")
    .action(async (lease_id: string, options: ServerOptions) => {
      const request = { method: "POST", body: JSON.stringify({ lease_id }) };
      const reply = await send(options, "/v1/lease/force-release", request);
      if (options.json) return printJson(reply);
      console.log("Released.");
    });
}

async function send(options: ServerOptions, path: string, init?: RequestInit): Promise<Reply> {
  const response = await ServerClient.asOperator(options).fetch(path, init);
  const reply = (await response.json()) as Reply;
  if (reply.ok) return reply;
  throw new ToolFailure(reply.reason ?? reply.detail ?? reply.error, reply.error);
}
