import { count } from "../ui/format.ts";
import { useRead } from "./queries.ts";

const SHOWN = 20;

/** What waits for an operator. `label` is its count, and empty for none. */
export function useWaiting() {
  const held = useRead("approvals", { status: "pending", limit: SHOWN }).data;
  const queued = useRead("reviews", { queued: true, limit: SHOWN }).data;
  return {
    approvals: {
      first: held?.approvals ?? [],
      total: held?.total ?? 0,
      label: held?.total ? count(held.total) : "",
    },
    reviews: {
      first: queued?.reviews ?? [],
      label: queued?.reviews.length ? `${queued.reviews.length}${queued.next ? "+" : ""}` : "",
    },
    isKnown: held !== undefined && queued !== undefined,
  };
}
