import {
  ArgumentSubmitted,
  type DataOf,
  type Review,
  type ReviewerFacts,
  type ReviewStatement,
  RulingSubmitted,
} from "@unitares/contracts";
import { type Decision, decide, type ReadonlyState, type Rule, refuse } from "@unitares/event-log";
import { awaitsRuling, isOpen, isRejection } from "./review.ts";
import { lackOfStanding } from "./standing.ts";
import { argument, asAnswer, faultInConditions, faultInThesis, ruling } from "./statements.ts";
import { reviewWithId } from "./tables.ts";

type Submitted = DataOf<typeof ArgumentSubmitted>;

const outOfTurn = (message: string) => [refuse("STATE_ERROR", message)];
const denied = (message: string) => [refuse("PERMISSION_DENIED", message)];
const malformed = (message: string) => [refuse("PARAMETER_ERROR", message)];

export const arguingRules: readonly Rule[] = [
  decide(ArgumentSubmitted, ({ data, by }, state) =>
    whileOpen(state, data.review, (review) => {
      if (by?.agent === review.agent) return fromRequester(review, data, state.now);
      if (!data.reviewer || data.reviewer.id !== by?.agent)
        return denied("You are not a known agent.");
      return fromPeer(review, data, data.reviewer, state.now);
    }),
  ),

  decide(RulingSubmitted, ({ data, by }, state) =>
    whileOpen(state, data.review, (review) => {
      if (!by?.operator) return denied("Only an operator rules.");
      const operator = { role: "operator", author: by.operator, at: state.now } as const;
      return orRefusal(ruling(review, operator, data.statement));
    }),
  ),
];

/** The deadline holds from its own moment, not from that of the tick which records it. */
function whileOpen(state: ReadonlyState, id: string, run: (review: Review) => Decision): Decision {
  const review = reviewWithId(state, id);
  if (review && isOpen(review) && review.deadline > state.now) return run(review);
  const ending = review && isOpen(review) ? "timed out" : (review?.phase ?? "closed");
  return outOfTurn(`Review ${id} has ${ending}, and takes no more arguments.`);
}

function fromRequester(review: Review, { step, statement }: Submitted, at: number): Decision {
  const { phase, transcript, agent } = review;
  const say = (fault: string | undefined) =>
    fault
      ? malformed(fault)
      : [asAnswer(argument(review, step, { role: "requester", author: agent, at }, statement))];

  if (step === "antithesis") return denied("You cannot review yourself. Another agent must.");
  if (step === "thesis") {
    const replacesServers = phase === "antithesis" && transcript.at(-1)?.role === "server";
    if (phase === "thesis" || replacesServers) return say(faultInThesis(statement));
    return outOfTurn(`The thesis is in, and the review is in its ${phase} phase.`);
  }
  if (phase !== "synthesis") return outOfTurn(`A synthesis must wait for the ${phase}.`);
  if (!transcript.some(isRejection))
    return outOfTurn("You cannot answer or agree before the reviewer has ruled.");
  if (awaitsRuling(review))
    return outOfTurn("You have spoken in this round. The reviewer is next.");
  return say(faultInConditions(statement));
}

function fromPeer(review: Review, submitted: Submitted, peer: ReviewerFacts, at: number): Decision {
  const { step, statement } = submitted;
  const { phase, reviewer } = review;
  if (step === "thesis") return denied("Only the agent under review files the thesis.");
  if (review.operatorOnly) return denied("Only an operator can rule on this review.");
  if (reviewer && (reviewer.kind !== "peer" || reviewer.name !== peer.id))
    return denied(`This review already has a reviewer: ${reviewer.name}.`);
  const lacks = lackOfStanding(peer, review);
  if (lacks.length > 0)
    return denied(`You have no standing to review: you ${lacks.join("; you ")}.`);
  if (step !== phase) return outOfTurn(`The review is in its ${phase} phase, not the ${step}.`);

  const speaker = { role: "peer", author: peer.id, at } as const;
  if (step === "synthesis") return orRefusal(ruling(review, speaker, statement));
  const fault = faultInAntithesis(statement);
  return fault ? malformed(fault) : [asAnswer(argument(review, step, speaker, statement))];
}

function faultInAntithesis(statement: ReviewStatement): string | undefined {
  const isEmpty = !statement.reasoning && !statement.concerns?.length;
  return isEmpty ? "An antithesis needs reasoning or concerns." : faultInConditions(statement);
}

function orRefusal(ruled: ReturnType<typeof ruling>): Decision {
  return "fault" in ruled ? malformed(ruled.fault) : ruled;
}
