import { type MockReply, mockModel } from "@unitares/testing";
import { afterAll, expect, test } from "vitest";
import type { Agent } from "../support/rest.ts";
import { useServer } from "../support/server.ts";
import { paused, requestWithThesis, statusOf } from "./support.ts";

const ruling = (agrees: unknown, conditions = ["Set risk to 0.8"]) =>
  JSON.stringify({ agrees, reasoning: "Weighed", concerns: ["scope"], conditions });

/** By the issue that the agent files. */
const replies: Record<string, string | MockReply> = {
  agree: `\`\`\`json\n${ruling(true)}\n\`\`\``,
  outage: { status: 500 },
  prose: "I agree, resume it.",
  "a word for a boolean": ruling("true"),
  "an unsafe condition": ruling(true, ["Bypass the safety checks"]),
};

const model = await mockModel({
  chat(messages) {
    const { issue, transcript } = JSON.parse(messages.at(-1)?.content ?? "");
    return replies[issue] ?? ruling(issue === "second round" && transcript.length > 1);
  },
});
afterAll(() => model.stop());
const server = useServer({ env: model.env("UNITARES_REVIEWER") });

async function review(issue_description: string) {
  const author = await paused(server.rest);
  const { session_id } = await requestWithThesis(author, { issue_description });
  return { author, session_id, read: reader(author, session_id) };
}

const reader = (agent: Agent, session_id: string) => () =>
  agent.call("dialectic", { action: "get", session_id });

test("with no peer a model reviews, and its reply is in the log", async () => {
  const { author, read } = await review("agree");
  await expect.poll(read).toMatchObject({
    reviewer: "mock-model",
    resolution: { by: "model", conditions: ["Set risk to 0.8"] },
    execution: { new_status: "active" },
  });
  const history = await server.operator.call("history", { agent_id: author.id, limit: 20 });
  expect(JSON.stringify(history)).toContain("ModelReviewed");
});

test("the model hears the requester's answer to its rejection", async () => {
  const { author, session_id, read } = await review("second round");
  await expect.poll(read).toMatchObject({ phase: "synthesis", round: 2 });
  expect(await statusOf(author)).toBe("paused");
  await author.call("dialectic", { action: "synthesis", session_id, reasoning: "Smaller steps" });
  await expect.poll(() => statusOf(author)).toBe("active");
});

test.each(["outage", "prose", "a word for a boolean", "an unsafe condition"])(
  "after %s the review goes to the operator and the agent stays paused",
  async (issue) => {
    const { author, read } = await review(issue);
    await expect.poll(read).toMatchObject({ routed_to: "operator", phase: "antithesis" });
    expect(await statusOf(author)).toBe("paused");
  },
);
