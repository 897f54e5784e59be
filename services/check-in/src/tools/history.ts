import { agentHistory, eventTypes, historyTool, parsePositionId } from "@unitares/contracts";
import { handle } from "../calls/handler.ts";
import { badArgument } from "../calls/refused.ts";
import { nearest } from "../input/parse-input.ts";

export const history = handle(
  historyTool,
  async ({ agent_id, types, order, cursor, limit }, call) => {
    const agent = agent_id ? call.agentNamed("agent_id", agent_id) : call.agent;
    if (agent !== call.session?.agent) call.requireOperator("viewer");
    if (cursor && !parsePositionId("e", cursor))
      throw badArgument("cursor", "must be a next_cursor");
    checkEventTypes(types);
    const { events, next } = await call.ask(agentHistory, { agent, types, order, cursor, limit });
    return { agent_id: agent, events, count: events.length, next_cursor: next };
  },
);

export function checkEventTypes(types: readonly string[] = []): void {
  const unknown = types.find((type) => !eventTypes.has(type));
  if (unknown === undefined) return;
  const meant = nearest(unknown, [...eventTypes.keys()]);
  const hint = meant ? ` Did you mean ${meant}?` : "";
  throw badArgument("types", `${unknown} is no event type.${hint}`);
}
