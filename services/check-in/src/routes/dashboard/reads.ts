import { dashboardReads, FLEET, type Query } from "@unitares/contracts";
import type { z } from "zod";
import type { Call } from "../../calls/call.ts";
import { refused } from "../../calls/refused.ts";
import { inputParser } from "../../input/parse-input.ts";

type Read = { query: Query<never>; input: z.ZodType };

const reads = new Map(
  Object.entries<Read>(dashboardReads).map(([name, { query, input }]) => [
    name,
    { query, parse: inputParser(input) },
  ]),
);

export async function runRead(name: string, given: unknown, call: Call): Promise<unknown> {
  const read = reads.get(name);
  if (!read) throw refused("NOT_FOUND", `There is no read named ${name.slice(0, 80)}.`);
  const { query } = read;
  const input = read.parse(given) as { agent?: string };
  return query.scope === "owner"
    ? call.askOwner({ ...query, scope: "owner" }, input.agent ?? FLEET, input as never)
    : call.ask({ ...query, scope: "replica" }, input as never);
}
