import type { Agent, Reply, Rest } from "../support/rest.ts";

export const TERMS = {
  root_cause: "The change was too large",
  proposed_conditions: ["Reduce complexity to 0.4"],
};

export async function seasoned(rest: Rest, onboarding: object = {}): Promise<Agent> {
  const agent = await rest.onboard(onboarding);
  for (let step = 0; step < 12; step++) {
    await agent.checkIn({ response_text: `Tidied part ${step} of the loader`, confidence: 0.8 });
  }
  return agent;
}

export async function paused(rest: Rest, onboarding: object = {}): Promise<Agent> {
  const agent = await rest.onboard(onboarding);
  await agent.failUntilPaused();
  return agent;
}

export function requestWithThesis(agent: Pick<Agent, "call">, more: object = {}): Promise<Reply> {
  return agent.call("request_review", { issue_description: "Paused", ...TERMS, ...more });
}

export async function approve(peer: Agent, session_id: string, more: object = {}): Promise<Reply> {
  const objection = await peer.call("dialectic", {
    action: "antithesis",
    session_id,
    concerns: ["scope"],
  });
  if (!objection.success) return objection;
  return peer.call("dialectic", { action: "synthesis", session_id, agrees: true, ...more });
}

export async function statusOf(agent: Agent): Promise<string> {
  return (await agent.call("agent", { action: "get" })).status;
}
