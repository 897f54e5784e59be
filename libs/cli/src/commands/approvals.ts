import type { ApprovalRecord } from "@unitares/contracts";
import type { Command } from "commander";
import { type ServerOptions, wholeNumber, withServerOptions } from "../options.ts";
import { printable, printJson, printTable } from "../output.ts";
import { ServerClient } from "../server-client.ts";

type ListOptions = ServerOptions & { all?: boolean; agent?: string; limit: number };

const SUMMARY_LENGTH = 60;

export function registerApprovals(program: Command): void {
  withServerOptions(program.command("approvals"))
    .description("list the actions that wait for a person, or show one in full")
    .argument("[approval]")
    .option("--all", "list decided ones too, newest first")
    .option("--agent <agent>", "only this agent's")
    .option("--limit <count>", "how many to list", wholeNumber(1, 200), 50)
    .action(list);

  const ruling = (action: string, outcome: string) =>
    withServerOptions(program.command(action))
      .argument("<approval>")
      .option("--reason <text>", "why, for the record and for the agent")
      .action(async (approval_id: string, options: ServerOptions & { reason?: string }) => {
        const reply = await ServerClient.asOperator(options).call("gate_admin", {
          action,
          approval_id,
          reason: options.reason,
        });
        if (options.json) return printJson(reply);
        console.log(`${approval_id} is ${outcome}.`);
      });
  ruling("approve", "approved, for one use within 10 minutes").description(
    "let a held action go ahead once",
  );
  ruling("deny", "denied").description("refuse a held action, or take back an unused approval");
}

async function list(approval_id: string | undefined, options: ListOptions): Promise<void> {
  const { all, agent, limit } = options;
  const reply = await ServerClient.asOperator(options).call<{
    total: number;
    approvals: ApprovalRecord[];
  }>("gate_admin", {
    action: "approvals",
    approval_id,
    status: all ? "all" : "pending",
    agent_id: agent,
    limit,
  });
  const { total, approvals } = reply;
  const [first] = approvals;
  if (approval_id && !first) throw new Error(`No approval has the id ${approval_id}.`);
  if (options.json) return printJson(reply);
  if (!first)
    return console.log(all ? "No action has been held." : "No action waits for a person.");
  if (approval_id) return show(first);
  printTable(
    ["APPROVAL", "STATUS", "AGENT", "EXPIRES", "HELD FOR", "ACTION"],
    approvals.map((each) => [
      each.id,
      each.status,
      each.agent_name ?? each.agent_id,
      each.expires_at,
      each.findings[0]?.code,
      summaryOf(each),
    ]),
  );
  if (total > approvals.length)
    console.log(`${approvals.length} of ${total}. Raise --limit for more.`);
  console.log('Read one in full before you rule on it: "unitares approvals <approval>".');
}

function summaryOf({
  proposal: { action_type, target_resource, action_params = {} },
}: ApprovalRecord): string {
  const subject = action_params.command ?? target_resource ?? action_params;
  const text = `${action_type} ${typeof subject === "string" ? subject : JSON.stringify(subject)}`;
  return text.length > SUMMARY_LENGTH ? `${text.slice(0, SUMMARY_LENGTH - 1)}…` : text;
}

function show(approval: ApprovalRecord): void {
  const { id, status, agent_id, agent_name, zone, findings, decided_by, reason, expires_at } =
    approval;
  const lines = [
    `${id}  ${status}${decided_by ? `, decided by ${decided_by}` : ""}  expires ${expires_at}`,
    ...(reason ? [`Reason: ${reason}`] : []),
    `Agent: ${agent_name ?? "unnamed"} ${agent_id}, in ${zone}`,
    "Held for:",
    ...findings.map(({ code, detail }) => `  ${code}: ${detail}`),
    "Proposal, with secrets masked:",
    ...JSON.stringify(approval.proposal, null, 2).split("\n"),
  ];
  console.log(lines.map(printable).join("\n"));
}
