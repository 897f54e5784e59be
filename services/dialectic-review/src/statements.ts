import {
  ArgumentMade,
  conditionFault,
  MAX_REVIEW_ROUNDS,
  type Review,
  type ReviewerKind,
  ReviewFailed,
  ReviewResolved,
  type ReviewStatement,
  type TranscriptEntry,
} from "@unitares/contracts";
import { answer, type Decision, emit, type NewEvent } from "@unitares/event-log";

export interface Speaker<Role = TranscriptEntry["role"]> {
  readonly role: Role;
  readonly author: string;
  readonly at: number;
}

export function argument(
  { id: review, agent }: Pick<Review, "id" | "agent">,
  step: TranscriptEntry["step"],
  speaker: Speaker,
  statement: ReviewStatement,
): NewEvent {
  return emit(ArgumentMade, { review, step, ...speaker, statement }, agent);
}

export function asAnswer(event: NewEvent): NewEvent {
  return { ...event, answers: true };
}

export function faultInConditions({ conditions = [] }: ReviewStatement): string | undefined {
  return conditions.flatMap((condition) => conditionFault(condition) ?? []).join(" ") || undefined;
}

export function faultInThesis(statement: ReviewStatement): string | undefined {
  if (!statement.rootCause) return "A thesis needs root_cause: what went wrong.";
  if (!statement.conditions?.length) return "A thesis needs at least one of proposed_conditions.";
  return faultInConditions(statement);
}

/** What a ruling leads to, or why it cannot stand. An agreement takes over the terms last proposed. */
export function ruling(
  review: Review,
  speaker: Speaker<ReviewerKind>,
  statement: ReviewStatement,
): Decision | { readonly fault: string } {
  const { id, agent, pause, round, transcript } = review;
  const { role, author, at } = speaker;
  if (statement.agrees === undefined) return { fault: "A ruling needs agrees: true or false." };
  const fault = faultInConditions(statement);
  if (fault) return { fault };
  const ruled = argument(review, "synthesis", speaker, statement);

  if (!statement.agrees) {
    if (role !== "operator" && round < MAX_REVIEW_ROUNDS) return [asAnswer(ruled)];
    const failure =
      role === "operator"
        ? ({ cause: "rejected", detail: "An operator ruled against it." } as const)
        : ({
            cause: "rounds",
            detail: `${MAX_REVIEW_ROUNDS} rounds brought no agreement.`,
          } as const);
    return [ruled, answer(ReviewFailed, { review: id, at, ...failure }, agent)];
  }

  const said = [...transcript.map((entry) => entry.statement), statement];
  const rootCause = said.findLast((each) => each.rootCause)?.rootCause;
  const conditions = said.findLast((each) => each.conditions?.length)?.conditions;
  if (!rootCause || !conditions)
    return { fault: "A resolution needs root_cause and at least one of proposed_conditions." };
  const terms = { rootCause, conditions, reasoning: statement.reasoning };
  const resolved = { review: id, at, by: role, reviewer: author, pause: pause?.id, ...terms };
  // Policy answers the caller, since it alone says whether the agent is resumed.
  return [ruled, emit(ReviewResolved, resolved, agent)];
}
