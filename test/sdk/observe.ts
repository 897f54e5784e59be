import { randomUUID } from "node:crypto";
import { loopbackServer, type MockReply, type ReceivedRequest } from "@unitares/testing";
import { onTestFinished } from "vitest";
import type { Reply } from "../support/rest.ts";
import type { TestServer } from "../support/server.ts";

export const uniqueName = () => `agent-${randomUUID().slice(0, 8)}`;

export async function agentsNamed({ operator }: TestServer, name: string): Promise<Reply[]> {
  const { agents } = await operator.call("agent", { action: "list", limit: 500 });
  return (agents as Reply[]).filter(({ label }) => label === name);
}

/** The data of an agent's events of one type, oldest first. */
export async function recorded({ operator }: TestServer, agent_id: string, type: string) {
  const query = { agent_id, types: [type], order: "oldest", limit: 500 };
  const { events } = await operator.call("history", query);
  return (events as Reply[]).map(({ data }) => data as Reply);
}

/** Forwards to the server, and lets a test replace the reply once the server has acted. */
export async function relayTo(
  { url }: Pick<TestServer, "url">,
  tamper: (
    request: ReceivedRequest,
    forward: () => Promise<MockReply>,
  ) => Promise<MockReply> | MockReply = (_, forward) => forward(),
) {
  const relay = await loopbackServer((request) =>
    tamper(request, async () => {
      const names = [
        "authorization",
        "content-type",
        "idempotency-key",
        "x-unitares-identity-proof",
      ];
      const headers = names.flatMap((name): [string, string][] =>
        request.headers[name] ? [[name, String(request.headers[name])]] : [],
      );
      const sent = request.body ? { method: "POST", body: request.body } : {};
      const response = await fetch(url + request.path, { headers, ...sent });
      return { status: response.status, body: await response.text() };
    }),
  );
  onTestFinished(() => relay.stop());
  return relay;
}
