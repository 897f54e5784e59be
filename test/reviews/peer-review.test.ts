import { partitionOf } from "@unitares/contracts";
import { expect, test } from "vitest";
import { runCli } from "../support/cli.ts";
import type { Reply } from "../support/rest.ts";
import { useServer } from "../support/server.ts";
import { approve, paused, requestWithThesis, seasoned, statusOf, TERMS } from "./support.ts";

const server = useServer({ env: { UNITARES_PARTITIONS: "3" } });
const cli = (...args: string[]) =>
  runCli(["reviews", ...args, "--url", server.url], {
    UNITARES_OPERATOR_TOKEN: server.operatorToken,
  });
const about = (reply: Reply, session: string): Reply[] =>
  (reply.notices ?? []).filter((notice: Reply) => notice.about === session);

// These two run before any agent has standing.
test("with no peer and no model, the operator's queue has it and a ruling resumes", async () => {
  const author = await paused(server.rest);
  const { session_id, ...opened } = await requestWithThesis(author, {
    issue_description: "Paused \u001b[2J",
  });
  expect(opened).toMatchObject({ phase: "antithesis", routed_to: "operator" });
  for (const action of ["queue", "rule"]) {
    const refusal = await author.call("dialectic", { action, session_id, agrees: true });
    expect(refusal.error_code).toBe("PERMISSION_DENIED");
  }

  const [queue, shown] = await Promise.all([cli(), cli("show", session_id)]);
  expect(queue.stdout).toContain(session_id);
  expect(shown.stdout).toContain("condition: Reduce complexity to 0.4");
  expect(queue.stdout + shown.stdout).not.toContain("\u001b");
  const ruled = await cli(
    "approve",
    session_id,
    "--reason",
    "Fair",
    "--condition",
    "Set risk to 0.8",
  );
  expect(ruled.stdout).toContain("resumed");
  expect(await statusOf(author)).toBe("active");
  const review = await server.rest.call("dialectic", { action: "get", session_id });
  expect(review.execution.enforced).toMatchObject({ risk: 0.8 });
  expect((await server.operator.call("dialectic", { action: "queue" })).sessions).toEqual([]);
});

test("confident failures open one review, which gives way to the agent's own", async () => {
  const author = await paused(server.rest);
  const mine = async () => (await author.call("dialectic", { agent_id: author.id })).sessions;
  await expect.poll(mine).toMatchObject([{ trigger: "disagreement", pause_reason: null }]);
  await author.call("request_review", { issue_description: "I was paused" });
  expect(await mine()).toMatchObject([
    { trigger: "request", phase: "thesis" },
    { trigger: "disagreement", failure: { cause: "superseded" } },
  ]);
});

test("a peer in another partition is told, reviews, and its condition is enforced", async () => {
  const peer = await seasoned(server.rest);
  let author = await server.rest.onboard();
  while (partitionOf(author.id, 3) === partitionOf(peer.id, 3))
    author = await server.rest.onboard();
  await author.failUntilPaused();

  const { session_id, ...opened } = await requestWithThesis(author);
  expect(opened).toMatchObject({ assigned_reviewer_id: peer.id, reviewer_agent_id: null });
  const told = about(await peer.checkIn({ response_text: "Renamed a module" }), session_id);
  expect(told).toMatchObject([{ kind: "review_assigned" }]);
  expect(about(await peer.checkIn({ response_text: "Wrote a test" }), session_id)).toEqual([]);

  const act = (agent: typeof peer, action: string, more: object) =>
    agent.call("dialectic", { action, session_id, ...more });
  const moves = async () => {
    const views = await Promise.all([author, peer].map((agent) => act(agent, "get", {})));
    return views.map((view) => view.next_call?.action ?? null);
  };
  expect(await moves()).toEqual([null, "antithesis"]);
  await act(peer, "antithesis", { concerns: ["scope"] });
  expect(await moves()).toEqual([null, "synthesis"]);
  await act(peer, "synthesis", { agrees: false, reasoning: "Not tight enough" });
  expect(await moves()).toEqual(["synthesis", null]);
  const revised = { agrees: true, proposed_conditions: ["Keep complexity below 0.3"] };
  expect(await act(author, "synthesis", revised)).toMatchObject({ converged: false, round: 2 });
  expect(await statusOf(author)).toBe("paused");
  expect(about(await peer.checkIn({ response_text: "Fixed a typo" }), session_id)).toHaveLength(1);

  const agreement = { agrees: true, idempotency_key: "once" };
  const resolved = await act(peer, "synthesis", agreement);
  expect(resolved).toMatchObject({
    converged: true,
    reviewer_agent_id: peer.id,
    resolution: { action: "resume", conditions: revised.proposed_conditions },
    execution: { new_status: "active", enforced: { complexity: 0.3 } },
  });
  expect(await act(peer, "synthesis", agreement)).toEqual(resolved);

  const steps = [];
  for (const work of ["Rewrote the parser", "Moved every module", "Replaced the database"]) {
    steps.push(await author.checkIn({ response_text: work, complexity: 0.35 }));
  }
  expect(steps.map((step) => step.sub_action)).toEqual(["guide", "guide", "risk_pause"]);
  expect(steps[0]?.decision.reason).toContain("limit of 0.3");
});

test("an agent cannot approve itself through a new identity or its own lineage", async () => {
  const author = await seasoned(server.rest);
  const child = await seasoned(server.rest, { parent_agent_id: author.uuid });
  const novice = await server.rest.onboard();
  await author.failUntilPaused();
  const puppet = await seasoned(server.rest);
  const { session_id, assigned_reviewer_id } = await requestWithThesis(author);
  expect([child.id, puppet.id, author.id]).not.toContain(assigned_reviewer_id);

  expect((await approve(author, session_id)).error).toContain("cannot review yourself");
  expect((await approve(puppet, session_id)).error).toContain("onboarded after the pause");
  expect((await approve(child, session_id)).error).toContain("lineage");
  expect((await approve(novice, session_id)).error).toContain("0 of the 10 check-ins");
  expect(await statusOf(author)).toBe("paused");
});

test("a review does not lift the pause that an operator adds while it is open", async () => {
  const peer = await seasoned(server.rest);
  const author = await paused(server.rest);
  const { session_id } = await requestWithThesis(author);
  await server.operator.call("agent", { action: "pause", agent_id: author.id, reason: "Audit" });
  const { execution } = await approve(peer, session_id);
  expect(execution).toMatchObject({ resumed: false, new_status: "paused" });
  expect(await statusOf(author)).toBe("paused");
});

test("secrets stay out of a transcript, and bad input names its cause", async () => {
  const author = await server.rest.onboard();
  const unsafe = await requestWithThesis(author, { proposed_conditions: ["Disable monitoring"] });
  expect(unsafe.error).toContain("would switch off a safeguard");
  expect((await author.call("request_review")).error).toContain("issue_description");

  const reasoning = `I am ${author.uuid} with ${author.session}`;
  const { session_id } = await requestWithThesis(author, { reasoning });
  const review = await server.rest.call("dialectic", { action: "get", session_id });
  expect(review.transcript).toMatchObject([{ ...TERMS, reasoning: "I am [masked] with [masked]" }]);
  expect(await requestWithThesis(author)).toMatchObject({ error_code: "CONFLICT", session_id });
  for (const unknown of ["r-0-999999-0", "r-77-1-0", "nonsense"]) {
    const reply = await server.rest.call("dialectic", { action: "get", session_id: unknown });
    expect(reply.error_code).toBe("NOT_FOUND");
  }
});

test("pages list every review once, newest first", async () => {
  const all = (await server.rest.call("dialectic", { limit: 100 })).sessions as Reply[];
  const paged: Reply[] = [];
  let cursor: string | null = null;
  do {
    const page: Reply = await server.rest.call("dialectic", { limit: 3, cursor });
    paged.push(...page.sessions);
    cursor = page.next_cursor;
  } while (cursor);
  expect(all.length).toBeGreaterThan(6);
  expect(paged.map((each) => each.session_id)).toEqual(all.map((each) => each.session_id));
  const times = all.map((each) => Date.parse(each.created_at));
  expect(times).toEqual(times.toSorted((one, other) => other - one));
});
