import {
  type ArgumentsOf,
  type actionGateTool,
  approvalOutcome,
  interruptsOf,
} from "@unitares/contracts";
import type { Asking } from "@unitares/event-log";
import type { Call } from "../../calls/call.ts";
import { badArgument, refused } from "../../calls/refused.ts";

type Arguments = ArgumentsOf<typeof actionGateTool>;

/** An owner answers the moment that there is news. Short turns only bound what a lost owner or a shutdown costs. */
const TURN_MS = 2000;
const ASKING: Asking = { attemptMs: TURN_MS + 2000 };

async function inTurns<Seen>(
  call: Call,
  seconds: number,
  look: (waitMs: number) => Promise<Seen>,
  isNews: (seen: Seen) => boolean,
): Promise<Seen> {
  const deadline = performance.now() + 1000 * seconds;
  for (;;) {
    const left = Math.max(0, Math.ceil(deadline - performance.now()));
    const seen = await look(Math.min(left, TURN_MS));
    if (isNews(seen) || left <= TURN_MS || call.door.closing.aborted) return seen;
  }
}

export async function awaitApproval({ approval_id: id, wait_seconds }: Arguments, call: Call) {
  if (!id) throw badArgument("approval_id", "is required");
  const { agent } = call;
  const look = (waitMs: number) =>
    call.askOwner(approvalOutcome, agent, { agent, id, waitMs }, ASKING);
  const outcome = await inTurns(call, wait_seconds, look, (seen) => seen?.status !== "pending");
  if (!outcome) throw refused("NOT_FOUND", `This agent has no recent approval ${id}.`);
  const { status, reason = null, expiresAt } = outcome;
  return { approval_id: id, status, reason, expires_at: new Date(expiresAt).toISOString() };
}

export async function awaitInterrupt(
  { action_id: action, workflow_id: workflow, wait_seconds }: Arguments,
  call: Call,
) {
  const { agent } = call;
  const look = (waitMs: number) =>
    call.askOwner(interruptsOf, agent, { agent, action, workflow, waitMs }, ASKING);
  const interrupts = await inTurns(call, wait_seconds, look, (seen) => seen.length > 0);
  return { interrupted: interrupts.length > 0, interrupts };
}
