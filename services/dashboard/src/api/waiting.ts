import { count } from "../ui/format.ts";
import { useRead } from "./queries.ts";

const SHOWN = 20;

/** What waits for an operator. `label` is its count, and empty for none. */
export function useWaiting() {
  const { data: held, error } = useRead("approvals", { status: "pending", limit: SHOWN });
  const { data: queued, error: reviewsError } = useRead("reviews", { queued: true, limit: SHOWN });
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
    error: error ?? reviewsError,
    isKnown: held !== undefined && queued !== undefined,
  };
}
