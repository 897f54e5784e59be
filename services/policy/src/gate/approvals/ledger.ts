import {
  AgentArchived,
  ApprovalDenied,
  ApprovalExpired,
  ApprovalGranted,
  ApprovalOpened,
  ApprovalRuled,
  type ApprovalStatus,
  ApprovalUsed,
  type GateFinding,
} from "@unitares/contracts";
import {
  answer,
  decide,
  defineTable,
  emit,
  evolve,
  isClosed,
  type NewEvent,
  type ReadonlyState,
  type Rule,
  refuse,
  type State,
  timer,
} from "@unitares/event-log";
import { gatePolicy } from "../policy/current.ts";

export interface Approval {
  readonly id: string;
  readonly agent: string;
  readonly digest: string;
  readonly policy: string;
  /** The findings that it names. */
  readonly names: readonly string[];
  readonly status: ApprovalStatus;
  readonly expiresAt: number;
  readonly operator?: string | undefined;
  readonly reason?: string | undefined;
}

export const approvals = defineTable<Approval>("approvals");
const idsByAgent = defineTable<readonly string[]>("approval-ids");
/** Those that are pending or approved, and so have yet to expire. */
const open = defineTable<true>("approvals-open");

/** How long a person's ruling stands. */
const RULING_MS = 10 * 60_000;
/** How many of an agent's approvals stay in memory. The queue keeps them all. */
const REMEMBERED = 50;
const EXPIRED_AT_ONCE = 500;

export const nameOf = ({ code, rule }: GateFinding) => (rule ? `${code} ${rule}` : code);
export const isOpen = ({ status }: Approval) => status === "pending" || status === "approved";

export function approvalsOf(state: ReadonlyState, agent: string): Approval[] {
  return state.get(idsByAgent, agent)?.flatMap((id) => state.get(approvals, id) ?? []) ?? [];
}

/** Why it no longer counts, although its expiry may not be in the log yet. */
export function lapseOf(
  approval: Approval,
  state: ReadonlyState,
  now = state.now,
): string | undefined {
  if (approval.policy !== gatePolicy(state).label) return "The policy changed.";
  if (now < approval.expiresAt) return undefined;
  return approval.status === "pending" ? "Nobody decided in time." : "It was not used in time.";
}

export const expiry = ({ id, agent }: Approval, reason: string): NewEvent =>
  emit(ApprovalExpired, { id, reason }, agent);

function* lapsed(state: ReadonlyState, now: number): Generator<NewEvent> {
  for (const id of state.rows(open).keys()) {
    const approval = state.get(approvals, id);
    const reason = approval && !isClosed(state, approval.agent) && lapseOf(approval, state, now);
    if (reason) yield expiry(approval, reason);
  }
}

function change(
  state: State,
  { id, ...changes }: Pick<Approval, "id" | "status"> & Partial<Approval>,
): void {
  state.update(approvals, id, (approval) => ({ ...approval, ...changes }));
  if (changes.status === "approved") return;
  state.delete(open, id);
  const isArchived = !state.rows(idsByAgent).has(state.get(approvals, id)?.agent ?? "");
  if (isArchived) state.shelve(approvals, id);
}

export const approvalRules: readonly Rule[] = [
  decide(ApprovalRuled, ({ data: { id, approve, reason }, by }, state) => {
    const approval = state.get(approvals, id);
    if (!approval) return [refuse("NOT_FOUND", `No open approval has the id ${id}.`)];
    const operator = by?.operator;
    if (!operator || by.agent === approval.agent)
      return [refuse("PERMISSION_DENIED", "An agent cannot rule on its own action.")];
    const lapse = isOpen(approval) && lapseOf(approval, state);
    if (lapse)
      return [expiry(approval, lapse), refuse("STATE_ERROR", `${id} has expired. ${lapse}`)];
    // An approval that has not been used yet can still be taken back.
    if (approve ? approval.status !== "pending" : !isOpen(approval))
      return [refuse("STATE_ERROR", `${id} is already ${approval.status}.`)];
    const ruling = { id, operator, reason, expiresAt: state.now + RULING_MS };
    return [answer(approve ? ApprovalGranted : ApprovalDenied, ruling, approval.agent)];
  }),

  timer({
    name: "approval-expiry",
    everyMs: 500,
    isDue: (state, now) => !lapsed(state, now).next().done,
    decide: (state) => lapsed(state, state.now).take(EXPIRED_AT_ONCE).toArray(),
  }),

  evolve(
    ApprovalOpened,
    ({ key: agent, data: { id, digest, policy, findings, expiresAt } }, state) => {
      const earlier = approvalsOf(state, agent);
      const forgotten =
        earlier.length >= REMEMBERED
          ? earlier.find((approval) => !isOpen(approval))?.id
          : undefined;
      if (forgotten) state.delete(approvals, forgotten);
      state.set(idsByAgent, agent, [
        ...earlier.map((approval) => approval.id).filter((other) => other !== forgotten),
        id,
      ]);
      state.set(approvals, id, {
        id,
        agent,
        digest,
        policy,
        names: findings.map(nameOf),
        status: "pending",
        expiresAt,
      });
      state.set(open, id, true);
    },
  ),
  evolve(ApprovalGranted, ({ data }, state) => change(state, { ...data, status: "approved" })),
  evolve(ApprovalDenied, ({ data }, state) => change(state, { ...data, status: "denied" })),
  evolve(ApprovalExpired, ({ data }, state) => change(state, { ...data, status: "expired" })),
  evolve(ApprovalUsed, ({ data }, state) => change(state, { ...data, status: "used" })),

  // Those that are still open leave memory when they end.
  evolve(AgentArchived, ({ key }, state) => {
    for (const approval of approvalsOf(state, key))
      if (!isOpen(approval)) state.shelve(approvals, approval.id);
    state.shelve(idsByAgent, key);
  }),
];
