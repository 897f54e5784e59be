import type { Decided, GateStanding } from "@unitares/contracts";
import type { Command } from "commander";
import { type ServerOptions, withServerOptions } from "../options.ts";
import { printable, printJson, printTable } from "../output.ts";
import { ServerClient } from "../server-client.ts";

type Inspection = GateStanding & {
  agent_id: string;
  state: { status: string; history_size: number; risk_score: number | null; pause_reason?: string };
};

export function registerInspect(program: Command): void {
  withServerOptions(program.command("inspect"))
    .description("show an agent's standing, trust, suspension and held actions")
    .argument("<agent>", "an agent_id")
    .option("--at <time>", "show its state as it was at this time")
    .option("--bundle <directory>", "with --at, read an export and not the server")
    .action(async (agent: string, options: ServerOptions & { at?: string; bundle?: string }) => {
      if (options.at === undefined && !options.bundle) return inspect(agent, options);
      await (await import("../replay/actions.ts")).inspectAt(agent, options.at ?? "", options);
    });
}

async function inspect(agent: string, options: ServerOptions): Promise<void> {
  const client = ServerClient.asOperator(options);
  const found = await client.call<Inspection>("gate_admin", {
    action: "inspect",
    agent_id: agent,
  });
  if (options.json) return printJson(found);
  const { agent_id, state, interrupts, pending_approvals } = found;
  const [stop] = interrupts;
  const rows = {
    Agent: `${found.name ?? "unnamed"} ${agent_id}`,
    Zone: `${found.zone}${found.mode === "observe" ? " (observe mode)" : ""}`,
    Status: stop ? (stop.scope === "agent" ? "suspended" : "halted with the fleet") : state.status,
    Because: state.pause_reason,
    "Check-ins": `${state.history_size}${state.risk_score === null ? "" : `, risk ${state.risk_score}`}`,
    Actions: `${found.actions}, drift ${found.drift}, serious blocks in a row ${found.serious_in_a_row}`,
    Trust: found.trust,
    Certificate: found.certificate,
    Waiting: pending_approvals.join(", ") || undefined,
    Next: stop && `unitares reinstate ${stop.scope === "agent" ? agent_id : "--fleet"}`,
  };
  for (const [label, value] of Object.entries(rows)) {
    if (value !== undefined) console.log(`${label.padEnd(13)}${printable(value)}`);
  }
  if (found.actions > 0) await showDecisions(client, agent_id);
}

/** What a person reads before reinstating an agent. */
async function showDecisions(client: ServerClient, agent_id: string): Promise<void> {
  const { events } = await client.call<{ events: { id: string; at: string; data: Decided }[] }>(
    "history",
    { agent_id, types: ["ActionDecided"], limit: 10 },
  );
  console.log();
  printTable(
    ["EVENT", "AT", "DECISION", "WHY", "ACTION"],
    events.map(({ id, at, data: { decision, findings, type, target = "" } }) => [
      id,
      at,
      decision,
      findings?.[0]?.code,
      `${type} ${target}`.slice(0, 60),
    ]),
  );
}
