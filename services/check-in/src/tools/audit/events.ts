import {
  type ArgumentsOf,
  type auditTool,
  compareMoments,
  type EventsFound,
  type EventsReply,
  type Moment,
  partitionEvents,
} from "@unitares/contracts";
import type { Call } from "../../calls/call.ts";
import { badArgument } from "../../calls/refused.ts";
import { checkEventTypes } from "../history.ts";
import { timeSpan } from "./arguments.ts";

const SEARCH = { attemptMs: 10_000 };

export async function events(
  args: ArgumentsOf<typeof auditTool>,
  call: Call,
): Promise<EventsReply> {
  const { types, order, limit, cursor } = args;
  checkEventTypes(types);
  if (cursor && !/^\d{1,15}\.\d{1,3}\.\d{1,15}\.\d{1,6}$/.test(cursor)) {
    throw badArgument("cursor", "must be a next_cursor");
  }
  const [at = 0, partition = 0, sequence = 0, index = 0] = cursor?.split(".").map(Number) ?? [];
  const past = cursor ? ([at, partition, sequence, index] as const) : undefined;
  const agent = args.agent_id ? call.agentNamed("agent_id", args.agent_id) : undefined;
  const filter = { agent, types, order, limit, past, ...timeSpan(args) };
  const askPartition = (each: number) =>
    call.askOwner(partitionEvents, { key: "", partition: each }, filter, SEARCH);
  const { found, reached } = agent
    ? await call.askOwner(partitionEvents, agent, filter, SEARCH)
    : merge(await Promise.all(call.door.log.allPartitions.map(askPartition)), filter);
  return { events: found.map(([, entry]) => entry), next_cursor: reached?.join(".") ?? null };
}

/** Nothing may be shown from beyond the point where some partition stopped looking. */
export function merge(
  answers: readonly EventsFound[],
  { order, limit }: { order: "newest" | "oldest"; limit: number },
): EventsFound {
  const inOrder = (a: Moment, b: Moment) => compareMoments(a, b) * (order === "oldest" ? 1 : -1);
  const [horizon = null] = answers
    .flatMap(({ reached }) => (reached ? [reached] : []))
    .sort(inOrder);
  const certain = answers
    .flatMap(({ found }) => found)
    .filter(([moment]) => !horizon || inOrder(moment, horizon) <= 0)
    .sort(([a], [b]) => inOrder(a, b));
  const found = certain.slice(0, limit);
  return { found, reached: certain.length > limit ? (found.at(-1)?.[0] ?? null) : horizon };
}
