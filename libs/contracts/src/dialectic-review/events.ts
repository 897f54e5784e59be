import { z } from "zod";
import { zoneSchema } from "../identity/zone.ts";
import type { LoggedEvent } from "../kit/envelope.ts";
import { defineEvent, defineRequest } from "../kit/event-type.ts";
import { resumers } from "../policy/events.ts";
import { evidenceSchema } from "../state-estimation/events.ts";

// Events are keyed by the agent under review, except `ReviewNoticePosted`.

export const REVIEW_ID_PREFIX = "r";
export const MAX_REVIEW_ROUNDS = 5;

/** Names one pause. Policy and other services fold `AgentPaused` at different positions, but see one cause. */
export function pauseIdOf({ cause, position }: LoggedEvent): string {
  return (cause ?? [position.sequence, position.index]).join("-");
}

const pauseSchema = z.object({
  id: z.string(),
  at: z.number(),
  reason: z.string(),
  needs: z.enum(resumers),
});
export type ReviewedPause = z.infer<typeof pauseSchema>;

/** A would-be reviewer, as its own partition described it. */
const reviewerFactsSchema = z.object({
  id: z.string(),
  onboardedAt: z.number(),
  checkIns: z.int(),
  healthy: z.boolean(),
  sameLineage: z.boolean(),
  zone: zoneSchema,
  requesterZone: zoneSchema,
});
export type ReviewerFacts = z.infer<typeof reviewerFactsSchema>;

const statementSchema = z.object({
  reasoning: z.string().optional(),
  rootCause: z.string().optional(),
  conditions: z.array(z.string()).optional(),
  concerns: z.array(z.string()).optional(),
  observedMetrics: z.record(z.string(), z.unknown()).optional(),
  agrees: z.boolean().optional(),
});
export type ReviewStatement = z.infer<typeof statementSchema>;

const step = z.enum(["thesis", "antithesis", "synthesis"]);
const reviewerKind = z.enum(["peer", "model", "operator"]);
export type ReviewerKind = z.infer<typeof reviewerKind>;

export const ReviewRequested = defineRequest("ReviewRequested", {
  decidedBy: "dialectic-review",
  schema: z.object({ issue: z.string(), thesis: statementSchema.optional() }),
});

export const ArgumentSubmitted = defineRequest("ArgumentSubmitted", {
  decidedBy: "dialectic-review",
  schema: z.object({
    review: z.string(),
    step,
    statement: statementSchema,
    /** Present when the caller is not the agent under review. */
    reviewer: reviewerFactsSchema.optional(),
  }),
});

export const RulingSubmitted = defineRequest("RulingSubmitted", {
  decidedBy: "dialectic-review",
  schema: z.object({ review: z.string(), statement: statementSchema }),
});

/** An agent's confidence and its results disagree enough to guide it, but not yet to pause it. */
export const DisagreementNoted = defineEvent("DisagreementNoted", {
  writer: "policy",
  schema: z.object({ evidence: evidenceSchema }),
});

/** `at` is log time, in milliseconds. */
const entry = z.object({ review: z.string(), at: z.number() });

export const ReviewOpened = defineEvent("ReviewOpened", {
  writer: "dialectic-review",
  schema: entry.extend({
    trigger: z.enum(["request", "disagreement"]),
    issue: z.string(),
    /** The only pause that this review can lift. */
    pause: pauseSchema.optional(),
    /** Earlier reviews of this pause were lost, so the agent cannot look for a kinder reviewer. */
    operatorOnly: z.boolean(),
  }),
});

export const ArgumentMade = defineEvent("ArgumentMade", {
  writer: "dialectic-review",
  schema: entry.extend({
    step,
    role: z.enum(["requester", "server", ...reviewerKind.options]),
    /** An agent's id, or the name of a model or an operator. */
    author: z.string(),
    statement: statementSchema,
  }),
});

/** What a search of every partition found. `revision` is that of the review when it began. */
export const ReviewerSought = defineEvent("ReviewerSought", {
  writer: "dialectic-review",
  schema: z.object({
    review: z.string(),
    revision: z.int(),
    peer: reviewerFactsSchema.optional(),
    hasModel: z.boolean(),
  }),
});

export const ReviewRouted = defineEvent("ReviewRouted", {
  writer: "dialectic-review",
  schema: entry.extend({ to: reviewerKind, peer: z.string().optional(), reason: z.string() }),
});

/** The assigned peer let its time pass. */
export const AssignmentLapsed = defineEvent("AssignmentLapsed", {
  writer: "dialectic-review",
  schema: entry.extend({ peer: z.string() }),
});

/** A model's reply, or why there is none. */
export const ModelReviewed = defineEvent("ModelReviewed", {
  writer: "dialectic-review",
  schema: z.object({
    review: z.string(),
    revision: z.int(),
    model: z.string(),
    statement: statementSchema.optional(),
    failure: z.string().optional(),
  }),
});

export const ReviewResolved = defineEvent("ReviewResolved", {
  writer: "dialectic-review",
  decidedBy: "policy",
  schema: entry.extend({
    by: reviewerKind,
    reviewer: z.string(),
    pause: z.string().optional(),
    rootCause: z.string(),
    conditions: z.array(z.string()),
    reasoning: z.string().optional(),
  }),
});

export const ReviewFailed = defineEvent("ReviewFailed", {
  writer: "dialectic-review",
  schema: entry.extend({
    cause: z.enum(["timeout", "rounds", "rejected", "superseded"]),
    detail: z.string(),
  }),
});

const limitsSchema = z.object({
  complexity: z.number().optional(),
  risk: z.number().optional(),
  monitored: z.boolean(),
  until: z.number(),
});
export type ReviewLimits = z.infer<typeof limitsSchema>;

/** What policy made of a resolution. */
export const ResolutionApplied = defineEvent("ResolutionApplied", {
  writer: "policy",
  schema: z.object({
    review: z.string(),
    resumed: z.boolean(),
    paused: z.boolean(),
    detail: z.string(),
    /** Everything that now binds the agent, with what earlier reviews left in force. */
    limits: limitsSchema.optional(),
  }),
});

/** The count of check-ins in a row over the complexity limit has changed. */
export const BreachesCounted = defineEvent("BreachesCounted", {
  writer: "policy",
  schema: z.object({ breaches: z.int() }),
});

export const ConditionsEnded = defineEvent("ConditionsEnded", {
  writer: "policy",
  schema: z.object({}),
});

/** Keyed by a reviewer, in its own partition. Without a message it withdraws the last one. */
export const ReviewNoticePosted = defineEvent("ReviewNoticePosted", {
  writer: "dialectic-review",
  schema: z.object({ review: z.string(), message: z.string().optional(), until: z.number() }),
});

/** Tells the review's partition that the reviewer's has the notice. */
export const ReviewNoticeDelivered = defineEvent("ReviewNoticeDelivered", {
  writer: "dialectic-review",
  schema: z.object({ review: z.string(), to: z.string(), revision: z.int() }),
});

export const ReviewNoticesShown = defineEvent("ReviewNoticesShown", {
  writer: "policy",
  schema: z.object({}),
});
