import type { Command } from "commander";
import { type ServerOptions, wholeNumber, withServerOptions } from "../options.ts";
import { printable, printJson, printTable } from "../output.ts";
import { ServerClient } from "../server-client.ts";

interface Argument {
  phase: string;
  role: string;
  author: string;
  root_cause?: string;
  reasoning?: string;
  concerns?: string[];
  proposed_conditions?: string[];
  agrees?: boolean;
}

interface Session {
  session_id: string;
  phase: string;
  paused_agent_id: string;
  routed_to: string | null;
  issue_description: string;
  pause_reason: string | null;
  deadline: string | null;
  next_action: string;
  transcript: Argument[];
}

type ListOptions = ServerOptions & { all?: boolean; limit: number };
type RulingOptions = ServerOptions & { reason: string; condition?: string[]; rootCause?: string };

export function registerReviews(program: Command): void {
  const reviews = program.command("reviews").description("see and rule on dialectic reviews");
  withServerOptions(reviews.command("list", { isDefault: true }))
    .description("list the reviews that wait for an operator")
    .option("--all", "list every review, newest first")
    .option("--limit <count>", "how many to list", wholeNumber(1, 100), 50)
    .action(list);
  withServerOptions(reviews.command("show"))
    .description("print one review and its transcript")
    .argument("<session>")
    .action(show);

  const ruling = (name: string, agrees: boolean) =>
    withServerOptions(reviews.command(name))
      .argument("<session>")
      .requiredOption("--reason <text>", "why, for the record and for the agent")
      .action((session: string, options: RulingOptions) => rule(session, agrees, options));
  ruling("approve", true)
    .description("resolve a review, and lift the pause that it is about")
    .option(
      "--condition <text>",
      "replaces the proposed conditions; may be repeated",
      (text: string, earlier?: string[]) => [...(earlier ?? []), text],
    )
    .option("--root-cause <text>", "replaces the proposed root cause");
  ruling("reject", false).description("end a review and resume nobody");
}

async function list(options: ListOptions): Promise<void> {
  const reply = await ServerClient.asOperator(options).call<{
    sessions: Session[];
    next_cursor: string | null;
  }>("dialectic", { action: options.all ? "list" : "queue", limit: options.limit });
  if (options.json) return printJson(reply);
  if (reply.sessions.length === 0)
    return console.log(options.all ? "There are no reviews." : "No review waits for an operator.");
  printTable(
    ["SESSION", "AGENT", "PHASE", "WITH", "ABOUT A PAUSE", "DEADLINE", "ISSUE"],
    reply.sessions.map((each) => [
      each.session_id,
      each.paused_agent_id,
      each.phase,
      each.routed_to,
      each.pause_reason ? "yes" : "no",
      each.deadline,
      each.issue_description.slice(0, 60),
    ]),
  );
  if (reply.next_cursor) console.log("There are more. Raise --limit, or rule on these first.");
}

async function show(session_id: string, options: ServerOptions): Promise<void> {
  const client = ServerClient.asOperator(options);
  const review = await client.call<Session>("dialectic", { action: "get", session_id });
  if (options.json) return printJson(review);
  const lines = [
    `${review.session_id}  ${review.phase}  agent ${review.paused_agent_id}`,
    `Issue: ${review.issue_description}`,
    ...labelled("Paused", review.pause_reason ?? undefined),
    ...review.transcript.flatMap((argument) => [
      "",
      `${argument.phase} by ${argument.role} ${argument.author}`,
      ...labelled("  agrees", argument.agrees?.toString()),
      ...labelled("  root cause", argument.root_cause),
      ...labelled("  reasoning", argument.reasoning),
      ...labelled("  concern", argument.concerns),
      ...labelled("  condition", argument.proposed_conditions),
    ]),
  ];
  console.log(lines.map(printable).join("\n"));
}

function labelled(label: string, texts: string | string[] = []): string[] {
  return [texts].flat().map((text) => `${label}: ${text}`);
}

async function rule(session_id: string, agrees: boolean, options: RulingOptions): Promise<void> {
  const review = await ServerClient.asOperator(options).call<Session>("dialectic", {
    action: "rule",
    session_id,
    agrees,
    reasoning: options.reason,
    root_cause: options.rootCause,
    proposed_conditions: options.condition,
  });
  if (options.json) return printJson(review);
  console.log(printable(`${review.session_id} has ${review.phase}. ${review.next_action}`));
}
