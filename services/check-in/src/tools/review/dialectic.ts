import {
  ArgumentMade,
  ArgumentSubmitted,
  type ArgumentsOf,
  agentProfile,
  agentStanding,
  dialecticTool,
  liveReview,
  maskSecrets,
  maskSecretsIn,
  parsePositionId,
  REVIEW_ID_PREFIX,
  ResolutionApplied,
  type Review,
  ReviewFailed,
  ReviewOpened,
  type ReviewPhase,
  ReviewRequested,
  type ReviewStatement,
  RulingSubmitted,
  reviewerFacts,
  reviewList,
  storedReview,
} from "@unitares/contracts";
import type { Call } from "../../calls/call.ts";
import { handle } from "../../calls/handler.ts";
import { badArgument, refused } from "../../calls/refused.ts";
import { nextMove } from "./next-move.ts";
import { summaryFields, transcriptFields } from "./review-fields.ts";

type Arguments = ArgumentsOf<typeof dialecticTool>;

/** Long enough to find and tell a reviewer, and to hear from a quick model. */
const SETTLING_MS = 3000;
/** So that a whole transcript fits one message between services. */
const MAX_STATEMENT_BYTES = 32 * 1024;
const OPEN: readonly ReviewPhase[] = ["thesis", "antithesis", "synthesis"];
const ANSWERS = [ArgumentMade, ReviewFailed, ResolutionApplied] as const;

export const dialectic = handle(dialecticTool, async (args, call) => {
  const { action } = args;
  if (action === "list" || action === "queue") return list(args, call);
  if (action === "request") return replyAbout(await request(args, call), call);
  if (!args.session_id) throw badArgument("session_id", "is required");

  const review = await find(args.session_id, call);
  const { id, agent } = review;
  if (action === "get") {
    const transcript = review.transcript.map(transcriptFields);
    return { ...fieldsFor(review, call), paused_agent: agent, transcript };
  }
  const said = { review: id, statement: statementOf(args) };
  if (action === "rule") {
    await call.submit(RulingSubmitted, agent, said, ...ANSWERS);
  } else {
    const reviewer = call.agent === agent ? undefined : await factsAboutCaller(call, agent);
    await call.submit(ArgumentSubmitted, agent, { ...said, step: action, reviewer }, ...ANSWERS);
  }
  return replyAbout(id, call);
});

async function request(args: Arguments, call: Call): Promise<string> {
  const statement = statementOf(args);
  const filesThesis = statement.rootCause && statement.conditions?.length;
  // Half a thesis is kept with the issue, so nothing that was sent is lost.
  const rest = filesThesis
    ? []
    : [statement.rootCause, statement.reasoning, ...(statement.conditions ?? [])];
  const issue = [maskSecrets(args.issue_description || args.reason || ""), ...rest]
    .filter(Boolean)
    .join("\n");
  const thesis = filesThesis ? statement : undefined;
  const wanted = { issue: issue || thesis?.rootCause || "", thesis };
  if (!wanted.issue) throw badArgument("issue_description", "is required: say what to review");
  return (await call.submit(ReviewRequested, call.agent, wanted, ReviewOpened)).data.review;
}

async function list({ action, status, agent_id, cursor, limit }: Arguments, call: Call) {
  if (cursor && !parsePositionId(REVIEW_ID_PREFIX, cursor))
    throw badArgument("cursor", "must be the next_cursor of an earlier reply");
  const { reviews, next } = await call.ask(reviewList, {
    phases: status === "open" || status === "active" ? OPEN : status && [status],
    queued: action === "queue",
    agent: agent_id && call.agentNamed("agent_id", agent_id),
    after: cursor,
    limit,
  });
  return { sessions: reviews.map(summaryFields), session_count: reviews.length, next_cursor: next };
}

async function find(id: string, call: Call, waitMs = 0): Promise<Review> {
  const position = parsePositionId(REVIEW_ID_PREFIX, id);
  if (position) {
    const target = { key: id, partition: position.partition };
    const review =
      (await call.askOwner(liveReview, target, { id, waitMs }, { attemptMs: waitMs + 2000 })) ??
      (await call.ask(storedReview, { id }));
    if (review) return review;
  }
  throw refused("NOT_FOUND", 'No review has this session_id. Action "list" shows them.');
}

async function replyAbout(id: string, call: Call) {
  return fieldsFor(await find(id, call, SETTLING_MS), call);
}

function fieldsFor(review: Review, call: Call) {
  return { ...summaryFields(review), ...nextMove(review, call.session?.agent) };
}

/** The caller may live in another partition, so these go into the log with its argument. */
async function factsAboutCaller(call: Call, requester: string) {
  const { agent } = call;
  const [profile, standing, requesters] = await Promise.all([
    call.askOwner(agentProfile, agent, { agent }),
    call.askOwner(agentStanding, agent, { agent }),
    call.askOwner(agentProfile, requester, { agent: requester }),
  ]);
  return profile && standing && requesters
    ? reviewerFacts(profile, standing, requesters)
    : undefined;
}

function statementOf(args: Arguments): ReviewStatement {
  const statement = {
    reasoning: args.reasoning || undefined,
    rootCause: args.root_cause || undefined,
    conditions: args.proposed_conditions?.filter(Boolean),
    concerns: args.concerns?.filter(Boolean),
    observedMetrics: args.observed_metrics,
    agrees: args.agrees,
  };
  if (Buffer.byteLength(JSON.stringify(statement)) <= MAX_STATEMENT_BYTES)
    return maskSecretsIn(statement);
  const message = `The arguments together are over the limit of ${MAX_STATEMENT_BYTES} bytes.`;
  throw refused("PARAMETER_ERROR", message);
}
