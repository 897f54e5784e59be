import {
  approvalOutcome,
  checkPolicy,
  type GateStanding,
  gateStanding,
  gateStatus,
  interruptsOf,
} from "@unitares/contracts";
import type { Owner, ReadonlyState } from "@unitares/event-log";
import {
  type Answer,
  fromMemory,
  fromOwner,
  fromReplica,
  haltsIn,
  interruptsFor,
} from "@unitares/service";
import { certificateStatus, conductOf, gateAgents, zoneOf } from "./agents.ts";
import { approvals, approvalsOf } from "./approvals/ledger.ts";
import { queueAnswer } from "./approvals/queue.ts";
import { gatePolicy } from "./policy/current.ts";
import { readPolicyFile } from "./policy/read-file.ts";
import { trustAt } from "./trust.ts";

/** The view as soon as it is `final`, or as it stands when the time is up. */
async function longPoll<View>(
  owner: Owner,
  waitMs: number,
  view: (state: ReadonlyState) => View,
  isFinal: (seen: View) => boolean,
): Promise<View> {
  const first = await owner.read(view);
  if (isFinal(first) || waitMs === 0) return first;
  const timeUp = AbortSignal.timeout(waitMs);
  const final = (state: ReadonlyState) => {
    const seen = view(state);
    return isFinal(seen) ? seen : undefined;
  };
  return owner.when(final, timeUp).catch((error: unknown) => {
    if (!timeUp.aborted) throw error;
    return owner.read(view);
  });
}

export const gateAnswers: readonly Answer[] = [
  queueAnswer,

  fromOwner(approvalOutcome, async ({ agent, id, waitMs }, owner) => {
    const own = (state: ReadonlyState) => {
      const approval = state.get(approvals, id);
      return approval?.agent === agent ? approval : null;
    };
    const approval = await longPoll(owner, waitMs, own, (seen) => seen?.status !== "pending");
    return (
      approval && {
        status: approval.status,
        reason: approval.reason,
        expiresAt: approval.expiresAt,
      }
    );
  }),

  fromOwner(interruptsOf, async ({ waitMs, ...subject }, owner) => [
    ...(await longPoll(
      owner,
      waitMs,
      (state) => interruptsFor(state, subject),
      (seen) => seen.length > 0,
    )),
  ]),

  fromMemory(gateStanding, ({ agent: id }, state): GateStanding | null => {
    const agent = state.get(gateAgents, id);
    if (!agent) return null;
    const now = Math.max(state.now, Date.now());
    const zone = zoneOf(state, id, agent.zone);
    const conduct = conductOf(state, id);
    return {
      name: agent.name ?? null,
      zone,
      mode: gatePolicy(state).zones[zone].observes ? "observe" : "enforce",
      trust: trustAt(conduct, now),
      actions: conduct.types.reduce((sum, { proposed }) => sum + proposed, 0),
      drift: Math.round(1000 * conduct.drift) / 1000,
      serious_in_a_row: conduct.seriousInARow,
      certificate: certificateStatus(agent, now),
      interrupts: interruptsFor(state, { agent: id }),
      pending_approvals: approvalsOf(state, id)
        .filter(({ status }) => status === "pending")
        .map((approval) => approval.id),
    };
  }),

  fromMemory(gateStatus, (_, state) => {
    const { version, digest, policy, profile, deployment } = gatePolicy(state);
    return {
      version,
      digest,
      policy,
      profile,
      judge: deployment.judge ?? null,
      halts: haltsIn(state),
    };
  }),

  fromReplica(checkPolicy, ({ source }) => Promise.resolve(readPolicyFile(source))),
];
