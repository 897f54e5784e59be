import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { read } from "./client.ts";

const AT_ONCE = 500;

export const isAgentId = (text: string) =>
  /^[\da-f]{8}-[\da-f]{4}-8[\da-f]{3}-[\da-f]{4}-[\da-f]{12}$/.test(text);

/** Names never change, so they are not read again. */
export function useNames(given: readonly string[]): Readonly<Record<string, string>> {
  const ids = [...new Set(given.filter(isAgentId))].slice(-AT_ONCE).sort();
  const { data = {} } = useQuery({
    queryKey: ["names", ids],
    queryFn: () => read("agentNames", { ids }),
    enabled: ids.length > 0,
    staleTime: Infinity,
    placeholderData: keepPreviousData,
  });
  return data;
}
