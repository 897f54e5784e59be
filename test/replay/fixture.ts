import { join } from "node:path";
import { projectionsCaughtUp } from "../support/projected-rows.ts";
import type { Reply, Rest } from "../support/rest.ts";
import { SCENARIO_ENV } from "./scenario.ts";

export const FIXTURE = join(import.meta.dirname, "fixtures", "format-1");

/** The backup holds no keys. These guard nothing, and the fixture's anchor is signed with them. */
export const FIXTURE_ENV = {
  ...SCENARIO_ENV,
  UNITARES_SIGNING_KEYS: "the-format-1-fixture-signs-its-sessions-with-this",
  UNITARES_AUDIT_KEYS: "the-format-1-fixture-signs-its-checkpoints-with-this",
  UNITARES_CERTIFICATE_KEYS: "the-format-1-fixture-signs-its-certificates-with-this",
};

/** What the log said when it was written. Every later release must read the same from it. */
export interface Expected {
  readonly at: string;
  readonly decisions: number;
  readonly agents: Record<string, Reply>;
}

/** What the projections and the folded past say of one agent, as far as it cannot change with time. */
export async function factsAbout(operator: Rest, agent_id: string, at: string): Promise<Reply> {
  await projectionsCaughtUp(operator);
  const { profile, standing } = await operator.call("audit", { action: "state", agent_id, at });
  const { events } = await operator.call("history", { agent_id, order: "oldest", limit: 500 });
  const { sessions } = await operator.call("dialectic", { action: "list", agent_id });
  const { discoveries } = await operator.call("knowledge", { action: "get", agent_id });
  return {
    name: profile.name,
    tags: profile.tags,
    checkIns: standing.checkIns,
    strikes: standing.strikes,
    lastVerdict: standing.lastVerdict?.subAction ?? null,
    events: (events as Reply[]).filter((event) => event.at <= at).length,
    reviews: sessions.length,
    discoveries: (discoveries as Reply[]).map(({ summary }) => summary),
  };
}
