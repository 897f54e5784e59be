import type { ReviewSummary } from "@unitares/contracts";
import { words } from "../../ui/format.ts";
import { Badge } from "../../ui/layout.tsx";

export const isOpen = ({ phase }: ReviewSummary) => phase !== "resolved" && phase !== "failed";

export function PhaseBadge({ review }: { review: ReviewSummary }) {
  if (!isOpen(review))
    return (
      <Badge tone={review.phase === "resolved" ? "good" : "plain"}>{words(review.phase)}</Badge>
    );
  return review.route?.to === "operator" ? (
    <Badge tone="accent">Your turn</Badge>
  ) : (
    <Badge tone="warn">{words(review.phase)}</Badge>
  );
}
