import {
  keepPreviousData,
  QueryCache,
  QueryClient,
  queryOptions,
  useInfiniteQuery,
  useQuery,
} from "@tanstack/react-query";
import type { DashboardSession, OperatorRole, ReadInput, ReadName } from "@unitares/contracts";
import { ApiError, callTool, isSignedOut, read, send, type ToolCall } from "./client.ts";

/** The first part of the key of whatever is read again when the log moves. */
export const LIVE = "live";

export const sessionQuery = queryOptions({
  queryKey: ["session"],
  queryFn: async () => (await send("/session")).json() as Promise<DashboardSession>,
});

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({
    onError(error, { queryKey }) {
      if (isSignedOut(error) && queryKey[0] !== "session") void checkSession();
    },
  }),
  defaultOptions: {
    queries: {
      // The server is often on loopback, which the browser's idea of being offline ignores.
      networkMode: "always",
      refetchOnWindowFocus: false,
      gcTime: 60_000,
      retry: (failures, error) => failures < 1 && error instanceof ApiError && error.status >= 500,
    },
    mutations: { networkMode: "always" },
  },
});

export const checkSession = () => queryClient.invalidateQueries({ queryKey: ["session"] });

/** A background refresh joins reads under way. One after an action starts them again. */
export const refresh = (afterAction: boolean) =>
  queryClient.invalidateQueries({ queryKey: [LIVE] }, { cancelRefetch: afterAction });

export function readQuery<Name extends ReadName>(name: Name, input: ReadInput<Name>) {
  return queryOptions({ queryKey: [LIVE, name, input], queryFn: () => read(name, input) });
}

export function useRead<Name extends ReadName>(name: Name, input: ReadInput<Name>) {
  return useQuery(readQuery(name, input));
}

/** Asks once, for what does not change. */
export function useTool<Reply>(...call: ToolCall) {
  return useQuery({ queryKey: ["tool", ...call], queryFn: () => callTool<Reply>(...call) });
}

export function useLiveTool<Reply>(...call: ToolCall) {
  return useQuery({ queryKey: [LIVE, ...call], queryFn: () => callTool<Reply>(...call) });
}

export interface Page<Item> {
  readonly items: readonly Item[];
  readonly next: string | null;
}

/** A list that loads on request. It is live until a second page loads, and then holds still. */
export function usePages<Item>(
  key: readonly unknown[],
  load: (cursor: string | undefined) => Promise<Page<Item>>,
  isLive = true,
) {
  return useInfiniteQuery({
    queryKey: [isLive ? LIVE : "still", "pages", ...key],
    queryFn: ({ pageParam }) => load(pageParam),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
    enabled: ({ state }) => (state.data?.pages.length ?? 0) < 2,
    select: ({ pages }) => pages.flatMap(({ items }) => items),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}

export function useSession(): DashboardSession | undefined {
  return useQuery({ ...sessionQuery, staleTime: Infinity }).data;
}

export function useHolds(role: OperatorRole): boolean {
  return useSession()?.roles.includes(role) ?? false;
}
