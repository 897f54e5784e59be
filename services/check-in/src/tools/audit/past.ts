import {
  type ArgumentsOf,
  agentStateAt,
  type auditTool,
  explainEvent,
  parseTime,
  positionIn,
  REPLAY_MS,
  TIME_FORMS,
  tryPolicy,
} from "@unitares/contracts";
import type { Call } from "../../calls/call.ts";
import type { Reply } from "../../calls/handler.ts";
import { badArgument, refused } from "../../calls/refused.ts";

type Arguments = ArgumentsOf<typeof auditTool>;

/** The audit service keeps to its own limit, and asking again would only start the work again. */
const PATIENTLY = { timeoutMs: REPLAY_MS + 8000, attemptMs: REPLAY_MS + 8000 };

export async function explain({ id = "" }: Arguments, call: Call): Promise<Reply> {
  const position = positionIn(id);
  if (!position) throw badArgument("id", "must be an event's id, such as e-0-19-3");
  const explanation = await call.ask(explainEvent, position, PATIENTLY);
  if (!explanation) throw refused("NOT_FOUND", `The log has no event ${id}.`);
  return explanation;
}

export async function state(
  { agent_id = "", at: time = "" }: Arguments,
  call: Call,
): Promise<Reply> {
  const agent = call.agentNamed("agent_id", agent_id);
  const asked = parseTime(time, "end");
  if (asked === undefined) throw badArgument("at", TIME_FORMS);
  const at = new Date(asked).toISOString();
  const past = await call.ask(agentStateAt, { agent, at: asked }, PATIENTLY);
  if (!past) throw refused("NOT_FOUND", `No agent ${agent} had onboarded by ${at}.`);
  return { agent_id: agent, at, ...past };
}

export async function trial({ policy }: Arguments, call: Call): Promise<Reply> {
  if (policy === undefined) throw badArgument("policy", "must be the text of a policy file");
  const result = await call.ask(tryPolicy, { policy }, PATIENTLY);
  if ("refused" in result) throw badArgument("policy", result.refused);
  return result;
}
