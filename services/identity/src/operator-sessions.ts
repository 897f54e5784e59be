import {
  OperatorSignedIn,
  OperatorSignedOut,
  operatorSessionIsOpen,
  SignInRequested,
  SignOutRequested,
} from "@unitares/contracts";
import { answer, decide, defineTable, evolve, type Rule, refuse } from "@unitares/event-log";
import { fromMemory } from "@unitares/service";

const SESSION_MS = 12 * 3_600_000;

/** A row outlives its link, also after a sign-out, so that the link cannot be used again. */
const sessions = defineTable<{ expiresAt: number; open: boolean }>("operator-sessions");

export const operatorSessionRules: readonly Rule[] = [
  decide(SignInRequested, ({ data: { link, linkExpiresAt, operator, roles } }, state) => {
    if (state.get(sessions, link)) return [refuse("CONFLICT", "This link has been used already.")];
    if (linkExpiresAt <= state.now) return [refuse("SESSION_ERROR", "This link has expired.")];
    const expiresAt = Math.max(state.now + SESSION_MS, linkExpiresAt);
    return [answer(OperatorSignedIn, { session: link, operator, roles, expiresAt })];
  }),

  evolve(OperatorSignedIn, ({ data: { session, expiresAt } }, state) => {
    for (const [id, row] of state.rows(sessions)) {
      if (row.expiresAt <= state.now) state.delete(sessions, id);
    }
    state.set(sessions, session, { expiresAt, open: true });
  }),

  decide(SignOutRequested, ({ data }) => [answer(OperatorSignedOut, data)]),

  evolve(OperatorSignedOut, ({ data }, state) =>
    state.update(sessions, data.session, (row) => ({ ...row, open: false })),
  ),
];

export const answerOperatorSession = fromMemory(
  operatorSessionIsOpen,
  ({ session }, state) => state.get(sessions, session)?.open ?? false,
);
