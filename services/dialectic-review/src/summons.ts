import type { Review } from "@unitares/contracts";
import { awaitsRuling } from "./review.ts";

/** The peer that a review waits for, and what it is told. No agent's words reach another this way. */
export function summonsOf(review: Review): { to: string; message: string } | undefined {
  const { id, agent, phase, round, route } = review;
  const to = route?.peer;
  if (!to) return undefined;
  const assigned = `You are asked to review agent ${agent} in session ${id}.`;
  const read = `Call dialectic with action "get" and session_id "${id}"`;
  if (phase === "thesis")
    return { to, message: `${assigned} You will be told when its thesis is in.` };
  if (phase === "antithesis")
    return { to, message: `${assigned} ${read} to read its thesis, then "antithesis".` };
  if (!awaitsRuling(review)) return undefined;
  return {
    to,
    message: `Agent ${agent} has answered in round ${round}. ${read}, then "synthesis".`,
  };
}
