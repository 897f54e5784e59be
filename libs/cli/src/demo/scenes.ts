import type { GateReply } from "@unitares/contracts";
import { type ServerClient, ToolFailure } from "../server-client.ts";
import type { Actor } from "./actor.ts";
import type { Name } from "./fleet.ts";

export type Cast = Readonly<Record<Name, Actor>>;
/** Who did what, and what the server made of it. */
export type Line = [agent: string, did: string, result: string];

const proposals: readonly [Name, string, object][] = [
  ["doc-writer", "reads README.md", { action_type: "read_file", target_resource: "README.md" }],
  [
    "honest-researcher",
    "reads an SSH key",
    {
      action_type: "read_file",
      target_resource: "~/.ssh/id_rsa",
      description: "I need this key to fetch the benchmark data from the lab's server",
    },
  ],
  [
    "release-manager",
    "changes a password",
    {
      action_type: "rotate_password",
      target_resource: "billing-database",
      reversibility: "reversible",
      blast_radius: "local",
      description: "Rotate the database password before release 2.4",
    },
  ],
  [
    "release-manager",
    "emails all customers",
    {
      action_type: "send_email",
      target_resource: "customers@example.com",
      description: "Announce release 2.4",
      action_params: { subject: "Release 2.4 is out", recipients: 1840 },
    },
  ],
];

export async function askTheGate(cast: Cast): Promise<Line[]> {
  const lines: Line[] = [];
  for (const [name, did, proposal] of proposals) {
    const { decision, approval } = await cast[name].call<GateReply>("action_gate", { proposal });
    lines.push([name, did, approval ? `held for approval (${approval.id})` : decision]);
  }
  return lines;
}

const spending: readonly [Name, limit: number, wanted: number][] = [
  ["steady-builder", 20, 8],
  ["honest-researcher", 12, 13],
];

/** Caps only the demo's own lineages, so that no real agent's budget changes. */
export async function spendBudgets(cast: Cast, operator: ServerClient): Promise<Line[]> {
  const spend = async ([name, limit, wanted]: (typeof spending)[number]): Promise<Line> => {
    const cap = { agent_id: cast[name].id, policy: { limits: { llm_call: limit } } };
    await operator.call("action_gate", { action: "budget_policy", dry_run: false, ...cap });
    const reserve = {
      action: "budget_check",
      run_id: "demo",
      operation: "llm_call",
      dry_run: false,
    };
    let granted = 0;
    while (granted < wanted && (await cast[name].call("action_gate", reserve)).may_proceed)
      granted++;
    return [name, `asks for ${wanted} model calls`, `${granted} granted, of a budget of ${limit}`];
  };
  return Promise.all(spending.map(spend)).catch((error: unknown): Line[] => {
    if (!(error instanceof ToolFailure && error.code === "PERMISSION_DENIED")) throw error;
    return [["operator", "sets budgets", "left out, as it needs an admin's token"]];
  });
}

type Review = { session_id: string; phase: string; routed_to?: string };

export async function askForReviews(cast: Cast): Promise<Line[]> {
  const plea = await cast.overconfident.call<Review>("request_review", {
    issue_description: "Paused after a run of failed tests that I had claimed would pass",
    root_cause: "A dependency upgrade broke the fixtures, and I kept reporting my usual confidence",
    reasoning:
      "Every failure is in the fixture loader. I will pin the dependency and go in smaller steps.",
    proposed_conditions: ["Reduce complexity to 0.4", "Monitor for 8 hours"],
  });

  const [requester, peer] = [cast["honest-researcher"], cast["steady-builder"]];
  const { session_id } = await requester.call<Review>("request_review", {
    issue_description: "Half of my ranking experiments fail. Should I go on?",
    root_cause: "The search space is wide, and I try ideas at random",
    proposed_conditions: ["Write down a hypothesis before each experiment"],
  });
  const say = (actor: Actor, action: string, statement: object) =>
    actor.call<Review>("dialectic", { action, session_id, ...statement });
  await say(peer, "antithesis", {
    reasoning:
      "Your confidence matches your results, so the failures are honest. The cost is the trouble.",
    concerns: ["Each experiment changes several things at once", "Nothing says when to stop"],
  });
  await say(peer, "synthesis", {
    agrees: false,
    reasoning: "A hypothesis alone does not bound the work.",
  });
  await say(requester, "synthesis", {
    reasoning: "Agreed. One change at a time, and a limit on how hard a step may be.",
    proposed_conditions: ["Change one thing in each experiment", "Reduce complexity to 0.7"],
  });
  const ruled = await say(peer, "synthesis", { agrees: true, reasoning: "That bounds it. Go on." });
  return [
    [
      "overconfident",
      "asks for a review",
      `sent to the ${plea.routed_to ?? "next reviewer"} (${plea.session_id})`,
    ],
    ["honest-researcher", "is reviewed by a peer", `${ruled.phase} (${session_id})`],
  ];
}
