import { useQuery } from "@tanstack/react-query";
import type { HistoryEntry, Verdict } from "@unitares/contracts";
import { read } from "../../api/client.ts";
import { LIVE } from "../../api/queries.ts";

const KEPT = 150;

export type PastVerdict = Verdict & Pick<HistoryEntry, "id" | "at">;

/** An agent's latest verdicts, oldest first. After the first read, only new ones are fetched. */
export function useVerdicts(agent: string) {
  return useQuery({
    queryKey: [LIVE, "verdicts", agent],
    async queryFn({ client, queryKey }): Promise<PastVerdict[]> {
      const known = client.getQueryData<PastVerdict[]>(queryKey) ?? [];
      const wanted = { agent, types: ["VerdictIssued"], limit: KEPT };
      const cursor = known.at(-1)?.id;
      const since = cursor && (await read("history", { ...wanted, order: "oldest", cursor }));
      if (since && !since.next) return [...known, ...since.events.map(verdictIn)].slice(-KEPT);
      return (await read("history", wanted)).events.map(verdictIn).reverse();
    },
  });
}

function verdictIn({ id, at, data }: HistoryEntry): PastVerdict {
  return { ...(data as Verdict), id, at };
}
