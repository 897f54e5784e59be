import {
  ArgumentMade,
  AssignmentLapsed,
  type DataOf,
  type EventType,
  type LoggedEvent,
  ResolutionApplied,
  type Review,
  ReviewFailed,
  ReviewOpened,
  ReviewResolved,
  ReviewRouted,
  type TranscriptEntry,
} from "@unitares/contracts";

const HOUR = 3_600_000;
export const TIMEOUTS = {
  thesis: 2 * HOUR,
  antithesis: 2 * HOUR,
  synthesis: HOUR,
  whole: 6 * HOUR,
  assignment: HOUR / 6,
} as const;

/** Every event that changes a review. Each names it in `review`. */
export const reviewEvents: readonly EventType<{ review: string }>[] = [
  ReviewOpened,
  ArgumentMade,
  ReviewRouted,
  AssignmentLapsed,
  ReviewResolved,
  ReviewFailed,
  ResolutionApplied,
];

export function isOpen({ phase }: Pick<Review, "phase">): boolean {
  return phase !== "resolved" && phase !== "failed";
}

/** Whether the requester has answered and the reviewer has yet to. */
export function awaitsRuling(review: Review): boolean {
  return review.phase === "synthesis" && review.transcript.at(-1)?.role === "requester";
}

export function isRejection({ step, role, statement }: TranscriptEntry): boolean {
  return step === "synthesis" && role !== "requester" && statement.agrees === false;
}

/** The one fold behind both the owner's memory and the projection. */
export function advance(review: Review | undefined, event: LoggedEvent): Review | undefined {
  if (is(event, ReviewOpened)) return opened(event.key, event.data);
  if (!review) return undefined;
  const { at = review.updatedAt } = event.data as { at?: number };
  return { ...review, ...change(review, event), revision: review.revision + 1, updatedAt: at };
}

function opened(agent: string, { review: id, at, ...terms }: DataOf<typeof ReviewOpened>): Review {
  return {
    id,
    agent,
    ...terms,
    revision: 1,
    phase: "thesis",
    round: 1,
    openedAt: at,
    updatedAt: at,
    deadline: at + TIMEOUTS.thesis,
    passedOver: [],
    transcript: [],
  };
}

function change(review: Review, event: LoggedEvent): Partial<Review> {
  if (is(event, ArgumentMade)) return argued(review, event.data);
  if (is(event, ReviewRouted)) {
    const { to, peer, reason, at } = event.data;
    return { route: { to, peer, reason, since: at } };
  }
  if (is(event, AssignmentLapsed))
    return { route: undefined, passedOver: [...review.passedOver, event.data.peer] };
  if (is(event, ReviewResolved)) return { phase: "resolved", resolution: event.data };
  if (is(event, ReviewFailed)) return { phase: "failed", failure: event.data };
  return is(event, ResolutionApplied) ? { execution: event.data } : {};
}

function argued(review: Review, data: DataOf<typeof ArgumentMade>) {
  const { review: _, ...entry } = data;
  const { at, step, role, author } = entry;
  const phase = step === "thesis" ? "antithesis" : "synthesis";
  const common: Partial<Review> = {
    phase,
    round: review.round + Number(isRejection(entry)),
    deadline: Math.min(at + TIMEOUTS[phase], review.openedAt + TIMEOUTS.whole),
    transcript: [...review.transcript, entry],
  };
  if (step === "thesis") {
    // A peer's time starts now. If none was found before, one may be at work by now.
    const { route } = review;
    return { ...common, route: route?.to === "peer" ? { ...route, since: at } : undefined };
  }
  if (role === "requester" || role === "server") return common;
  const peer = role === "peer" ? author : undefined;
  const route = { to: role, peer, reason: "It has been taken up.", since: at };
  return { ...common, route, reviewer: { kind: role, name: author } };
}

function is<Data>(
  event: LoggedEvent,
  type: EventType<Data>,
): event is LoggedEvent & { data: Data } {
  return event.type === type.name;
}
